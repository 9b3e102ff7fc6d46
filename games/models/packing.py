"""A finished game's log in about a tenth of the space of its rows.

The format is zlib over msgpack of `[1, gaps, skeleton, digits]`. `gaps` are the microseconds from
each event to the next, starting from 1970. The records' JSON is joined by line breaks and then
parted: `skeleton` has a 0 for every digit, which leaves it so repetitive that it all but vanishes,
and `digits` holds them in order. It knows nothing of any record, so new kinds need no new format.
"""

import datetime as dt
import re
import zlib
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from msgspec import Struct, msgpack

_EPOCH = dt.datetime(1970, 1, 1, tzinfo=dt.UTC)
_MICROSECOND = dt.timedelta(microseconds=1)
_ZEROED = str.maketrans("123456789", "0" * 9)


class Line(NamedTuple):
    at: dt.datetime
    json: str


class _Pack(Struct, array_like=True, tag=1):
    gaps: list[int]
    skeleton: str
    digits: str


def pack(lines: Sequence[Line]) -> bytes:
    times = pairwise([_EPOCH, *(line.at for line in lines)])
    gaps = [(later - earlier) // _MICROSECOND for earlier, later in times]
    text = "\n".join(line.json for line in lines)
    parts = _Pack(gaps, text.translate(_ZEROED), re.sub("[^0-9]+", "", text))
    return zlib.compress(msgpack.encode(parts), level=9)


def unpack(data: bytes | memoryview) -> list[Line]:
    parts = msgpack.decode(zlib.decompress(data), type=_Pack)
    text = parts.skeleton.replace("%", "%%").replace("0", "%s") % tuple(parts.digits)
    times = (_EPOCH + micros * _MICROSECOND for micros in accumulate(parts.gaps))
    return [Line(at, json) for at, json in zip(times, text.split("\n"), strict=False)]
