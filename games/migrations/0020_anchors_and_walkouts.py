import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0019_default_blocked_words"),
    ]

    operations = [
        migrations.AddField(
            model_name="rating",
            name="anchor",
            field=models.IntegerField(null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="rating_cause",
            field=models.CharField(max_length=20, null=True),
        ),
        migrations.CreateModel(
            name="Walkout",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("player", models.UUIDField()),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "indexes": [models.Index(fields=["player", "at"], name="walkouts_of_player")],
            },
        ),
    ]
