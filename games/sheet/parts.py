"""What a sheet is made of. Its sentences are HTML, and hold nothing that a user wrote."""

from collections.abc import Sequence

from msgspec import Struct

from games.language import Sentence, say

HOW_TO_PLAY = say("How to play")
WHAT_OUTBIDS_WHAT = say("What outbids what")
TIPS = say("Tips")
WINNING = say("Winning")
OUT_OF_COUNTERS = say(
    "The loser opens the next round. "
    "A player with no counters is out, and the next player opens instead."
)
SCORING_COUNTERS = say(
    "The last player in wins. Score 10 points for each player who went out before you, "
    "and 1 for each counter that you still have."
)


class Row(Struct):
    heading: str
    cells: Sequence[str]


class Chart(Struct):
    caption: Sentence
    rows: Sequence[Row]


class Section(Struct):
    heading: Sentence
    paragraph: Sentence | None = None
    steps: Sequence[Sentence] = ()
    points: Sequence[Sentence] = ()
    # What we chose where real tables disagree.
    rulings: Sequence[Sentence] = ()
    charts: Sequence[Chart] = ()


def examples(caption: Sentence, legal: Sequence[Sentence], illegal: Sequence[Sentence]) -> Chart:
    return Chart(caption, [Row(say("Legal"), legal), Row(say("Not legal"), illegal)])
