from django.apps.registry import Apps
from django.db import migrations


def seed(apps: Apps, schema_editor: object) -> None:
    classic = apps.get_model("games", "Preset").objects.get(slug="classic")
    apps.get_model("daily", "DailySettings").objects.create(
        id=1, preset=classic, bots=("normal", "sharp", "sharp")
    )


class Migration(migrations.Migration):
    dependencies = [("daily", "0001_initial"), ("games", "0002_presets_and_blocked_words")]
    operations = [migrations.RunPython(seed, migrations.RunPython.noop)]
