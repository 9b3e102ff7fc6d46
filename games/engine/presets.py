"""The built-in presets, for play without a database."""

from games.engine.rules import OneSetRules, PokerDuelRules, Rules, StandardRules
from games.language import say

CLASSIC = "classic"

PRESETS: dict[str, Rules] = {
    CLASSIC: StandardRules(),
    "no-wilds": StandardRules(ones="plain"),
    "strict": StandardRules(ladder="strict"),
    "loose": StandardRules(ladder="loose"),
    "dudo": StandardRules(ones="dudo", exact_call=True, one_die_round=True),
    "show-and-reroll": StandardRules(show_and_reroll=True),
    "poker-duel": PokerDuelRules(),
    "one-set": OneSetRules(),
    "calza": StandardRules(
        ones="dudo",
        exact_call=True,
        exact_when="three_seats",
        exact_by="anyone",
        one_die_round=True,
        palifico=True,
    ),
    "zhai": StandardRules(life_counters=3, pure_bids=True, bonus_hands=True),
    "spot-on": StandardRules(
        ones="plain",
        life_counters=2,
        exact_call=True,
        exact_when="always",
        exact_reward="others_lose",
    ),
    "difference": StandardRules(ones="dudo", loss="difference", show_and_reroll=True),
}

# As a new server stores them. While they are stored so, they are translated.
NAMES = {
    CLASSIC: say("Classic"),
    "no-wilds": say("No wilds"),
    "strict": say("Strict"),
    "loose": say("Loose"),
    "dudo": say("Dudo"),
    "show-and-reroll": say("Show and reroll"),
    "poker-duel": say("Poker duel"),
    "one-set": say("One set"),
    "calza": say("Calza"),
    "zhai": say("Zhai"),
    "spot-on": say("Spot on"),
    "difference": say("Difference"),
}
DESCRIPTIONS = {
    CLASSIC: say("Five dice each and wild 1s. Raise the bid, or call liar."),
    "no-wilds": say("A 1 is only a 1, so every bid is harder to back."),
    "strict": say("Raise the count or the face, never both at once."),
    "loose": say("A higher face may start again at any count."),
    "dudo": say(
        "Bid on 1s at half the count, call exact to win a die back, "
        "and play a special round on your last die."
    ),
    "show-and-reroll": say("Lay dice in view to reroll the rest before you bid."),
    "poker-duel": say("Two players claim ever higher poker hands from their own five dice."),
    "one-set": say("One cup goes round the table, and each claim about it must beat the last."),
    "calza": say("As in the boxed game: anyone may call exact, and a last die fixes the face."),
    "zhai": say("As in Chinese bars: full cups, bonus hands, and pure bids with no wild 1s."),
    "spot-on": say("As in video games: two lives, and a right exact call costs everybody else."),
    "difference": say("As in the board game: you lose as many dice as you were wrong by."),
}
