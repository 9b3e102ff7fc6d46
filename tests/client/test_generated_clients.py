"""The schema is good enough to generate clients from, with nothing written by hand."""

import importlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.programs import require

NODE_PACKAGES = ["openapi-typescript@7.13.0", "typescript@5.9.3"]


@pytest.fixture
def schema(server, tmp_path):
    path = tmp_path / "schema.json"
    path.write_bytes(server.http.get("/api/schema?format=json").content)
    return path


def run(folder, *command):
    # The Python generator formats its output with ruff, which it looks for on the path.
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    env = os.environ | {"PATH": path}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_generated_python_client_plays_a_game(server, schema, tmp_path, monkeypatch):
    options = ["--path", schema, "--meta", "none", "--output-path", "dice", "--fail-on-warning"]
    run(tmp_path, "openapi-python-client", "generate", *options)
    monkeypatch.syspath_prepend(tmp_path)
    dice, models = importlib.import_module("dice"), importlib.import_module("dice.models")

    def send(operation, *path, **options):
        return importlib.import_module(f"dice.api.{operation}").sync(*path, **options)

    connection = {"base_url": server.url, "httpx_args": {"trust_env": False}}
    with dice.Client(**connection) as visitor:
        token = send("players.create_player", client=visitor, body=models.NewPlayer("Zoë")).token

    with dice.AuthenticatedClient(token=token, **connection) as client:
        rules = models.RuleOptions(dice=3, ones=models.RuleOptionsOnesType0.PLAIN)
        update = send("games.create_game", client=client, body=models.NewGame(rules=rules))
        game, events = update.game, update.events
        assert isinstance(game.rules, models.StandardRules)
        assert (game.rules.dice, game.rules.ones) == (3, models.StandardRulesOnes.PLAIN)

        too_many = models.NewBid(version=game.version, count=36, face=2)
        problem = send("games.bid", game.id, client=client, body=too_many)
        assert problem.code is models.ProblemCode.ILLEGAL_MOVE

        while game.status is models.GameStatus.PLAYING:
            if game.legal.calls:
                call = models.NewCall(version=game.version, type_=models.NewCallType.LIAR)
                update = send("games.call", game.id, client=client, body=call)
            else:
                row = game.legal.bids[0]
                bid = models.NewBid(version=game.version, count=row.min_count, face=row.face)
                update = send("games.bid", game.id, client=client, body=bid)
            game, events = update.game, events + update.events

        assert send("games.get_events", game.id, client=client).events == events

    seen = {models.OpeningRoll, models.RoundStarted, models.BidMade, models.CallMade, models.Reveal}
    assert {type(event) for event in events} == {*seen, models.SeatOut, models.GameFinished}
    assert events[-1].winner == game.winner


def test_generated_typescript_narrows_events_and_rules(schema, tmp_path):
    npm = require("npm", package="npm")
    run(tmp_path, npm, "install", "--prefix", ".", "--no-audit", "--prefer-offline", *NODE_PACKAGES)
    programs = tmp_path / "node_modules/.bin"
    run(tmp_path, programs / "openapi-typescript", schema, "--output", "schema.ts")
    shutil.copy(Path(__file__).with_name("narrowing.ts"), tmp_path)
    run(tmp_path, programs / "tsc", "--strict", "--noEmit", "--lib", "es2022", "narrowing.ts")
