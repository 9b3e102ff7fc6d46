import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("daily", "0007_moderators_take_leagues"),
        ("games", "0014_what_outlives_games"),
    ]

    operations = [
        migrations.AddField(
            model_name="attempt",
            name="marks",
            field=models.TextField(blank=True, db_default=""),
        ),
        migrations.AddField(
            model_name="attempt",
            name="winner",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AlterField(
            model_name="attempt",
            name="game",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="games.game",
            ),
        ),
    ]
