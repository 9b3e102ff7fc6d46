import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.models.fields


class Migration(migrations.Migration):
    dependencies = [
        ("daily", "0005_moderators_take_reports"),
        ("games", "0009_attempt_seed"),
    ]

    operations = [
        migrations.AddField(
            model_name="dailysettings",
            name="deal",
            field=models.CharField(
                choices=[("shared", "Shared"), ("own_cup", "Own cup")],
                db_default="shared",
                default="shared",
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="day",
            name="deal",
            field=models.CharField(
                choices=[("shared", "Shared"), ("own_cup", "Own cup")],
                db_default="shared",
                default="shared",
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="attempt",
            name="lucky_calls",
            field=models.BooleanField(
                help_text="Its bids and calls fit the hidden dice better than chance explains.",
                null=True,
            ),
        ),
        migrations.CreateModel(
            name="League",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=24)),
                ("folded_name", games.models.fields.CodePointTextField(editable=False)),
                ("code", models.CharField(max_length=12, unique=True)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "permissions": [("moderate_league", "Can reset a league's name")],
            },
        ),
        migrations.CreateModel(
            name="Membership",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(blank=True, max_length=255)),
                ("founded_as", models.CharField(blank=True, max_length=24)),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to="daily.league",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="memberships",
                        to="games.player",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="league",
            index=models.Index(fields=["folded_name", "id"], name="leagues_by_name"),
        ),
        migrations.AddIndex(
            model_name="league",
            index=models.Index(fields=["created_at", "id"], name="leagues_by_age"),
        ),
        migrations.AddIndex(
            model_name="membership",
            index=models.Index(fields=["league", "id"], name="members_by_standing"),
        ),
        migrations.AddConstraint(
            model_name="membership",
            constraint=models.UniqueConstraint(
                fields=("player", "league"), name="one_membership_a_league"
            ),
        ),
    ]
