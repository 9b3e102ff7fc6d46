"""Limits that are counted from stored rows, and so hold exactly across processes."""

import datetime as dt
import math
from typing import Any, NamedTuple

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from games.errors import try_again
from games.language import Sentence


class Allowance(NamedTuple):
    most: int
    within: dt.timedelta
    # What to tell someone who has used it up.
    refusal: Sentence

    def check(self, rows: QuerySet[Any], time_column: str) -> None:
        """Refuse one more row. The caller holds a lock that every writer of these rows takes."""
        if not settings.RATE_LIMITS:
            return
        since = timezone.now() - self.within
        recent = rows.filter(**{f"{time_column}__gt": since}).order_by(f"-{time_column}")
        for oldest in recent.values_list(time_column, flat=True)[self.most - 1 : self.most]:
            raise try_again(self.refusal, math.ceil((oldest - since).total_seconds()))
