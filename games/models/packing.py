"""A finished game's log in about a twentieth of the space of its rows.

The format is msgpack of `[1, gaps, skeleton, digits]`, with each part deflated by itself.

- `gaps` are the microseconds from each event to the next, starting from 1970, as signed 8-byte
  numbers: first every number's first byte, then every second byte, and so on.
- The records' JSON is joined by line breaks and then parted. `skeleton` has a 0 for every digit,
  which leaves it so repetitive that it all but vanishes, and `digits` holds them in order.

Any JSON will do, so a new kind of record needs no new format.
"""

import datetime as dt
import re
import struct
import zlib
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from msgspec import Struct, msgpack

_EPOCH = dt.datetime(1970, 1, 1, tzinfo=dt.UTC)
_MICROSECOND = dt.timedelta(microseconds=1)
_GAP = struct.Struct(">q")
_ZEROED = str.maketrans("123456789", "0" * 9)
# What nearly every skeleton holds, so that none need spell it out. Part of the format: never edit.
_USUAL = b"""\
{"type":"seat_joined","seat":0}
{"type":"opening_roll","rolls":[[{"seat":0,"die":0},{"seat":0,"die":0}]],"opener":0}
{"type":"seat_out","seat":0,"points":00,"resigned":false}
{"type":"game_finished","winner":0,"points":[00,00,0,00]}
{"type":"deal","round":00,"opener":0,"one_die":false,"hands":[[0,0,0,0,0],[0,0,0,0],[0,0,0],[]],\
"lives":[0,0,0,0],"dice_in_play":00,"ones_wild":true}
{"type":"bid","seat":0,"count":0,"face":0}
{"type":"bid","seat":0,"count":0,"face":0}
{"type":"call","seat":0,"call":"liar"}
{"type":"reveal","hands":[{"seat":0,"dice":[0,0,0,0,0],"matches":0},{"seat":0,"dice":[0,0,0],\
"matches":0}],"matches":0,"holds":true,"holds":false,"loser":0,"gainer":null,"lives":[0,0,0,0]}
"""


class Line(NamedTuple):
    at: dt.datetime
    json: str


class _Pack(Struct, array_like=True, tag=1):
    gaps: bytes
    skeleton: bytes
    digits: bytes


def pack(lines: Sequence[Line]) -> bytes:
    times = pairwise([_EPOCH, *(line.at for line in lines)])
    gaps = b"".join(_GAP.pack((later - earlier) // _MICROSECOND) for earlier, later in times)
    text = "\n".join(line.json for line in lines)
    return msgpack.encode(
        _Pack(
            gaps=_deflate(_transposed(gaps, _GAP.size), zlib.Z_RLE),
            skeleton=_deflate(text.translate(_ZEROED).encode(), zlib.Z_DEFAULT_STRATEGY),
            digits=_deflate(re.sub("[^0-9]+", "", text).encode(), zlib.Z_FILTERED),
        )
    )


def unpack(data: bytes | memoryview) -> list[Line]:
    parts = msgpack.decode(data, type=_Pack)
    template = _inflate(parts.skeleton).decode().replace("%", "%%").replace("0", "%s")
    text = template % tuple(_inflate(parts.digits).decode())
    planes = _inflate(parts.gaps)
    gaps = (gap for (gap,) in _GAP.iter_unpack(_transposed(planes, len(planes) // _GAP.size)))
    times = (_EPOCH + micros * _MICROSECOND for micros in accumulate(gaps))
    return [Line(at, json) for at, json in zip(times, text.split("\n"), strict=False)]


def _transposed(rows: bytes, width: int) -> bytes:
    return b"".join(rows[column::width] for column in range(width))


def _deflate(data: bytes, strategy: int) -> bytes:
    deflater = zlib.compressobj(level=9, strategy=strategy, zdict=_USUAL)
    return deflater.compress(data) + deflater.flush()


def _inflate(data: bytes) -> bytes:
    return zlib.decompressobj(zdict=_USUAL).decompress(data)
