"""The rules of the built-in presets, for play without a database."""

from games.engine.rules import OneSetRules, PokerDuelRules, Rules, StandardRules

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
}
