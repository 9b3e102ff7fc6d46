"""Every sentence is in the catalogues, and every catalogue has every sentence."""

import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.pofile import read_po, write_po
from django.utils.html import strip_tags

from games import language
from games.api.http import limits
from games.bots.coach.phrases import percent
from games.engine.hands import HANDS
from games.engine.moves import MAX_COUNT
from games.engine.presets import PRESETS
from games.language import catalogues, plural, say
from games.services.play import lookup
from tests.support.clients import any_move, full_width, ok
from tests.support.deployment import ROOT

PSEUDO = "pt-BR"
JSON = {"Content-Type": "application/json"}
SHIPPED = sorted(catalogues.paths().values())


def read(path):
    with path.open("rb") as file:
        return read_po(file)


def forms(strings):
    return [strings] if isinstance(strings, str) else list(strings)


def disguised(message):
    """With no ASCII letter outside its values and its markup."""
    return re.sub(
        r"(\{.*?\}|</?b>)|[A-Za-z]", lambda found: found[1] or full_width(found[0]), message
    )


@pytest.fixture(scope="module")
def updated(tmp_path_factory):
    """A copy of the catalogues after `make catalogues`, with a new one in a pseudo-language."""
    folder, tools = tmp_path_factory.mktemp("locale"), Path(sys.executable).parent
    shutil.copytree(catalogues.FOLDER, folder, dirs_exist_ok=True)
    name = PSEUDO.replace("-", "_")
    shutil.rmtree(folder / name, ignore_errors=True)
    settings = [f"BIN={tools}", f"LOCALES={folder}", f"NEW={name}"]
    make = ["make", "--silent", f"--old-file={tools}/liarsdice", "catalogues", *settings]
    subprocess.run(make, cwd=ROOT, check=True)

    path = folder / name / "LC_MESSAGES/messages.po"
    catalogue = read(path)
    for message in list(catalogue)[1:]:
        english = [disguised(form) for form in forms(message.id)]
        others = [english[-1]] * (catalogue.num_plurals - 1)
        message.string = (english[0], *others) if message.pluralizable else english[0]
    with path.open("wb") as file:
        write_po(file, catalogue)
    return folder


@pytest.fixture
def pseudo(updated, monkeypatch, visitor):
    """Every request asks for the pseudo-language."""
    monkeypatch.setattr(catalogues, "FOLDER", updated)
    catalogues.paths.cache_clear()

    def ask(request):
        request.url = request.url.copy_set_param("lang", PSEUDO.lower())

    visitor.http.event_hooks["request"].append(ask)
    yield
    catalogues.paths.cache_clear()


def names_in(form):
    return {name for _, name, _, _ in Formatter().parse(form) if name}


def faults_in(catalogue):
    for message in list(catalogue)[1:]:
        english, translated = forms(message.id), forms(message.string)
        if message.fuzzy or not all(translated):
            yield "missing", english[0]
            continue
        wanted = names_in(english[-1])
        # "The only die" needs no number, so one of several forms may leave a value out.
        named = [names_in(form) for form in translated]
        if named[-1] != wanted or any(each - wanted or len(wanted - each) > 1 for each in named):
            yield "values", english[0]
        specs = {spec for form in translated for _, _, spec, _ in Formatter().parse(form) if spec}
        if specs - {",", *language.SPELLINGS}:
            yield "forms", english[0]
        if {form.count("<") for form in translated} != {english[0].count("<")}:
            yield "markup", english[0]
        is_spelling = any(english[0] == spelling for spelling, _ in language.SPELLINGS.values())
        if is_spelling and translated[0].count(", ") != english[0].count(", "):
            yield "spellings", english[0]


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.parents[1].name)
def test_a_catalogue_has_every_sentence_with_the_same_values(updated, path):
    shipped, now = read(path), read(updated / path.relative_to(catalogues.FOLDER))
    assert {each.id for each in shipped} == {each.id for each in now}, "run `make catalogues`"
    assert list(faults_in(shipped)) == []


@pytest.mark.parametrize(
    ("english", "spanish", "fault"),
    [
        ("It is not your turn.", "", "missing"),
        ("The lowest bid is {lowest}.", "La más baja es {baja}.", "values"),
        ("The lowest bid is {lowest}.", "Es la más baja.", "values"),
        ("no {face:plural}", "cero {face:plurales}", "forms"),
        ("1, 2, 3, 4, 5, 6", "as, dos", "spellings"),
    ],
)
def test_a_bad_translation_is_found(english, spanish, fault):
    catalogue = read(catalogues.paths()["es"])
    catalogue[english].string = spanish
    assert list(faults_in(catalogue)) == [(fault, english)]


