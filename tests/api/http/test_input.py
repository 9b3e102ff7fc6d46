"""Numbers, names and codes as real clients, keyboards and chat apps send them."""

import gzip
import json
import zlib
from urllib.parse import quote

import pytest

from games import codes
from games.api.http import media
from tests.support.clients import full_width, ok, refused

JSON = {"Content-Type": "application/json"}
CODE = "7KQ2-M0XD-4HR1"


def as_floats(value):
    """As Godot holds what it has parsed."""
    return json.loads(json.dumps(value), parse_int=float)


@pytest.mark.parametrize("preset", ["show-and-reroll", "one-set"])
def test_a_client_with_only_floats_plays_a_game(alice, rng, monkeypatch, preset):
    post = alice.post
    monkeypatch.setattr(alice, "post", lambda path, body: post(path, as_floats(body)))
    game = alice.play_out(alice.create(preset=preset, open_seats=0), rng)
    assert alice.events(game, after="2.0", wait="0.0") == alice.events(game, after=2)


@pytest.mark.parametrize("three", [b"3", b"3.0", b"3.000", b"3e0", b"0.3E+1"])
def test_every_spelling_of_a_number_is_the_same_request(alice, three):
    key = JSON | {"Idempotency-Key": "once"}
    first = ok(alice.post("/games", {"rules": {"dice": 3}}, headers=key), 201)
    again = alice.request("POST", "/games", key, content=b'{"rules": {"dice": %s}}' % three)
    assert ok(again, 201) == first


@pytest.mark.parametrize("number", ["3.5", '"3"', '"3.0"', "true", "1e400", "1e308", "Infinity"])
def test_what_is_no_whole_number_in_range_is_refused(alice, number):
    body = f'{{"open_seats": {number}}}'
    for response in (
        alice.request("POST", "/games", JSON, content=body),
        alice.get("/games", limit=number),
    ):
        assert refused(response) == (400, "invalid")


@pytest.mark.parametrize("name", ["Zoë", "山田", "👩‍👩‍👧‍👦", 'é"\\é', "\\u00eb"])
def test_an_answer_read_as_latin_1_has_the_right_name(visitor, name):
    player = visitor.new_player(name)
    response = player.post("/games")
    assert response.headers["content-type"] == "application/json"
    assert response.content.isascii()
    assert json.loads(response.content.decode("latin-1"))["game"]["seats"][0]["name"] == name


@pytest.mark.parametrize(("field", "quoted"), [("Zoë🎲", "Zoë🎲"), ("\ud800", "?")])
def test_a_problem_that_quotes_the_request_is_ascii_too(alice, field, quoted):
    response = alice.request("POST", "/games", JSON, content=json.dumps({field: 1}))
    assert response.content.isascii()
    assert response.json()["errors"][0]["field"] == quoted


def test_every_character_survives_its_escape_on_one_line():
    text = "".join(chr(point) for point in range(0x110000) if not 0xD800 <= point <= 0xDFFF)
    sent = media.encode([text])
    assert (json.loads(sent.decode("ascii")), len(sent.splitlines())) == ([text], 1)


@pytest.mark.parametrize(
    ("compress", "headers"),
    [
        (gzip.compress, {"Content-Encoding": "gzip"}),
        (gzip.compress, {}),
        (zlib.compress, {"Content-Encoding": "Deflate"}),
    ],
)
def test_a_compressed_body_is_told_so(visitor, compress, headers):
    response = visitor.request("POST", "/players", JSON | headers, content=compress(b"{}"))
    assert refused(response) == (400, "invalid")
    assert response.json()["cause"] == "compressed"
    assert "gzip" in response.json()["detail"]


@pytest.mark.parametrize("coding", ["UTF-8", "identity", "gzip"])
def test_a_plain_body_is_read_whatever_its_content_encoding_says(visitor, coding):
    ok(visitor.post("/players", {}, headers={"Content-Encoding": coding}), 201)


