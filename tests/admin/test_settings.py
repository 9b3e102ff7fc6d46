"""Each field that the admin site offers, changed on its page and followed to its effect."""

import datetime as dt

import msgspec
import pytest
from django.contrib import admin
from django.contrib.auth.models import Group, Permission, User
from django.test import RequestFactory

from games.engine.rules import OPTIONS, OneSetRules
from games.models import App, BlockedWord, Game, Preset
from games.services.webhooks import dispatcher, notices
from tests.support.apps import Receiver
from tests.support.clients import ok
from tests.support.forms import Form
from tests.support.tables import EVERY_VARIANT

DAILY = "daily/dailysettings/"
SEATS = [f"seat_{number}" for number in range(1, 6)]
PASSWORD = "a long enough password"
ABOUT_A_USER = {
    "first_name": "Ramona",
    "last_name": "Quill",
    "email": "mona@dice.test",
    "date_joined_0": "2026-01-02",
    "date_joined_1": "03:04:05",
}
TESTED = {
    "games/preset": {"name", "slug", "description", "retired", "game", *OPTIONS},
    "daily/dailysettings": {"preset", "deal", *SEATS},
    "games/blockedword": {"word", "anywhere"},
    "games/app": {"name", "webhook_url"},
    "auth/group": {"name", "permissions"},
    "auth/user": {
        *("username", "password1", "password2", "is_active", "is_staff", "is_superuser"),
        *("groups", "user_permissions", *ABOUT_A_USER),
    },
}


def save(browser, path, **changes):
    """Every other field goes back as the page had it."""
    form = Form(browser.get(path).text).with_changes(**changes)
    assert "successfully" in browser.submit(path, **form)


def page_of(row):
    return f"{row._meta.app_label}/{row._meta.model_name}/{row.pk}/change/"


def test_every_field_of_every_form_is_tested_here(operator, moderator, bot):
    request = RequestFactory().get("/")
    request.user = operator.user
    offered = {}
    for model, pages in admin.site._registry.items():
        if pages.has_change_permission(request):
            folder = f"{model._meta.app_label}/{model._meta.model_name}"
            paths = [page_of(model.objects.last())]
            paths += [f"{folder}/add/"] * pages.has_add_permission(request)
            forms = [Form(operator.get(path).text) for path in paths]
            offered[folder] = set().union(*(form.offered for form in forms))
    assert offered == TESTED


def test_a_presets_words_reach_players_until_it_is_retired(operator, alice):
    save(operator, "games/preset/add/", name="House", slug="ours", description="As at home.")
    preset = ok(alice.get("/presets/ours"))
    assert (preset["name"], preset["description"]) == ("House", "As at home.")
    for retired, status in [(True, 400), (False, 201)]:
        save(operator, page_of(Preset.objects.get(slug="ours")), retired=retired)
        assert ("House" in alice.get("/presets").text) != retired
        assert alice.post("/games", {"preset": "ours"}).status_code == status


def test_every_value_of_every_option_reaches_the_next_game(operator, alice):
    page, tried = page_of(Preset.objects.get(slug="classic")), set()
    for rules in map(msgspec.to_builtins, [*EVERY_VARIANT, OneSetRules(counters=7)]):
        if not tried.issuperset(rules.items()):
            tried.update(rules.items())
            save(operator, page, **rules)
            assert alice.resign(alice.create(bots=["easy"]))["rules"] == rules
    for name, option in OPTIONS.items():
        values = {value for tried_name, value in tried if tried_name == name}
        assert len(values) >= max(2, len(option.choices)), name


def test_the_daily_settings_seat_and_deal_tomorrows_attempts(operator, alice, bob, clock):
    dudo, bots = Preset.objects.get(slug="dudo"), ["sharp", "easy", "normal", "easy", "normal"]
    for deal in ("own_cup", "shared"):
        save(operator, DAILY, preset=dudo.id, deal=deal, **dict(zip(SEATS, bots, strict=True)))
        clock.shift(dt.timedelta(days=1))
        games = [player.resign(player.attempt()) for player in (alice, bob)]
        assert games[0]["rules"] == msgspec.to_builtins(dudo.rules)
        assert [seat["bot"] for seat in games[0]["seats"]] == [None, *bots]
        own_seeds = Game.objects.filter(id__in=[game["id"] for game in games])
        assert own_seeds.exclude(attempt_seed=None).count() == (2 if deal == "own_cup" else 0)
        bots = bots[1:] + bots[:1]


