from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0017_notices_without_external_ids"),
    ]

    operations = [
        migrations.AlterField(
            model_name="blockedword",
            name="word",
            field=models.CharField(
                help_text="One word or phrase, with no wildcards. Joined, spaced, stretched and look-alike spellings are caught too.",
                max_length=100,
                unique=True,
            ),
        ),
        migrations.AlterField(
            model_name="player",
            name="name",
            field=models.CharField(max_length=200, null=True),
        ),
        migrations.AlterField(
            model_name="report",
            name="name",
            field=models.CharField(blank=True, max_length=200),
        ),
    ]