def test_a_sentence_that_counts_has_plural_forms():
    counts = re.compile(r":words}|} (dice|seats|seconds|players|points|counters|games)\b")
    single = [each.id for each in read(catalogues.paths()["es"]) if not each.pluralizable]
    assert list(filter(counts.search, single)) == []


def test_a_language_chooses_what_stands_between_sentences_and_between_items():
    forms = {"{first} {second}": ["{first}{second}"], ", ": ["、"], "{dice}.": ["{dice}。"]}
    said = language.series([say("{dice}.", dice=[1, 2])] * 2)
    assert (said, said.params) == ("1, 2. 1, 2.", {"dice": [1, 2]})
    assert language.Language("zh", forms, lambda _: 0).render(said) == "1、2。1、2。"


def test_a_language_has_its_own_plurals_and_numbers_and_english_fills_its_gaps():
    spanish = catalogues.asked_in("lang=es")
    bids = [
        spanish.render(
            plural(
                "{count:words} {face:singular}", "{count:words} {face:plural}", count=n, face=face
            )
        )
        for n, face in ((1, 1), (13, 2), (21, 1), (MAX_COUNT, 6))
    ]
    assert bids == ["un as", "trece doses", "veintiún ases", "treinta y seis seises"]
    rank = say("#{rank:,} of {players:,}", rank=7, players=12345)
    assert (rank, spanish.render(rank)) == ("#7 of 12,345", "n.º 7 de 12.345")
    assert spanish.render(plural("{n} new", "{n} newer", n=2)) == "2 newer"


def test_a_spanish_percentage_is_spaced_as_the_browser_spaces_it():
    spanish = catalogues.asked_in("lang=es")
    said = [spanish.render(percent(chance)) for chance in (0.001, 0.63, 0.999)]
    assert said == ["menos del 1\u00a0%", "63\u00a0%", "más del 99\u00a0%"]


@pytest.mark.parametrize(
    ("translation", "answer"),
    [
        ("Até {max:words}.", "Até 50."),
        ("Até {máximo}.", "At most 50."),
        ("Até {max.", "At most 50."),
        ("Até {max[0]}.", "At most 50."),
        ("Até {max:palavras}.", "At most 50."),
    ],
)
def test_a_translators_slip_fails_no_request(tmp_path, monkeypatch, caplog, translation, answer):
    path = tmp_path / "pt/LC_MESSAGES/messages.po"
    path.parent.mkdir(parents=True)
    entry = f'msgid "At most {{max}}."\nmsgstr "{translation}"\n'
    path.write_text(entry, encoding="utf-8-sig", newline="\r\n")
    monkeypatch.setattr(catalogues, "paths", lambda: {"pt": path})
    assert catalogues.asked_in("lang=pt").render(say("At most {max}.", max=50)) == answer
    assert ("mismatched values" in caplog.text) == answer.startswith("At most")


def test_no_message_is_hidden_from_the_catalogues():
    """A message is a literal, and a refusal's detail never is: it has to be a `Sentence`."""
    messages = {"say": 1, "wording": 1, "plural": 2}
    hidden = []
    for path in (
        p for app in ("games", "daily", "liarsdice_api") for p in ROOT.glob(f"{app}/**/*.py")
    ):
        for call in ast.walk(ast.parse(path.read_text())):
            name = getattr(getattr(call, "func", None), "id", None)
            if name in messages:
                fine = all(isinstance(arg, ast.Constant) for arg in call.args[: messages[name]])
            else:
                fine = name != "Refused" or not isinstance(
                    call.args[1], ast.Constant | ast.JoinedStr
                )
            hidden += [] if fine else [f"{path}:{call.lineno}"]
    assert hidden == []


def english_in(response):
    """Whatever is left of an answer's sentences in ASCII letters, bar the values that they name."""
    assert response.headers["Content-Language"] == PSEUDO, response.request.url
    if response.headers["Content-Type"].startswith("text/html"):
        page = re.sub(r"(?s)<style>.*</style>|<!doctype html>|&#x27;", "", response.text)
        return re.findall(r"[A-Za-z]+", strip_tags(page))

    def within(part):
        if isinstance(part, dict):
            quoted = re.findall(r"[A-Za-z]+", str(list(part.get("params", {}).values())))
            for key in part.keys() & {"title", "detail", "why", "share", "description", "name"}:
                yield from (w for w in re.findall(r"[A-Za-z]+", part[key]) if w not in quoted)
            part = list(part.values())
        for each in part if isinstance(part, list) else ():
            yield from within(each)

    return list(within(response.json()))


