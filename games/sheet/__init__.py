"""A printed sheet of one table's rules. The engine judges its examples."""

from games.engine.rules import Rules, StandardRules
from games.language import say
from games.sheet import poker, standard
from games.sheet.parts import Section

_AT_THE_TABLE = Section(
    say("At the table"),
    points=[
        say("If a die lands tilted or leaves the table, roll again."),
        say("Play for points, never for money."),
        say("A ruling is our choice where tables disagree. Agree on any other before you start."),
    ],
    rulings=[
        say(
            "A player who leaves is out at once. "
            "The round is void, and the next player opens a new one."
        )
    ],
)


def of(rules: Rules) -> list[Section]:
    own = standard.sections(rules) if isinstance(rules, StandardRules) else poker.sections(rules)
    return [*own, _AT_THE_TABLE]
