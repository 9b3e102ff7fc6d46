from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("daily", "0008_results_outlive_games"),
    ]

    operations = [
        migrations.AddField(
            model_name="attempt",
            name="reviewed_at",
            field=models.DateTimeField(null=True),
        ),
    ]
