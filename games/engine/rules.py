"""Table rules, as validated data."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

import msgspec
from msgspec import Meta, Struct

from games.language import Sentence, say

Ladder = Literal["common", "strict", "loose"]
Ones = Literal["wild", "plain", "dudo"]

MIN_SEATS = 2
MAX_SEATS = 6
MAX_DICE = 6
MAX_COUNTERS = 9


class InvalidRules(ValueError):
    def __init__(self, option: str, detail: Sentence, cause: str) -> None:
        super().__init__(f"{option}: {detail}")
        self.option = option
        self.detail = detail
        self.cause = cause


class StandardRules(Struct, frozen=True, tag_field="game", tag="standard"):
    """Bids on how many of all the dice in play show a face."""

    game: ClassVar[str] = "standard"
    max_seats: ClassVar[int] = MAX_SEATS

    dice: Annotated[int, Meta(ge=1, le=MAX_DICE)] = 5
    ladder: Ladder = "common"
    ones: Ones = "wild"
    exact_call: bool = False
    one_die_round: bool = False
    show_and_reroll: bool = False

    @property
    def lives(self) -> int:
        return self.dice


class _PokerRules(Struct, frozen=True, tag_field="game"):
    counters: Annotated[int, Meta(ge=1, le=MAX_COUNTERS)] = 3

    @property
    def lives(self) -> int:
        return self.counters


class PokerDuelRules(_PokerRules, frozen=True, tag="poker_duel"):
    """Two seats claim poker hands, each about five dice of its own."""

    game: ClassVar[str] = "poker_duel"
    max_seats: ClassVar[int] = 2


class OneSetRules(_PokerRules, frozen=True, tag="one_set"):
    """One cup of five dice goes round the table with a rising claim."""

    game: ClassVar[str] = "one_set"
    max_seats: ClassVar[int] = MAX_SEATS


Rules = StandardRules | PokerDuelRules | OneSetRules

GAMES: dict[str, Rules] = {
    rules.game: rules for rules in (StandardRules(), PokerDuelRules(), OneSetRules())
}


def amend(rules: Rules, options: Mapping[str, object]) -> Rules:
    """Override some options. Naming a different `game` starts from that game's defaults."""
    game = options.get("game", rules.game)
    if game != rules.game:
        if not isinstance(game, str) or game not in GAMES:
            detail = say("Expected one of {choices}.", choices=list(GAMES))
            raise InvalidRules("game", detail, "not_a_choice")
        rules = GAMES[game]

    types = {field.name: field.type for field in msgspec.structs.fields(rules)}
    for option, value in options.items():
        if option == "game":
            continue
        if option not in types:
            raise InvalidRules(option, say("This game has no such option."), "not_in_this_game")
        try:
            checked = msgspec.convert(value, types[option])
        except msgspec.ValidationError as error:
            detail = say("That value cannot be used: {fault}.", fault=str(error))
            raise InvalidRules(option, detail, "wrong_type") from None
        rules = msgspec.structs.replace(rules, **{option: checked})

    if isinstance(rules, StandardRules) and (rules.ones, rules.ladder) == ("dudo", "loose"):
        detail = say("Dudo 1s cannot go with the loose ladder: bidding could circle for ever.")
        raise InvalidRules("ladder", detail, "conflict")
    return rules


def check_seats(rules: Rules, seats: int) -> None:
    if MIN_SEATS <= seats <= rules.max_seats:
        return
    values = {"min": MIN_SEATS, "max": rules.max_seats, "seats": seats}
    if rules.max_seats == MIN_SEATS:
        detail = say("This game needs exactly {max} seats, not {seats}.", **values)
    else:
        detail = say("This game needs {min} to {max} seats, not {seats}.", **values)
    raise InvalidRules("seats", detail, "too_few_seats" if seats < MIN_SEATS else "too_many_seats")
