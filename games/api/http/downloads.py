"""Answers too long to hold in memory."""

from collections.abc import Iterable, Iterator, Sequence

from django.http import StreamingHttpResponse
from msgspec import Struct, structs

from games.api.http import media


class Download(StreamingHttpResponse):
    """A JSON file. Each part may be made on another thread, so no cursor may outlive a part."""

    def __init__(self, filename: str, document: Struct, **long: Iterable[Sequence[object]]) -> None:
        """`long` stands in for lists of the document, each as pages that are not empty."""
        disposition = {"Content-Disposition": f'attachment; filename="{filename}"'}
        self.parts = _parts(document, long)
        # Wrapped, or closing the response would close them, and the gateway reads them after that.
        super().__init__(map(bytes, self.parts), "application/json", headers=disposition)


def _parts(document: Struct, long: dict[str, Iterable[Sequence[object]]]) -> Iterator[bytes]:
    short = {name: value for name, value in structs.asdict(document).items() if name not in long}
    yield media.encode(short).removesuffix(b"}")
    for name, pages in long.items():
        yield b",%s:[" % media.encode(name)
        for number, page in enumerate(pages):
            yield (b"," if number else b"") + media.encode(page)[1:-1]
        yield b"]"
    yield b"}"