@pytest.mark.parametrize("blank", ["", "  ", "\u200b", " \ufeff\u3000\u200b\n", "\u3164", "\u2800"])
def test_a_blank_name_is_no_name(visitor, alice, blank):
    assert len(ok(visitor.post("/players", {"name": blank}), 201)["player"]["name"].split()) == 2
    assert refused(alice.patch("/players/me", {"name": blank})) == (400, "invalid")


@pytest.mark.parametrize(
    "name",
    [
        *("Zoë", "x" * 24, "علی\u200cرضا", "I ❤️", "👩‍👩‍👧‍👦", "葛\U000e0100", "അവന്\u200d"),
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
    ],
)
@pytest.mark.parametrize(
    "wrapped",
    ["{}", "{}\u200b", "\ufeff {} \u200d\u00ad", "\u200e\u2068{}\u2069", "\u202a{}\u202c"],
)
def test_invisible_ends_are_trimmed_but_not_what_shapes_the_last_letter(visitor, name, wrapped):
    created = ok(visitor.post("/players", {"name": wrapped.format(name)}), 201)
    assert created["player"]["name"] == name


TYPINGS = [
    *(full_width, str.lower, quote),
    lambda code: full_width(code.lower()).replace("－", "ー") + "。",
    lambda code: code.replace("-", "") + ".",
    lambda code: " ".join(code.replace("-", "")),
    lambda code: code.replace("-", ". "),
    lambda code: code.replace("-", "\u2011\u200b"),
    lambda code: code.translate(str.maketrans("01", "Ol")),
    lambda code: code.translate(str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")),
    lambda code: code.translate(str.maketrans("KMXH", "КМХН")),
    lambda code: f"join this game {code.lower()} then come play",
    lambda code: f"JOIN THIS GAME {code}",
    lambda code: f"join this game {code.replace('-', ' ')} okay",
    *(
        form.format
        for form in (
            "{}.",
            "{}/",
            "{} 24/7",
            "“{}”",
            "`{}`",
            "*{}*!",
            "Code: {}\n",
            "コードは{}です",
        )
    ),
]
LINKS = [
    link + ending
    for link in ("https://some-dice-game.example/#/invite/{}", "dice.example/j/{}", "d://j?c={}")
    for ending in ("", ".", ")", "/", "?utm_source=chat", "&utm=some-text-here", " see you\nat 8!")
]


@pytest.mark.parametrize("typed", [typing(CODE) for typing in TYPINGS + [s.format for s in LINKS]])
def test_a_code_is_found_in_what_was_typed_or_pasted(typed):
    assert codes.read(typed) == CODE.replace("-", "")


@pytest.mark.parametrize(
    "typed",
    ["", ".", CODE[:-1], CODE + "7", f"{CODE}-ABCD", CODE.replace("Q", "U"), CODE + " " * 2000],
    ids=lambda typed: typed[:20],
)
def test_what_is_not_quite_a_code_is_none(typed):
    assert codes.read(typed) == ""


@pytest.mark.parametrize("route", ["link-codes", "recovery-code"])
def test_a_mangled_code_signs_in(visitor, alice, route):
    for typing in TYPINGS:
        typed = typing(ok(alice.post(f"/players/me/{route}"), 201)["code"])
        assert ok(visitor.post("/tokens", {"code": typed}), 201)["player"]["id"] == alice.id, typed


def test_an_invite_route_takes_a_mangled_code_or_a_whole_link(on_sqlite):
    server = on_sqlite.serve()
    alice, bob = server.player(), server.player()
    game = alice.create(open_seats=2)
    for typing in TYPINGS + [link.format for link in LINKS]:
        path = f"/invites/{quote(typing(game['invite']['code']), safe='')}"
        assert ok(bob.get(path))["id"] == game["id"]
        assert ok(bob.get(f"{path}/events"))["game"]["id"] == game["id"]
        assert ok(bob.post(f"{path}/join"))["game"]["you"]["seat"] == 1
