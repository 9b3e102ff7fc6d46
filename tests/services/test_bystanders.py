"""Whatever one circle of players deletes or changes, another circle's rows stay as they were."""

import datetime as dt
from types import SimpleNamespace

import pytest
from django.apps import apps as installed
from django.db import transaction
from django.utils import timezone

from daily import models as daily
from daily import tasks as daily_tasks
from daily.services import results, scouting
from games import models, tasks
from games.services.moderation import reports
from games.services.play import event_log
from games.services.players import apps, players, stats
from games.services.webhooks import endpoints
from tests.support.clients import on_turn, play_out_together

# Totals, settings and the jobs' own records, which are nobody's.
SHARED = {
    *(models.BlockedWord, models.DayCount, models.JobRun, models.Preset, models.RatingTally),
    *(models.Setback, models.Visit, daily.DailySettings, daily.Day, daily.Tally),
}
OWNED = {
    model for label in ("games", "daily") for model in installed.get_app_config(label).get_models()
} - SHARED


def rows():
    return {
        (model, row.pk): [getattr(row, field.attname) for field in model._meta.concrete_fields]
        for model in OWNED
        for row in model.objects.all()
    }


def changed(before, keys):
    after = rows()
    return sorted({key[0].__name__ for key in keys if after.get(key) != before[key]})


def done(response):
    assert response.is_success, response.text
    return response


@pytest.fixture
def circle(visitor, new_app):
    """Make a host and a guest with one of everything. All circles share an app and a nuisance."""
    common_app, nuisance = new_app("Common"), visitor.new_player()

    def new(name):
        own_app = new_app(name)
        host, guest = own_app.sign_in("host", name=name), common_app.sign_in(name)
        own_app.sign_in("host")
        app = models.App.objects.get(name=name)
        endpoints.replace_secret(app, "whsec_second")
        guest.block(nuisance)
        done(host.post("/reports", {"player_id": nuisance.id, "reason": "name"}))
        done(guest.post("/reports", {"player_id": host.id, "reason": "name"}))
        done(host.post("/players/me/recovery-code"))
        link = host.link_code()

        league = host.found()
        guest.join_league(league)
        nuisance.join_league(league)
        ranked = host.resign(host.attempt())
        host.match(seats=2)
        match = play_out_together([host, guest], guest.match(seats=2))
        done(guest.delete(f"/games/{match['id']}/rematch"))
        event_log.pack(match["id"])
        stats.carry_over([host.resign(host.create())["id"]])
        done(host.post(f"/games/{match['id']}/replay"))
        done(own_app.get("/app/results"))
        models.WithheldBluffs.objects.create(
            game_id=ranked["id"], player_id=host.id, bluffs=1, due_at=timezone.now()
        )
        host.match(seats=4)
        abandoned = guest.match(seats=4)
        for player in (host, guest):
            done(player.post(f"/games/{abandoned['id']}/leave"))
        done(visitor.new_player().delete("/players/me"))

        table = guest.join(host.create(bots=[], open_seats=1))
        done(host.post(f"/games/{table['id']}/reactions", {"reaction": "nice"}))
        lobby = guest.join(host.create(bots=[], open_seats=2))
        unwanted = visitor.new_player()
        gatecrashed = unwanted.join(host.create(bots=[], open_seats=2))
        done(host.post(f"/games/{gatecrashed['id']}/kick", {"player_id": unwanted.id}))
        done(host.post("/games", {}, headers={"Idempotency-Key": "the same in each circle"}))
        challenge = host.create(invite=[guest.id], bots=["easy"])
        return SimpleNamespace(
            challenge=challenge,
            host=host,
            guest=guest,
            nuisance=nuisance,
            link=link,
            league=f"/leagues/{league['id']}",
            match=f"/games/{match['id']}",
            lobby=f"/games/{lobby['id']}",
            table=table,
            app=app,
            server=own_app,
            player=models.Player.objects.get(id=host.id),
            case=models.Case.objects.get(player=host.id),
            attempt=daily.Attempt.objects.get(player=host.id),
        )

    return new


def move(us):
    player, view = on_turn([us.host, us.guest], us.table)
    player.move(view)


def read_results(us):
    us.host.resign(us.table)
    done(us.server.get("/app/results"))


def drop_webhook(us):
    us.app.webhook_url = ""
    endpoints.amend(us.app)


