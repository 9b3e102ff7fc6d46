"""Table rules, as validated data. A field here is the one definition of an option."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Literal

import msgspec
from msgspec import Meta, Struct

from games.engine.hands import HAND_SIZE
from games.engine.options import About, options_of
from games.errors import Cause
from games.language import Sentence, plural, say

Ladder = Literal["common", "strict", "loose"]
Ones = Literal["wild", "plain", "dudo"]

MIN_SEATS = 2
MAX_SEATS = 6
MAX_DICE = 6
MAX_COUNTERS = 9


class InvalidRules(ValueError):
    def __init__(self, option: str, detail: Sentence, cause: Cause) -> None:
        super().__init__(f"{option}: {detail}")
        self.option = option
        self.detail = detail
        self.cause = cause


class StandardRules(Struct, frozen=True, tag_field="game", tag="standard"):
    """Bids on how many of all the dice in play show a face."""

    game: ClassVar[str] = "standard"
    max_seats: ClassVar[int] = MAX_SEATS

    dice: Annotated[
        int, Meta(ge=1, le=MAX_DICE), About("How many each seat starts with.", singular="die")
    ] = 5
    ladder: Annotated[
        Ladder,
        About(
            "What raises a bid.",
            values={
                "common": "a higher count of any face, or the same count of a higher face",
                "strict": "a higher count or a higher face, never both",
                "loose": "a higher count of the same face, or any count of a higher face",
            },
        ),
    ] = "common"
    ones: Annotated[
        Ones,
        About(
            "Dudo cannot go with the loose ladder.",
            label="1s",
            values={
                "wild": "they match any face, and nobody bids on them",
                "plain": "they are the lowest face",
                "dudo": "they are wild, and may be bid on at half the count",
            },
        ),
    ] = "wild"
    exact_call: Annotated[
        bool, About("A seat may call that the bid is exactly right, and loses a life if it is not.")
    ] = False
    one_die_round: Annotated[
        bool,
        About(
            "A seat's first fall to one die opens a round with plain 1s, "
            "in which only seats with one die may change the face.",
            label="one-die round",
        ),
    ] = False
    show_and_reroll: Annotated[
        bool, About("Before bidding, a seat may lay dice of one face in view and reroll the rest.")
    ] = False
    # Not `counters`, by which released clients tell poker.
    life_counters: Annotated[
        int,
        Meta(ge=0, le=MAX_COUNTERS),
        About("With any, cups stay full and a loss costs counters.", singular="life counter"),
    ] = 0
    loss: Annotated[
        Literal["one", "difference"],
        About(
            "What a call of liar costs its loser.",
            values={
                "one": "one life",
                "difference": "as many lives as the bid was out by, and at least one",
            },
        ),
    ] = "one"
    pure_bids: Annotated[
        bool,
        About("A bid may say that 1s are not wild. Going back to wild 1s doubles the count."),
    ] = False
    bonus_hands: Annotated[
        bool,
        About("Five dice that all match count as six or seven, and five different ones as none."),
    ] = False
    exact_when: Annotated[
        Literal["over_half", "half", "three_seats", "always"],
        About(
            "When exact may be called.",
            values={
                "over_half": "while more than half of the starting lives are left",
                "half": "while half or more of them are left",
                "three_seats": "while three or more seats are in",
                "always": "however few are left",
            },
            needs="exact_call",
        ),
    ] = "over_half"
    exact_by: Annotated[
        Literal["turn", "anyone"],
        About(
            "Who may call exact.",
            values={"turn": "the seat on turn", "anyone": "any seat but the bidder"},
            needs="exact_call",
        ),
    ] = "turn"
    exact_reward: Annotated[
        Literal["regain", "others_lose"],
        About(
            "What a right exact call brings.",
            values={
                "regain": "the caller takes a life back",
                "others_lose": "every other seat loses a life",
            },
            needs="exact_call",
        ),
    ] = "regain"
    palifico: Annotated[
        bool,
        About(
            "A one-die round needs three seats in, and nobody may change its face or call exact.",
            needs="one_die_round",
        ),
    ] = False

    @property
    def lives(self) -> int:
        return self.life_counters or self.dice


class _PokerRules(Struct, frozen=True, tag_field="game"):
    counters: Annotated[
        int,
        Meta(ge=1, le=MAX_COUNTERS),
        About("How many lost calls put a seat out.", singular="counter"),
    ] = 3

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


OPTIONS = options_of(map(type, GAMES.values()))


def amend(rules: Rules, options: Mapping[str, object]) -> Rules:
    """Override some options. Naming a different `game` starts from that game's defaults."""
    game = options.get("game", rules.game)
    if game != rules.game:
        if not isinstance(game, str) or game not in GAMES:
            detail = say("Expected one of {choices}.", choices=list(GAMES))
            raise InvalidRules("game", detail, "not_a_choice")
        rules = GAMES[game]

    for option, value in options.items():
        if option == "game":
            continue
        if option not in rules.__struct_fields__:
            raise InvalidRules(option, say("This game has no such option."), "not_in_this_game")
        try:
            checked = msgspec.convert(value, OPTIONS[option].type)
        except msgspec.ValidationError as error:
            detail = say("That value cannot be used: {fault}.", fault=str(error))
            raise InvalidRules(option, detail, "wrong_type") from None
        rules = msgspec.structs.replace(rules, **{option: checked})

    if isinstance(rules, StandardRules) and (conflict := next(conflicts(rules), None)):
        raise InvalidRules(*conflict, "conflict")
    return rules


