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
from games.services.players import activity
from liarsdice_api.celery import SCHEDULE

register = template.Library()

MOST_COUNTED = 999
LATE_AFTER = dt.timedelta(minutes=1)
NOT_KNOWN = "Not known yet"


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
    caption: str
    counts: dict[dt.date, int | None]
    unit: str = ""

    @property
    def peak(self) -> int:
        return max(count or 0 for count in self.counts.values())

    def text(self, date: dt.date) -> str:
        count = self.counts[date]
        return "\N{EN DASH}" if count is None else f"{count:,}{self.unit}"


@register.inclusion_tag("admin/overview.html")
def overview(user: User) -> dict[str, Any]:
    """Each part is shown only to those who may open what it counts."""
    context: dict[str, Any] = {"figures": _figures(user)}
    if user.has_perms(["games.view_player", "games.view_game"]):
        days = context["days"] = activity.recent()
        charts = context["charts"] = [
            _new("New players", {day.date: day.players for day in days}),
            _new("New games", {day.date: day.games for day in days}, ", including unplayed tables"),
            _active("Daily active players", "today", {day.date: day.active for day in days}),
            _active(
                "Weekly active players",
                "in the last 7 days",
                {day.date: day.active_in_week for day in days},
            ),
            _retention("Day-1 retention", {day: day.back_after_day for day in days}),
            _retention("Day-7 retention", {day: day.back_after_week for day in days}),
        ]
        context["rows"] = [
            (day.date, [each.text(day.date) for each in charts]) for day in days[::-1]
        ]
    if user.is_superuser:
        # Only Celery records its runs.
        context |= {"jobs": _jobs()} if settings.REDIS else {"jobs_run_here": True}
    return context


def _new(title: str, counts: dict[dt.date, int], note: str = "") -> Chart:
    total, peak = sum(counts.values()), max(counts.values())
    return Chart(
        title, f"{total:,} in {len(counts)} days, and at most {peak:,} a day{note}", {**counts}
    )


def _active(title: str, when: str, counts: dict[dt.date, int | None]) -> Chart:
    latest = counts[max(counts)]
    return Chart(title, NOT_KNOWN if latest is None else f"{latest:,} {when}", counts)


def _retention(title: str, back: dict[activity.Day, int | None]) -> Chart:
    """In percent, by the day on which the players were new."""
    known = {day: count for day, count in back.items() if count is not None and day.players}
    shares = {
        day.date: round(100 * known[day] / day.players) if day in known else None for day in back
    }
    new, returned = sum(day.players for day in known), sum(known.values())
    if not new:
        return Chart(title, NOT_KNOWN, shares, unit="%")
    # The newest of them have until midnight to come back.
    caption = (
        f"{returned / new:.0%}: {returned:,} of {new:,} new players, with today's visits so far"
    )
    return Chart(title, caption, shares, unit="%")


def _figures(user: User) -> list[Figure]:
    figures = []
    if user.has_perm("games.view_case"):
        count = _counted(Case.objects.filter(closed_at=None))
        url = reverse("admin:games_case_changelist")
        figures.append(Figure("Players with open reports", count, url))
    if user.has_perm("daily.view_attempt"):
        flagged = Attempt.objects.filter(results.TO_REVIEW)
        for age, label in enumerate(["Flagged results today", "Flagged results yesterday"]):
            date = dealing.today() - dt.timedelta(days=age)
            url = f"{reverse('admin:daily_attempt_changelist')}?day={date}&flag=to-review"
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
