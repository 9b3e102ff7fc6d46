"""The schema is good enough to generate clients from, with nothing written by hand."""

import importlib
import json
import shutil
from pathlib import Path

import pytest

from games.engine.presets import PRESETS
from tests.client.commands import run
from tests.support import contract
from tests.support.deployment import ROOT
from tests.support.programs import require

NODE_PACKAGES = ["openapi-typescript@7.13.0", "typescript@5.9.3"]
RELEASES = sorted(ROOT.glob("tests/stored/*/openapi.yaml"))


@pytest.fixture
def schema(server, tmp_path):
    path = tmp_path / "schema.json"
    path.write_bytes(server.http.get("/api/schema?format=json").content)
    return path


@pytest.fixture
def python_client(tmp_path, monkeypatch):
    """Generates a package, and gives it with its models and a way to call its operations."""
    monkeypatch.syspath_prepend(tmp_path)

    def generate(schema, package):
        options = ["--path", schema, "--meta", "none", "--output-path", package]
        run(tmp_path, "openapi-python-client", "generate", *options, "--fail-on-warning")
        importlib.invalidate_caches()

        def send(operation, *path, **options):
            return importlib.import_module(f"{package}.api.{operation}").sync(*path, **options)

        return importlib.import_module(package), importlib.import_module(f"{package}.models"), send

    return generate


def test_a_generated_python_client_plays_a_game(server, schema, python_client):
    dice, models, send = python_client(schema, "dice")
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


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.parent.name)
def test_a_releases_python_client_still_plays_in_every_mode(
    server, python_client, release, tmp_path
):
    # The generator takes longer to read YAML than to do all the rest.
    schema = tmp_path / "schema.json"
    schema.write_text(json.dumps(contract.from_yaml(release.read_bytes())))
    dice, models, send = python_client(schema, f"dice_{release.parent.name.replace('.', '_')}")
    connection = {"base_url": server.url, "httpx_args": {"trust_env": False}}

    def new_player(name):
        with dice.Client(**connection) as visitor:
            made = send("players.create_player", client=visitor, body=models.NewPlayer(name))
        assert made.player.name == name
        return dice.AuthenticatedClient(token=made.token, **connection)

    def move(client, game):
        if game.legal.calls:
            call = models.NewCall(version=game.version, type_=models.NewCallType.LIAR)
            return send("games.call", game.id, client=client, body=call).game
        if game.legal.claims:
            hand = models.NewClaimHand(game.legal.claims[0].hand.value)
            claim = models.NewClaim(game.version, hand, game.legal.claims[0].faces)
            return send("games.claim", game.id, client=client, body=claim).game
        row = game.legal.bids[0]
        bid = models.NewBid(version=game.version, count=row.min_count, face=row.face)
        return send("games.bid", game.id, client=client, body=bid).game

    def play_out(game, *seats):
        while game.status is models.GameStatus.PLAYING:
            client = seats[game.turn.seat]
            if game.you.seat != game.turn.seat:
                game = send("games.get_events", game.id, client=client).game
            game = move(client, game)
        events = send("games.get_events", game.id, client=seats[0]).events
        assert events[-1].points == [seat.points for seat in game.seats]
        assert isinstance(send("games.get_review", game.id, client=seats[0]), models.Review)
        return game

    with new_player("Zoë") as zoe, new_player("山田") as yamada:
        solo = send("games.create_game", client=zoe, body=models.NewGame()).game
        assert isinstance(send("games.get_hint", solo.id, client=zoe), models.Hint)
        problem = send("games.get_review", solo.id, client=zoe)
        assert problem.code is models.ProblemCode.NOT_FINISHED
        play_out(solo, zoe)

        table = send("games.create_game", client=zoe, body=models.NewGame(open_seats=1)).game
        play_out(send("invites.join_game", table.invite.code, client=yamada).game, zoe, yamada)
        assert send("games.rematch", table.id, client=yamada).game.invite.open_seats == 1

        attempt = play_out(send("daily.start_attempt", "today", client=zoe).game, zoe)
        assert send("daily.get_day", "today", client=zoe).you.points == attempt.seats[0].points
        assert send("daily.get_leaderboard", "today", client=zoe).you.name == "Zoë"
        assert len(send("games.list_games", client=zoe).results) == 3

        for preset in send("presets.list_presets", client=yamada).results:
            new = models.NewGame(preset=preset.slug)
            play_out(send("games.create_game", client=yamada, body=new).game, yamada)
        assert preset.slug == list(PRESETS)[-1]


def test_generated_typescript_narrows_events_and_rules(schema, tmp_path):
    npm = require("npm", package="npm")
    run(tmp_path, npm, "install", "--prefix", ".", "--no-audit", "--prefer-offline", *NODE_PACKAGES)
    programs = tmp_path / "node_modules/.bin"
    run(tmp_path, programs / "openapi-typescript", schema, "--output", "schema.ts")
    shutil.copy(Path(__file__).with_name("narrowing.ts"), tmp_path)
    run(tmp_path, programs / "tsc", "--strict", "--noEmit", "--lib", "es2022", "narrowing.ts")
