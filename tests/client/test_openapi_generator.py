"""The recipes in docs/generated-clients.md, run as they are written."""

import datetime as dt
import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from tests.client.commands import run
from tests.support import contract
from tests.support.clients import ok, on_turn
from tests.support.deployment import ROOT
from tests.support.programs import require

GUIDE = (ROOT / "docs/generated-clients.md").read_text(encoding="utf-8")


@pytest.fixture
def generator(server, tmp_path, monkeypatch):
    require("java", package="default-jre-headless")
    # Each run is too short for the optimising compiler to pay.
    monkeypatch.setenv("JAVA_OPTS", "-XX:TieredStopAtLevel=1")
    for flavor in ("main", "portable"):
        schema = server.http.get("/api/schema", params={"flavor": flavor, "format": "json"})
        (tmp_path / f"{flavor}.json").write_bytes(schema.content)

    def generate(language):
        (recipe,) = re.findall(rf"(?m)^openapi-generator-cli generate .*-g {language} .*$", GUIDE)
        command = shlex.split(recipe)
        run(tmp_path, *command)
        return tmp_path / command[command.index("-o") + 1]

    return generate


def test_the_main_schema_passes_validation(generator, tmp_path):
    said = run(tmp_path, "openapi-generator-cli", "validate", "-i", "main.json")
    assert "Validating spec" in said
    # The validator does not look under `webhooks`, and so takes the notices' models for unused.
    notice = r"Unused model: (\w+(Notice|Data)|NoticePlayer)"
    assert [
        issue for issue in re.findall(r"\t- (.*)", said) if not re.fullmatch(notice, issue)
    ] == []


@pytest.mark.parametrize(
    ("language", "suffix", "open_type", "time", "maybe_seated"),
    [
        (
            "kotlin",
            "kt",
            "val type: kotlin.String",
            "val at: java.time.OffsetDateTime",
            "you: You?",
        ),
        ("swift6", "swift", "var type: String", "var at: Date", "var you: You?"),
        ("csharp", "cs", "string Type {", "DateTime At {", "You? You {"),
    ],
)
def test_a_client_is_generated_with_open_types(
    generator, language, suffix, open_type, time, maybe_seated
):
    folder = generator(language)
    event, game = (next(folder.rglob(f"{name}.{suffix}")).read_text() for name in ("Event", "Game"))
    assert open_type in event
    assert time in event
    assert maybe_seated in game
    assert not re.search(r"\benum (class )?[A-Z]\w+(?<!CodingKeys)\b", event + game)


def play_everything(server, rng):
    """A whole game of each kind, alone and with a friend, and what else an app reads."""
    ann, ben = server.player("Zoë"), server.player("山田")
    for preset in ("dudo", "show-and-reroll", "poker-duel", "one-set"):
        game = ann.create(preset=preset)
        ok(ann.get(f"/games/{game['id']}/hint"))
        ok(ann.get(f"/games/{ann.play_out(game, rng)['id']}/review"))

        game = ben.join(ann.create(preset=preset, open_seats=1))
        while game["status"] == "playing":
            player, view = on_turn([ann, ben], game)
            game = player.move(view, rng)["game"]
        ok(ben.post(f"/games/{game['id']}/rematch"), 201)
        ok(server.visitor.get(f"/invites/{game['invite']['code']}/events"))
    ann.play_out(ann.attempt(), rng)
    for path in (
        "/daily/today",
        "/daily/today/leaderboard",
        "/games",
        "/presets",
        "/games?limit=0",
    ):
        ann.get(path)
    ann.post("/players/me/link-codes")
    ann.send(ann.create(), "looks", {})


@pytest.fixture
def answers(server, rng, monkeypatch):
    heard = []

    def hear(response):
        response.read()
        described = contract.operation_of(response.request)["responses"][str(response.status_code)]
        (content,) = described["content"].values()
        heard.append({"shape": content["schema"]["$ref"].split("/")[-1], "body": response.json()})

    with monkeypatch.context() as patch:
        patch.setitem(server.http.event_hooks, "response", [hear])
        play_everything(server, rng)
    return heard


def from_the_future(answer):
    body = answer["body"] | {"weather": "fair"}
    if answer["shape"] == "Update":
        toast = {"seq": 999, "at": body["game"]["created_at"], "type": "toast", "drink": "rum"}
        body["events"] = [*(event | {"mood": 1} for event in body["events"]), toast]
        body["game"] = body["game"] | {"mode": "league", "weather": {"wind": 3}}
    return answer | {"body": body}


def comparable(value):
    """Without what the portable schema leaves out. Dart has an empty list for a missing one."""
    if isinstance(value, dict):
        unknown = {"weather", "drink", "mood"} | ({"points"} if "at" in value else set())
        kept = (key for key in value.keys() - unknown if value[key] not in (None, []))
        return {key: comparable(value[key]) for key in kept}
    if isinstance(value, list):
        return [comparable(item) for item in value]
    if isinstance(value, str) and re.fullmatch(r"[\d-]+T[\d:.]+Z", value):
        return dt.datetime.fromisoformat(value)
    return value


def test_the_dart_models_read_whole_games_and_what_is_added_later(generator, answers):
    dart, library = require("dart", package="dart-sdk"), generator("dart") / "lib"
    sent = answers + [from_the_future(answer) for answer in answers]
    shapes = sorted({answer["shape"] for answer in sent})
    assert {"Update", "Game", "Hint", "Review", "DailyGame", "Leaderboard", "Problem"} < set(shapes)

    # Keep the models and their helpers, and drop the HTTP client with the packages that it needs.
    shutil.copy(Path(__file__).with_name("read_answers.dart"), library)
    source = (library / "api.dart").read_text()
    source = source.replace("part 'api_client.dart'", "part 'read_answers.dart'")
    source = re.sub(
        r"(?m)^(import 'package:|part '(api/|auth/|api_exc)|.*(Equality|Format|Client)\().*",
        "",
        source,
    )
    readers = ", ".join(f"'{shape}': {shape}.fromJson" for shape in shapes)
    (library / "api.dart").write_text(f"{source}\nfinal readers = {{{readers}}};\n")

    lines = "".join(json.dumps(answer) + "\n" for answer in sent)
    held = run(library, dart, "--enable-asserts", "api.dart", input=lines).splitlines()
    for answer, line in zip(sent, held, strict=True):
        assert comparable(json.loads(line)) == comparable(answer["body"])
