"""A league's standings: a recount of its members' results on the daily boards."""

import calendar
import datetime as dt
from collections.abc import Collection
from typing import Literal, NamedTuple
from uuid import UUID

from django.utils import timezone

from daily.models import Day, League
from daily.models.leagues import ranks, recount
from daily.services import days, dealing
from games.models import Player
from games.names import likeness

Period = Literal["day", "week", "month"]


class Span(NamedTuple):
    first: dt.date
    last: dt.date


class Standing(NamedTuple):
    rank: int
    player_id: UUID
    name: str
    label: str
    points: int
    played: int


class Standings(NamedTuple):
    span: Span
    final: bool
    results: list[Standing]


def of(league: League, period: Period, date: dt.date) -> Standings:
    span = _span(period, date)
    # First, since closing a day adds the results of those who left their attempts open.
    final = _close(span)
    return Standings(span, final, _count(league, span))


def this_week(player: Player, leagues: Collection[League]) -> dict[UUID, tuple[int | None, int]]:
    """By league, a member's rank and points."""
    if not leagues:
        return {}
    span = _span("week", dealing.today())
    _close(span)
    return ranks(player, leagues, *span)


def _span(period: Period, date: dt.date) -> Span:
    match period:
        case "day":
            return Span(date, date)
        case "week":
            monday = date - dt.timedelta(days=date.weekday())
            return Span(monday, monday + dt.timedelta(days=6))
        case "month":
            _, length = calendar.monthrange(date.year, date.month)
            return Span(date.replace(day=1), date.replace(day=length))


def _close(span: Span) -> bool:
    """Close those of the days that are due. Are they all final?"""
    now = timezone.now()
    waiting = Day.objects.filter(date__range=span, final=False).order_by("date")
    # A day that has been dealt keeps its own closing time, should the time zone change.
    closed = all(
        closes_at <= now and days.current(date).final
        for date, closes_at in waiting.values_list("date", "closes_at")
    )
    return closed and dealing.closing_time(span.last) <= now


def _count(league: League, span: Span) -> list[Standing]:
    members = recount(league, *span)
    # As they joined and not by rank, so that a member has one label in every period.
    by_joining = sorted(members, key=lambda member: member.joined)
    labels = dict(zip(by_joining, likeness.labels(tuple(map(str, by_joining))), strict=True))
    by_points: dict[int, int] = {}
    return [
        Standing(
            rank=by_points.setdefault(each.points, place),
            player_id=each.id,
            name=str(each),
            label=labels[each] or str(each),
            points=each.points,
            played=each.played,
        )
        for place, each in enumerate(members, start=1)
    ]
