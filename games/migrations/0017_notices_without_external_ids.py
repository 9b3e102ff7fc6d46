"""They are now looked up as a notice is sent. This can be stopped and run again."""

import re
from typing import Any

from django.db import migrations

AT_ONCE = 500
EXTERNAL_ID = re.compile(r'"external_id":"(?:[^"\\]|\\.)*"')


def strip(apps: Any, schema_editor: Any) -> None:
    notices = apps.get_model("games", "Notice").objects
    left = holding = notices.filter(body__contains='"external_id":"').order_by("id")
    while some := list(left[:AT_ONCE]):
        for notice in some:
            notice.body = EXTERNAL_ID.sub('"external_id":null', notice.body)
        notices.bulk_update(some, ["body"])
        left = holding.filter(id__gt=some[-1].id)


class Migration(migrations.Migration):
    atomic = False
    dependencies = [("games", "0016_webhook_pacing")]

    operations = [migrations.RunPython(strip, migrations.RunPython.noop)]
