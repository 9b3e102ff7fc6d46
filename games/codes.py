"""Tokens, and the link, invite and recovery codes that are made to be read aloud."""

import base64
import hashlib
import secrets
import unicodedata
from urllib.parse import unquote

import regex

# Crockford's base 32 has no I, L, O or U. Each character carries 5 bits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
# Then the Cyrillic and the Greek letters that look like ours.
_LOOKALIKES = str.maketrans(
    "OIL" "АВЕКМНОРСТУХ" "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ",  # noqa: RUF001
    "011" "ABEKMH0PCTYX" "ABEZH1KMN0PTYX",
)  # fmt: skip
_GROUP = 4
CODE_LENGTH = 12
RECOVERY_CODE_LENGTH = 24
MAX_TYPED = 2000

_UNSEEN = regex.compile(r"[\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}]")
# U+30FC is what the dash key gives on a Japanese keyboard.
_DASH = regex.compile(r"[\p{Dash}\u30fc]")
_DIGIT = regex.compile(r"\d")
# The letters of other scripts can follow a code with no space between.
_CHARACTER = r"[0-9\p{Latin}\p{Cyrillic}\p{Greek}]"


def new_token() -> str:
    return token_from(secrets.token_bytes(32))


def token_from(secret: bytes) -> str:
    return f"ld_{base64.urlsafe_b64encode(secret).decode().rstrip('=')}"


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def spelled(code: str) -> str:
    return "-".join(code[start : start + _GROUP] for start in range(0, len(code), _GROUP))


def read(typed: str, length: int = CODE_LENGTH) -> str:
    """The code that someone meant, or "" if there is none. It may be in a link or a message."""
    if len(typed) > MAX_TYPED:
        return ""
    text = _UNSEEN.sub("", unicodedata.normalize("NFKD", unquote(typed)))
    text = _DIGIT.sub(lambda digit: str(int(digit[0])), text)
    for spelling in (text, *_spellings(text, length)):
        code = "".join(regex.findall(_CHARACTER, spelling)).upper().translate(_LOOKALIKES)
        if len(code) == length and set(code) <= set(_ALPHABET):
            return code
    return ""


def digest(secret: str) -> str:
    """These secrets are random, not chosen, so a fast unsalted hash is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()


def _spellings(text: str, length: int) -> list[str]:
    """What could be a code, likeliest first: "join this game" could be one too."""
    group = f"({_CHARACTER}{{{_GROUP}}})"
    groups = rf"(?:\s|{_DASH.pattern})*".join([group] * (length // _GROUP))
    found = regex.finditer(f"(?<!{_CHARACTER}-?){groups}(?!-?{_CHARACTER})", text, overlapped=True)

    def likeness(match: regex.Match[str]) -> tuple[int, int]:
        words = sum(group.isalpha() and not group.isupper() for group in match.groups())
        return len(_DASH.findall(match[0])), -words

    return [match[0] for match in sorted(found, key=likeness, reverse=True)]
