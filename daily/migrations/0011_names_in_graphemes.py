from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("daily", "0010_forget_deleted_players"),
    ]

    operations = [
        migrations.AlterField(
            model_name="league",
            name="name",
            field=models.CharField(max_length=200),
        ),
        migrations.AlterField(
            model_name="membership",
            name="founded_as",
            field=models.CharField(blank=True, max_length=200),
        ),
    ]
