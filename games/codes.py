"""Tokens, and the link and invite codes that are made to be read aloud."""

import hashlib
import secrets

import regex

# Crockford's base 32 has no I, L, O or U. Twelve characters carry 60 bits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_SEPARATORS = regex.compile(r"[\s\p{Dash}\p{Cf}]")
CODE_LENGTH = 12


def new_token() -> str:
    return f"ld_{secrets.token_urlsafe(32)}"


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(CODE_LENGTH))


def spelled(code: str) -> str:
    return f"{code[:4]}-{code[4:8]}-{code[8:]}"


def read(typed: str) -> str:
    """The code that someone meant, or "" if it cannot be one."""
    code = _SEPARATORS.sub("", typed).upper().translate(_LOOKALIKES)
    return code if len(code) == CODE_LENGTH and set(code) <= set(_ALPHABET) else ""


def digest(secret: str) -> str:
    """These secrets are random, not chosen, so a fast unsalted hash is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()
