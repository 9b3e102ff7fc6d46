import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.models.apps
import games.models.games


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_recovery_codes"),
    ]

    operations = [
        migrations.CreateModel(
            name="App",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=100, unique=True)),
                ("key_digest", models.CharField(editable=False, max_length=64, unique=True)),
                (
                    "webhook_url",
                    models.CharField(
                        blank=True,
                        help_text="Where notices are posted. With none, the app is told nothing.",
                        max_length=2000,
                        validators=[games.models.apps.validate_webhook_url],
                        verbose_name="webhook URL",
                    ),
                ),
                ("webhook_secret", models.CharField(editable=False, max_length=100)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False),
                ),
                ("deliveries", models.PositiveBigIntegerField(default=0, editable=False)),
                (
                    "delivered_at",
                    models.DateTimeField(editable=False, null=True, verbose_name="last delivery"),
                ),
                (
                    "failures",
                    models.PositiveBigIntegerField(
                        default=0, editable=False, verbose_name="failed tries"
                    ),
                ),
                ("failed_at", models.DateTimeField(editable=False, null=True)),
                ("failure", models.CharField(editable=False, max_length=200)),
            ],
            options={
                "ordering": ["name"],
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=games.models.games.time_ordered_id,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("type", models.CharField(max_length=50)),
                ("body", models.TextField()),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("game_id", models.UUIDField(null=True)),
                ("turn", models.CharField(blank=True, max_length=20)),
                ("due_at", models.DateTimeField(default=django.utils.timezone.now, null=True)),
                ("tries", models.PositiveIntegerField(default=0)),
                (
                    "failure",
                    models.CharField(blank=True, max_length=200, verbose_name="last failure"),
                ),
            ],
            options={
                "verbose_name": "undelivered notice",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Tie",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("external_id", models.CharField(max_length=128)),
                ("code_digest", models.CharField(blank=True, max_length=64)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="player",
            name="tied",
            field=models.BooleanField(db_default=False, default=False, editable=False),
        ),
        migrations.AddField(
            model_name="token",
            name="app",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="games.app",
            ),
        ),
        migrations.AddIndex(
            model_name="token",
            index=models.Index(
                condition=models.Q(("app__isnull", False)), fields=["app"], name="tokens_of_app"
            ),
        ),
        migrations.AddField(
            model_name="notice",
            name="app",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="notices",
                to="games.app",
            ),
        ),
        migrations.AddField(
            model_name="tie",
            name="app",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="ties",
                to="games.app",
            ),
        ),
        migrations.AddField(
            model_name="tie",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="ties",
                to="games.player",
            ),
        ),
        migrations.AddIndex(
            model_name="notice",
            index=models.Index(fields=["app", "due_at"], name="notices_due"),
        ),
        migrations.AddIndex(
            model_name="notice",
            index=models.Index(fields=["created_at", "id"], name="notices_by_age"),
        ),
        migrations.AddConstraint(
            model_name="tie",
            constraint=models.UniqueConstraint(
                fields=("app", "external_id"), name="one_player_per_id"
            ),
        ),
        migrations.AddConstraint(
            model_name="tie",
            constraint=models.UniqueConstraint(fields=("player", "app"), name="one_id_per_player"),
        ),
    ]
