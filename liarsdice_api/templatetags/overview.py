"""The glance on the admin's first page. No query here grows with the tables."""

import datetime as dt
from typing import Any, NamedTuple

from django import template
from django.conf import settings
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from daily.admin import results
from daily.models import Attempt
from daily.services import dealing
from games.models import Case, JobRun
from games.services import activity
from liarsdice_api.celery import SCHEDULE

register = template.Library()

MOST_COUNTED = 999
LATE_AFTER = dt.timedelta(minutes=1)


class Figure(NamedTuple):
    label: str
    rows: int
    url: str

    @property
    def text(self) -> str:
        return f"{MOST_COUNTED}+" if self.rows > MOST_COUNTED else str(self.rows)


class Job(NamedTuple):
    name: str
    finished_at: dt.datetime | None
    seconds: int | None
    late: bool


class Chart(NamedTuple):
    title: str
    counts: dict[dt.date, int]

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    @property
    def peak(self) -> int:
        return max(self.counts.values())


@register.inclusion_tag("admin/overview.html")
def overview(user: User) -> dict[str, Any]:
    """Each part is shown only to those who may open what it counts."""
    context: dict[str, Any] = {"figures": _figures(user)}
    if user.has_perms(["games.view_player", "games.view_game"]):
        days = context["days"] = activity.recent()
        context["charts"] = [
            Chart("New players", {day.date: day.players for day in days}),
            Chart("New games", {day.date: day.games for day in days}),
        ]
    if user.is_superuser:
        # Only Celery records its runs.
        context |= {"jobs": _jobs()} if settings.REDIS else {"jobs_run_here": True}
    return context


def _figures(user: User) -> list[Figure]:
    figures = []
    if user.has_perm("games.view_case"):
        count = _counted(Case.objects.filter(closed_at=None))
        url = reverse("admin:games_case_changelist")
        figures.append(Figure("Players with open reports", count, url))
    if user.has_perm("daily.view_attempt"):
        flagged = Attempt.objects.filter(results.SHARED_ADDRESS | results.LUCKY_CALLS)
        for age, label in enumerate(["Flagged results today", "Flagged results yesterday"]):
            date = dealing.today() - dt.timedelta(days=age)
            url = f"{reverse('admin:daily_attempt_changelist')}?day={date}&flag=either"
            figures.append(Figure(label, _counted(flagged.filter(day=date)), url))
    return figures


def _counted(rows: QuerySet[Any]) -> int:
    # In the order of their index, or the database may look for them by reading the table.
    return rows.order_by("id").values("id")[: MOST_COUNTED + 1].count()


def _jobs() -> list[Job]:
    now, finished = timezone.now(), dict(JobRun.objects.values_list("name", "finished_at"))

    def job(task: str) -> Job:
        name = task.rpartition(".")[2].replace("_", " ").capitalize()
        if (at := finished.get(task)) is None:
            return Job(name, None, None, late=True)
        return Job(name, at, max(0, int((now - at).total_seconds())), late=now - at > LATE_AFTER)

    return [job(task) for task in SCHEDULE]
