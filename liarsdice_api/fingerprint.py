import hashlib
from pathlib import Path


def of(folder: Path) -> str:
    """A short name that changes whenever any file in a folder does."""
    digest = hashlib.sha256()
    for path in sorted(folder.rglob("*.*")):
        digest.update(path.relative_to(folder).as_posix().encode() + b"\0" + path.read_bytes())
    return digest.hexdigest()[:10]
