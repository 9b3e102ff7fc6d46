from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0025_fill_rivals"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="invitation",
            index=models.Index(
                condition=models.Q(("answer", "open")),
                fields=["sender"],
                name="open_invitations_sent",
            ),
        ),
    ]
