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

from games import elo
from games.engine import replay
from games.models import Game, Meeting, Person, Player, Rating, RatingTally, pool
from games.services import logs, signals, sweeps


def of(player: Player) -> Rating:
    return pool.ratings([player.id])[0]


def as_of_now(people: Sequence[Person]) -> list[Person]:
    ratings = pool.ratings([person.player_id for person in people])
    return [
        person._replace(rating=rating.value, provisional=rating.provisional)
        for person, rating in zip(people, ratings, strict=True)
    ]


def settle(game: Game) -> None:
    """Inside the one transaction that finishes a match, move each person's rating."""
    ids = sorted(person.player_id for person in game.people)
    Rating.objects.bulk_create([Rating(pk=each) for each in ids], ignore_conflicts=True)
    # Their locks also make two matches that share a pair of people count it one after the other.
    ratings = _locked(ids)
    met, finishers = _meet(ids, game.updated_at.date()), _finishers(game)
    ids_by_seat = {person.seat: person.player_id for person in game.people}

    tallies: Counter[int] = Counter()
    for place, person in enumerate(game.people):
        own, rating = finishers[person.seat], ratings[person.player_id]
        rivals = [
            rival
            for seat, rival in enumerate(finishers)
            if seat != person.seat
            and elo.counts(rival, own, met[frozenset({person.player_id, ids_by_seat.get(seat)})])
        ]
        change = elo.change(own, rivals)
        tallies[rating.value] -= rating.listed
        rating.value += change
        rating.games += bool(rivals)
        game.people[place] = person._replace(rating_change=change)
        game.seats.filter(number=person.seat).update(rating_change=change)
    _save(ratings.values(), tallies)


@receiver([signals.ban_changed, signals.player_deleted])
def follow_standing(player: Player, **_: Any) -> None:
    if ratings := _locked([player.id]).values():
        _save(ratings, Counter({rating.value: -rating.listed for rating in ratings}))


def clear_old_meetings() -> None:
    sweeps.delete(Meeting.objects.filter(day__lt=timezone.now().date() - dt.timedelta(days=1)))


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


def _finishers(game: Game) -> list[elo.Finisher]:
    table = game.table
    assert table, "the match has been played"
    log = {entry.seq: entry.record for entry in logs.read(game)}
    moved = replay.seats_that_chose(log)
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