ACTIONS = {
    "rename": lambda us: done(us.host.patch("/players/me", {"name": "Renamed"})),
    "sign out": lambda us: done(us.host.delete("/tokens/current")),
    "sign out others": lambda us: done(us.host.delete("/tokens/others")),
    "use a link code": lambda us: done(us.host.post("/tokens", {"code": us.link})),
    "replace a recovery code": lambda us: done(us.host.post("/players/me/recovery-code")),
    "delete a host": lambda us: done(us.host.delete("/players/me")),
    "delete a guest": lambda us: done(us.guest.delete("/players/me")),
    "unblock": lambda us: done(us.guest.delete(f"/blocks/{us.nuisance.id}")),
    "move": move,
    "resign": lambda us: us.host.resign(us.table),
    "leave as the host": lambda us: done(us.host.post(f"{us.lobby}/leave")),
    "leave as a guest": lambda us: done(us.guest.post(f"{us.lobby}/leave")),
    "close": lambda us: done(us.host.post(f"{us.lobby}/close")),
    "kick": lambda us: done(us.host.post(f"{us.lobby}/kick", {"player_id": us.guest.id})),
    "start": lambda us: done(us.host.post(f"{us.lobby}/start")),
    "decline a rematch": lambda us: done(us.host.delete(f"{us.match}/rematch")),
    "offer a rematch": lambda us: done(us.guest.post(f"{us.match}/rematch")),
    "withdraw a replay": lambda us: done(us.guest.delete(f"{us.match}/replay")),
    "count a game": lambda us: event_log.pack(us.attempt.game_id),
    "read results": read_results,
    "decline a challenge": lambda us: done(
        us.guest.delete(f"/games/{us.challenge['id']}/invitation")
    ),
    "accept a challenge": lambda us: us.guest.join(us.challenge),
    "close a challenge": lambda us: us.host.resign(us.challenge),
    "block a guest": lambda us: us.host.block(us.guest),
    "see a result": lambda us: done(us.host.post(f"{us.match}/seen")),
    "rename a league": lambda us: done(us.host.patch(us.league, {"name": "Day Shift"})),
    "replace a league's code": lambda us: done(us.host.post(f"{us.league}/code")),
    "leave a league": lambda us: done(us.host.delete(f"{us.league}/members/{us.host.id}")),
    "remove a member": lambda us: done(us.host.delete(f"{us.league}/members/{us.nuisance.id}")),
    "delete a league": lambda us: done(us.host.delete(us.league)),
    "ban": lambda us: players.set_banned(us.player, True),
    "reset a name": lambda us: players.reset_name(us.player),
    "close a case": lambda us: reports.close(us.case, "Dismissed"),
    "close a name's reports": lambda us: reports.close_those_of("name", us.case, "Reset"),
    "mark a flag reviewed": lambda us: scouting.mark_reviewed(us.attempt),
    "disqualify": lambda us: results.set_disqualified(us.attempt.id, True, "scout"),
    "replace an app's key": lambda us: apps.replace_key(us.app, "ldk_another"),
    "replace an app's secret": lambda us: endpoints.replace_secret(us.app, "whsec_another"),
    "delete an app's player": lambda us: done(us.server.delete("/app/players?external_id=host")),
    "drop an app's webhook": drop_webhook,
    "delete an app": lambda us: apps.delete(us.app),
}


def test_no_action_touches_a_bystander(circle, subtests):
    us, ours = circle("Ours"), rows().keys()
    circle("Theirs")
    before = rows()
    for name, action in ACTIONS.items():
        with subtests.test(name), transaction.atomic():
            action(us)
            assert changed(before, ours)
            assert changed(before, before.keys() - ours) == []
            transaction.set_rollback(True)


@pytest.mark.parametrize(
    ("job", "tables"),
    [
        (tasks.clear_expired, "FeedEntry IdempotencyKey LinkCode Meeting Notice Reaction Walkout"),
        (daily_tasks.forget_addresses, "AddressMark"),
        (tasks.prune, "Erasure Event Game PackedLog Player Replay Seat Token WithheldBluffs"),
    ],
)
def test_cleaning_up_takes_only_what_is_old(circle, clock, settings, job, tables):
    settings.KEEP_DAYS = 30
    circle("Old")
    old = rows().keys()
    clock.shift(dt.timedelta(days=40))
    circle("New")
    clock.shift(5)
    before = rows()
    job()
    assert changed(before, before.keys() - old) == []
    assert set(changed(before, old)) >= set(tables.split())


def test_a_circle_has_a_row_in_every_table(circle):
    circle("Ours")
    assert OWNED - {model for model, _ in rows()} == set()
