from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0012_kind_replaces_mode")]

    operations = [
        migrations.AddField(
            model_name="linkcode",
            name="spent_by",
            field=models.CharField(blank=True, db_default="", max_length=64),
        ),
    ]