def test_a_blocked_word_refuses_names_as_it_stands_now(moderator, alice):
    def refused_names():
        names = ("Big Turd", "Saturday", "Dolt")
        found = {
            tuple(name for name in names if not send(name).is_success)
            for send in (
                lambda name: alice.post("/players", {"name": name}),
                lambda name: alice.patch("/players/me", {"name": name}),
                lambda name: alice.patch(f"/leagues/{league['id']}", {"name": name}),
            )
        }
        (everywhere,) = found
        return everywhere

    league = alice.found()
    save(moderator, "games/blockedword/add/", word="turd")
    assert refused_names() == ("Big Turd",)
    page = page_of(BlockedWord.objects.get(word="turd"))
    save(moderator, page, anywhere=True)
    assert refused_names() == ("Big Turd", "Saturday")
    save(moderator, page, word="dolt")
    assert refused_names() == ("Dolt",)
    moderator.submit(page.replace("change", "delete"), post="yes")
    assert refused_names() == ()


def test_notices_go_to_an_apps_url_as_it_stands_now(operator, bot):
    page = page_of(App.objects.get())
    with Receiver() as moved:
        for day, url in enumerate([moved.url, ""], 1):
            save(operator, page, name=f"Bot {day}", webhook_url=url)
            notices.tell_of_day(dt.date(2027, 3, day))
            dispatcher.deliver_due()
            assert (len(bot.receiver.posts), len(moved.posts)) == (0, 1)
            assert operator.rows("games/app/") == [f"Bot {day}"]


def opens(browser, path):
    return browser.get(path, follow_redirects=False).status_code == 200


@pytest.mark.parametrize(
    ("change", "path", "after"),
    [
        ({"is_active": False}, "games/player/", False),
        ({"is_staff": False}, "games/player/", False),
        ({"groups": []}, "games/player/", False),
        ({"is_superuser": True}, "games/app/", True),
    ],
)
def test_a_users_powers_change_at_once(operator, moderator, change, path, after):
    assert opens(moderator, path) != after
    save(operator, page_of(moderator.user), **change)
    assert opens(moderator, path) == after


def test_a_permission_is_granted_to_a_user_or_to_their_group(operator, moderator):
    presets, plan = (
        Permission.objects.get(codename=f"view_{model}").id for model in ("preset", "dailysettings")
    )
    paths = ["games/player/", "games/preset/", DAILY]
    save(operator, page_of(moderator.user), user_permissions=[presets])
    assert [opens(moderator, path) for path in paths] == [True, True, False]
    save(operator, page_of(Group.objects.get()), name="Planners", permissions=[plan])
    assert [opens(moderator, path) for path in paths] == [False, True, True]
    assert "Planners" in operator.read("auth/user/add/")


def test_a_user_logs_in_with_the_name_and_password_they_were_given(operator, browser_of, settings):
    def log_in(username, password):
        form = {"username": username, "password": password}
        return browser_of().post("login/?next=/admin/", data=form).url.path == "/admin/"

    def twice(password):
        return {"password1": password, "password2": password}

    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    save(operator, "auth/user/add/", username="pat", is_staff=True, **twice(PASSWORD))
    assert log_in("pat", PASSWORD)
    page = page_of(User.objects.get(username="pat"))
    save(operator, page, username="sam")
    save(operator, page.replace("change", "password"), **twice(PASSWORD[::-1]))
    tries = [("pat", PASSWORD[::-1]), ("sam", PASSWORD), ("sam", PASSWORD[::-1])]
    assert [log_in(*each) for each in tries] == [False, False, True]


def test_what_is_noted_about_a_user_is_kept_and_greets_them(operator, moderator):
    save(operator, page := page_of(moderator.user), **ABOUT_A_USER)
    kept = Form(operator.get(page).text).values
    assert {name: kept[name][0] for name in ABOUT_A_USER} == ABOUT_A_USER
    assert "Welcome, Ramona" in moderator.read("")