def illegal_moves(legal):
    least = {row["face"]: row["min_count"] for row in legal["bids"]}
    for face in (1, 4):
        yield "bids", {"count": least.get(face, 2) - 1 or MAX_COUNT, "face": face}
    yield "shows", {"count": 5, "face": 4}
    yield "claims", {"hand": "runt", "faces": [1] * (len(legal["claims"]) == len(HANDS))}
    yield from (("calls", {"type": c}) for c in ("liar", "exact") if c not in legal["calls"])


@pytest.mark.parametrize("preset", PRESETS)
def test_a_game_in_a_pseudo_language_has_no_english(pseudo, alice, rng, preset):
    shorter = {"poker-duel": "counters", "one-set": "counters", "zhai": "life_counters"}
    options = {shorter[preset]: 1} if preset in shorter else {"dice": 2}
    game = alice.create(preset=preset, rules=options)
    path, answers = f"/games/{game['id']}", [alice.get(game["sheet_url"])]
    while game["status"] == "playing":
        answers.append(alice.get(f"{path}/hint"))
        for move in illegal_moves(game["legal"]):
            answers.append(alice.send(game, *move))
            assert answers[-1].is_error
        game = ok(alice.send(game, *any_move(game, rng)))["game"]
    answers += [alice.get(f"{path}/review"), alice.get(f"/presets/{preset}/sheet")]
    assert [word for answer in answers for word in english_in(answer)] == []


def test_the_rest_of_the_api_in_a_pseudo_language_has_no_english(
    pseudo, visitor, alice, bob, carol, monkeypatch, settings
):
    table, started = alice.create(open_seats=2), bob.join(alice.create(open_seats=1))
    alice.resign(alice.attempt())
    wrong_fields = {"preset": "", "bots": "easy", "open_seats": -1, "rules": {"ones": 1, "dice": 9}}
    answers = [
        *(visitor.get(path) for path in ("/presets", "/games", "/nothing", "/rules/sheet")),
        *(visitor.http.get(path) for path in ("/nothing", "/metrics")),
        visitor.http.get("/api/v1/presets", headers={"Host": "elsewhere.example"}),
        visitor.request("GET", "/games", {"Authorization": "Bearer nobody"}),
        *(visitor.post("/players", {"name": name}) for name in ("x" * 25, "a\nb", "shit", 1, "\0")),
        *(visitor.post("/tokens", {"code": code}) for code in (None, "", "wrong")),
        *(alice.get(f"/games?{query}") for query in ("limit=x", "cursor=x", "started=x", "mode=x")),
        *(alice.get(f"/games/{table['id']}/{route}") for route in ("hint", "review")),
        *(alice.post(f"/games/{table['id']}/{route}") for route in ("start", "rematch", "bids")),
        *(alice.post(f"/games/{started['id']}/{route}") for route in ("leave", "start", "kick")),
        *(alice.request("POST", "/games", JSON, content=body) for body in (b"{", b"[]", b"\xff")),
        *(alice.post("/games", body) for body in (wrong_fields, {"typo": 1}, {"preset": "none"})),
        *(alice.post("/games", body) for body in ({"bots": []}, {"turn_seconds": 1})),
        alice.request("PUT", "/games"),
        alice.request("PUT", f"/blocks/{alice.id}"),
        alice.request("GET", "/games", {"Accept": "text/csv"}),
        alice.request("POST", "/games", data={"a": 1}),
        alice.patch("/players/me", {"name": ""}),
        *(alice.get(f"/daily/{date}") for date in ("today", "2001-01-01", "2101-01-01")),
        *(alice.get(path) for path in (f"/leagues/{alice.id}", "/league-invites/wrong")),
        *(alice.get(f"/leagues/{alice.id}/standings?{key}=x") for key in ("date", "period")),
        carol.try_to_join(started),
    ]
    monkeypatch.setattr(lookup, "games_of", None)
    answers.append(alice.get("/games"))
    settings.RATE_LIMITS = True
    monkeypatch.setattr(limits, "NEW_PLAYERS", limits.NEW_PLAYERS._replace(most=0))
    answers.append(visitor.post("/players"))
    assert {400, 401, 403, 404, 405, 406, 409, 415, 429, 500} <= {a.status_code for a in answers}
    assert [word for answer in answers for word in english_in(answer)] == []


def test_the_pseudo_language_finds_a_sentence_outside_the_catalogues(pseudo, alice, monkeypatch):
    monkeypatch.setattr("games.services.play.clocks.say", str)
    assert english_in(alice.get(f"/games/{alice.id}")) == ["There", "is", "no", "such", "game"]
