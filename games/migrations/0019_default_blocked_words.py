"""Slurs and oaths in English, Spanish and Simplified Chinese. The list is model-labelled.

Words that are also people's names, such as Kike, Dick and Verga, are left to reports.
"""

from typing import Any

from django.apps.registry import Apps
from django.db import migrations

ANYWHERE = ["cocksucker", "faggot", "gilipollas", "hijoputa", "hijueputa", "nigga", "nigger"]
WHOLE = [
    *("chink", "fag", "gooks", "kikes", "raghead", "retard", "slut", "spic", "towelhead"),
    *("tranny", "twat", "wanker", "wetback"),
    *("cabrón", "cabrona", "chinga tu madre", "coño", "culero", "hija de puta", "hijo de puta"),
    *("joder", "malparido", "maricón", "mierda", "negrata", "pendeja", "pendejo", "puta", "puto"),
    "sudaca",
    *("傻逼", "煞笔", "屄", "肏", "操你妈", "草你妈", "日你妈", "他妈的", "你妈逼", "狗日的"),
    *("王八蛋", "婊子", "贱人", "鸡巴", "黑鬼", "支那", "死基佬", "傻b", "草泥马"),
]


def block(apps: Apps, schema_editor: object) -> None:
    """An operator's choices stand: a word that they set or removed, and a list that they emptied."""
    model: Any = apps.get_model("games", "BlockedWord")
    log: Any = apps.get_model("admin", "LogEntry").objects
    if not (present := set(model.objects.values_list("word", flat=True))):
        return
    edits = log.filter(content_type__app_label="games", content_type__model="blockedword")
    decided = present | set(edits.values_list("object_repr", flat=True))
    model.objects.bulk_create(
        model(word=word, anywhere=word in ANYWHERE)
        for word in ANYWHERE + WHOLE
        if word not in decided
    )


class Migration(migrations.Migration):
    dependencies = [("games", "0018_names_in_graphemes")]
    operations = [migrations.RunPython(block, migrations.RunPython.noop)]
