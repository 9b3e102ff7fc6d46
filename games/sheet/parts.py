"""What a sheet is made of. Its sentences are HTML, and hold nothing that a user wrote."""

from collections.abc import Sequence

from msgspec import Struct

from games.language import Sentence, say

HOW_TO_PLAY = say("How to play")
WHAT_OUTBIDS_WHAT = say("What outbids what")
TIPS = say("Tips")


class Row(Struct):
    heading: Sentence
    cells: Sequence[Sentence]


class Chart(Struct):
    caption: Sentence
    rows: Sequence[Row]


class Section(Struct):
    heading: Sentence
    paragraph: Sentence | None = None
    steps: Sequence[Sentence] = ()
    points: Sequence[Sentence] = ()
    charts: Sequence[Chart] = ()


def examples(caption: Sentence, legal: Sequence[Sentence], illegal: Sequence[Sentence]) -> Chart:
    return Chart(caption, [Row(say("Legal"), legal), Row(say("Not legal"), illegal)])