def conflicts(rules: StandardRules) -> Iterator[tuple[str, Sentence]]:
    """Why this mix cannot be played: each option to blame, with its reason."""
    if (rules.ones, rules.ladder) == ("dudo", "loose"):
        yield (
            "ladder",
            say("Dudo 1s cannot go with the loose ladder: bidding could circle for ever."),
        )
    if rules.life_counters and rules.one_die_round:
        yield "life_counters", say("Life counters keep cups full, so there is no one-die round.")
    if rules.pure_bids:
        if rules.ones == "plain":
            yield "pure_bids", say("Pure bids need wild 1s.")
        if rules.ones == "dudo":
            yield "pure_bids", say("Pure bids cannot go with Dudo 1s.")
        if rules.ladder != "common":
            yield "pure_bids", say("Pure bids need the common ladder.")
        if rules.one_die_round:
            yield "pure_bids", say("Pure bids cannot go with the one-die round.")
        if rules.show_and_reroll:
            yield "pure_bids", say("Pure bids cannot go with show and reroll.")
    if rules.bonus_hands:
        if not rules.life_counters:
            yield "bonus_hands", say("Bonus hands need full cups, so they need life counters.")
        if rules.dice != HAND_SIZE:
            yield "bonus_hands", say("Bonus hands need five dice in each cup.")
        if rules.show_and_reroll:
            yield "bonus_hands", say("Bonus hands cannot go with show and reroll.")


def changes(rules: Rules) -> dict[str, object]:
    """The options that make play differ from that of the game's defaults."""
    defaults = GAMES[rules.game]
    return {
        name: value
        for name, value in msgspec.structs.asdict(rules).items()
        if value != getattr(defaults, name) and has_effect(rules, name)
    }


def has_effect(rules: Rules, option: str) -> bool:
    needs = OPTIONS[option].about.needs
    return not needs or getattr(rules, needs)


def check_seats(rules: Rules, seats: int) -> None:
    if MIN_SEATS <= seats <= rules.max_seats:
        return
    values = {"max": rules.max_seats, "min": MIN_SEATS, "seats": seats}
    if rules.max_seats == MIN_SEATS:
        detail = plural(
            "This game needs exactly {max} seat, not {seats}.",
            "This game needs exactly {max} seats, not {seats}.",
            **values,
        )
    else:
        detail = plural(
            "This game needs {min} to {max} seat, not {seats}.",
            "This game needs {min} to {max} seats, not {seats}.",
            **values,
        )
    raise InvalidRules("seats", detail, "too_few_seats" if seats < MIN_SEATS else "too_many_seats")
