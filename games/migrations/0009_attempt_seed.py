from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_name_filter_and_activity"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="attempt_seed",
            field=models.BinaryField(null=True),
        ),
    ]
