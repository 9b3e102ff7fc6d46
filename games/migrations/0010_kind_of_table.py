from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0009_attempt_seed")]

    operations = [
        migrations.AddField("game", "kind", models.TextField(null=True)),
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RemoveField("reaction", "gesture"),
                migrations.AddField(
                    "reaction", "name", models.CharField(db_column="gesture", max_length=20)
                ),
            ]
        ),
    ]
