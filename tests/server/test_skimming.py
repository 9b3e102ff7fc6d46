import pytest

from liarsdice_api.server.skimming import Skimmer

GET = b"GET /api/v1/presets?lang=es HTTP/1.1\r\nHost: dice\r\n\r\n"
POST = b"POST /api/v1/games HTTP/1.1\r\nContent-Length: 2\r\n\r\n{}"


def test_a_whole_request_gives_its_url():
    skimmer = Skimmer()
    assert skimmer.url_of(GET) == b"/api/v1/presets?lang=es"
    assert skimmer.url_of(POST) == b"/api/v1/games"


@pytest.mark.parametrize(
    "data",
    [
        *(GET[:-1], POST[:-1], GET + GET, POST + b"G", GET + b"\0"),
        GET.replace(b"Host: dice", b"Connection: close"),
        GET.replace(b"Host: dice", b"Connection: upgrade\r\nUpgrade: h2c"),
        GET.replace(b"Host: dice", b"Transfer-Encoding: chunked"),
        GET.replace(b"1.1", b"1.0"),
        GET.replace(b"GET", b"HEAD"),
        GET.replace(b"/api/v1/presets", b"/health/ready"),
    ],
)
def test_anything_else_is_left_to_be_read_in_full_and_spoils_no_later_one(data):
    skimmer = Skimmer()
    assert skimmer.url_of(data) is None
    assert skimmer.url_of(POST) == b"/api/v1/games"
