from typing import get_args
from uuid import uuid4

import pytest
from msgspec import Struct
from msgspec.structs import asdict, fields

from games.engine.events import Deal, Record, seen_by


def test_a_record_that_is_not_named_reaches_nobody():
    class Peeked(Struct):
        dice: tuple[int, ...]

    with pytest.raises(AssertionError):
        seen_by(Peeked((6, 6)), 0, seed_published=True)


@pytest.mark.parametrize("kind", [kind for kind in get_args(Record) if kind is not Deal])
def test_a_published_record_loses_no_field(kind):
    record = kind(*(uuid4() for _ in fields(kind)))
    assert seen_by(record, None, seed_published=True) == record


def test_a_deal_shows_a_seat_its_own_hand_and_a_watcher_none():
    deal = Deal(2, 1, False, hands=((1, 2), (3,)), lives=(2, 1), dice_in_play=3, ones_wild=True)
    public = {name: value for name, value in asdict(deal).items() if name != "hands"}
    assert asdict(seen_by(deal, 1, seed_published=True)) == public | {"dice": (3,), "cups": None}
    assert asdict(seen_by(deal, None, seed_published=True)) == public | {"dice": (), "cups": None}
