"""The rows that say who sits where, and how it ended for them."""

from collections.abc import Sequence

from games.engine import table as engine
from games.models import Game, Person, Seat, Walkout, pool
from games.services.play import invitations


def store(game: Game, before: Sequence[Person]) -> None:
    """Make the rows, which hold `before`, hold the game's people."""
    was = {person.player_id: person for person in before}
    if gone := was.keys() - {person.player_id for person in game.people}:
        game.seats.filter(player__in=gone).delete()
        if game.kind.matched:
            Walkout.objects.bulk_create(Walkout(player=each, at=game.updated_at) for each in gone)
        # To get up from a table is to turn its invitation down.
        invitations.answer(game, gone, "declined")

    changed = [person for person in game.people if was.get(person.player_id, person) != person]
    down = [person for person in changed if person.seat <= was[person.player_id].seat]
    up = [person for person in changed if person not in down]
    # One at a time, and into a seat just freed: numbers are unique after every statement.
    for person in down + up[::-1]:
        game.seats.filter(player=person.player_id).update(**_columns(person))

    for new in game.people:
        if new.player_id not in was:
            row = {"player_id": new.player_id, "game_created_at": game.created_at}
            pool.add_seat(Seat(game=game, **row, **_columns(new)))
            invitations.answer(game, [new.player_id], "accepted")


def score(game: Game, seat: int) -> None:
    """Once it is out, and again when the game finishes."""
    assert game.table
    columns: dict[str, object] = {"points": game.table.points[seat]}
    with_people = len(game.people) > 1
    if game.table.finished and (with_people or game.kind.matched):
        columns |= {"finished_at": game.finished_at, "with_people": with_people, "unseen": True}
        columns["place"] = engine.places(game.table)[seat]
    Seat.objects.filter(game=game, number=seat).update(**columns)


def _columns(person: Person) -> dict[str, int | None]:
    return {"number": person.seat, "rating": person.rating, "provisional": person.provisional}
