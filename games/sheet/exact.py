"""What the standard game's sheet says of exact calls."""

from collections.abc import Iterator

from games.engine import standard, words
from games.engine.rules import StandardRules
from games.language import Sentence, say, series, wording
from games.sheet.parts import Section

_WHO = {
    "turn": say("On your turn you may call <b>exact</b> instead: the matches equal the count."),
    "anyone": say(
        "Anyone but the bidder may call <b>exact</b>, even out of turn: "
        "the matches equal the count."
    ),
}
# By the reward, and whether lives are counters.
_STAKES = {
    ("regain", False): wording(
        "If you are right, take a die back, up to {lives}. If you are wrong, lose one. "
        "The bidder loses nothing, and you open the next round."
    ),
    ("regain", True): wording(
        "If you are right, take a counter back, up to {lives}. If you are wrong, lose one. "
        "The bidder loses nothing, and you open the next round."
    ),
    ("others_lose", False): wording(
        "If you are right, every other player loses a die. If you are wrong, you lose one. "
        "Either way you open the next round."
    ),
    ("others_lose", True): wording(
        "If you are right, every other player loses a counter. If you are wrong, you lose one. "
        "Either way you open the next round."
    ),
}


def section(rules: StandardRules) -> Section:
    stakes = _STAKES[rules.exact_reward, rules.life_counters > 0](lives=rules.lives)
    paragraph = series([_WHO[rules.exact_by], stakes])
    return Section(say("Calling exact"), paragraph, rulings=list(_rulings(rules)))


def _rulings(rules: StandardRules) -> Iterator[Sentence]:
    if rules.exact_when != "always":
        yield words.exact_window(rules)
    if rules.exact_by == "anyone":
        yield say("If a call of exact races another move, the first one made stands.")
        if rules.show_and_reroll and rules.dice > 1:
            yield say("Once a player has shown dice, nobody may call until they have bid.")
    if rules.exact_reward == "others_lose":
        yield say("Players who go out at the same call score the same.")
    yield say("Exact cannot be called after round {round}.", round=standard.LAST_EXACT_ROUND)
