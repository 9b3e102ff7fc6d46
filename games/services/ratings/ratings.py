"""Moving ratings as matches finish, in step with the tallies that rank them."""

import datetime as dt
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations
from typing import Any
from uuid import UUID

from django.db.models import F
from django.dispatch import receiver
from django.utils import timezone

from games.bots import Level
from games.models import Game, Meeting, Person, Player, Rating, RatingTally, pool
from games.ratings import computers, elo
from games.services import signals, sweeps


def of(player: Player) -> Rating:
    return pool.ratings([player.id])[0]


def as_of_now(people: Sequence[Person]) -> list[Person]:
    ratings = pool.ratings([person.player_id for person in people])
    return [
        person._replace(rating=rating.value, provisional=rating.provisional)
        for person, rating in zip(people, ratings, strict=True)
    ]


def computers_for(game: Game) -> tuple[Level, int]:
    """The level that fills a match's open seats, and its rating."""
    ratings = pool.ratings([person.player_id for person in game.people])
    level = computers.level_for([rating.standing for rating in ratings], game.rules)
    return level, computers.ratings(game.rules)[level]


def settle(game: Game, moved: Collection[int]) -> None:
    """Inside the one transaction that finishes a match, move each person's rating.

    `moved` are the seats that made a move of their own.
    """
    ids = sorted(person.player_id for person in game.people)
    Rating.objects.bulk_create([Rating(pk=each) for each in ids], ignore_conflicts=True)
    # Their locks also make two matches that share a pair of people count it one after the other.
    ratings = _locked(ids)
    met, finishers = _meet(ids, game.updated_at.date()), _finishers(game, moved)
    ids_by_seat = {person.seat: person.player_id for person in game.people}
    standings = [rating.standing for rating in ratings.values()]
    anchors = any(computers.anchors(standings, level, game.rules) for level in game.bots[:1])

    tallies: Counter[int] = Counter()
    for place, person in enumerate(game.people):
        own, rating = finishers[person.seat], ratings[person.player_id]
        rivals = [
            elo.Rival(rival, met[frozenset({person.player_id, ids_by_seat.get(seat)})])
            for seat, rival in enumerate(finishers)
            if seat != person.seat
        ]
        after, cause = elo.settle(rating.standing, own, rivals, anchors=anchors)
        _note(game, place, after.value - rating.value, cause)
        tallies[rating.value] -= rating.listed
        rating.value, rating.anchor, rating.games = after
    _save(ratings.values(), tallies)


def call_off(game: Game) -> None:
    """In place of `settle`, for a match that must move no rating."""
    for place in range(len(game.people)):
        _note(game, place, 0, "called_off")


@receiver([signals.ban_changed, signals.player_deleted])
def follow_standing(player: Player, **_: Any) -> None:
    if ratings := _locked([player.id]).values():
        _save(ratings, Counter({rating.value: -rating.listed for rating in ratings}))


def clear_old_meetings() -> None:
    sweeps.delete(Meeting.objects.filter(day__lt=timezone.now().date() - dt.timedelta(days=1)))


def _note(game: Game, place: int, change: int, cause: elo.Cause | None) -> None:
    person = game.people[place]
    game.people[place] = person._replace(rating_change=change, rating_cause=cause)
    game.seats.filter(number=person.seat).update(rating_change=change, rating_cause=cause)


def _locked(ids: Collection[UUID]) -> dict[UUID, Rating]:
    rows = Rating.objects.select_for_update().filter(pk__in=ids).order_by("pk")
    return {rating.pk: rating for rating in rows}


def _meet(ids: Sequence[UUID], day: dt.date) -> Counter[frozenset[UUID | None]]:
    """Count this match, and answer how many each pair had finished together before it."""
    rows = Meeting.objects.filter(day=day, first__in=ids, second__in=ids)
    met: Counter[frozenset[UUID | None]]
    met = Counter({frozenset({row.first, row.second}): row.matches for row in rows})
    Meeting.objects.bulk_create(
        [
            Meeting(day=day, first=one, second=other, matches=met[frozenset({one, other})] + 1)
            for one, other in combinations(ids, 2)
        ],
        update_conflicts=True,
        unique_fields=["day", "first", "second"],
        update_fields=["matches"],
    )
    return met


def _finishers(game: Game, moved: Collection[int]) -> list[elo.Finisher]:
    table = game.table
    assert table, "the match has been played"
    people = {person.seat: person for person in game.people}

    def finisher(seat: int, points: int) -> elo.Finisher:
        if person := people.get(seat):
            assert person.rating is not None
            idle = not table.lives[seat] and seat not in moved
            return elo.Finisher(person.rating, points, bool(person.provisional), idle=idle)
        assert game.bot_rating is not None
        return elo.Finisher(game.bot_rating, points, computer=True)

    return [finisher(seat, points or 0) for seat, points in enumerate(table.points)]


def _save(ratings: Collection[Rating], tallies: Counter[int]) -> None:
    """`tallies` takes each listed rating off the value that it had."""
    # Read under the ratings' locks: of a ban and a finish that race, the later sees the earlier.
    in_good_standing = Player.objects.filter(
        id__in=[rating.pk for rating in ratings], name__isnull=False, banned_at=None
    ).values_list("id", flat=True)
    for rating in ratings:
        rating.listed = not rating.provisional and rating.pk in in_good_standing
        tallies[rating.value] += rating.listed
        rating.save(force_update=True)
    # In order of value, so that two matches cannot each hold a tally that the other needs.
    for value, change in sorted(tallies.items()):
        if change:
            RatingTally.objects.bulk_create([RatingTally(value)], ignore_conflicts=True)
            RatingTally.objects.filter(value=value).update(players=F("players") + change)
