"""A form that was left open undoes nothing that was saved meanwhile."""

import re

import pytest
from django.contrib.auth.models import Group, User

from games.models import App, BlockedWord
from tests.admin.test_presets import FORM, page_of


def stamp_of(operator, page):
    return re.search(r'name="seen" value="(\w+)"', operator.get(page).text)[1]


@pytest.fixture(params=["preset", "deal", "bots", "user", "app", "word", "match anywhere"])
def form(request, operator, new_app):
    """Its page, its fields, and an edit to them, which in two cases is tidied as it is saved."""
    match request.param:
        case "preset":
            operator.submit("games/preset/add/", **FORM)
            return page_of("house"), FORM, {"retired": "on"}
        case "deal" | "bots":
            fields = {"preset": page_of("classic").split("/")[2], "deal": "shared"}
            edit = {"deal": "own_cup"} if request.param == "deal" else {"seat_3": "master"}
            return "daily/dailysettings/", fields | {"seat_1": "easy"}, edit
        case "user":
            user = User.objects.create_user("mona", is_staff=True)
            fields = {"username": "mona", "groups": Group.objects.get().id, "is_active": "on"}
            for name in ("date_joined", "initial-date_joined"):
                fields |= {f"{name}_0": "2027-01-01", f"{name}_1": "12:00"}
            return f"auth/user/{user.id}/change/", fields, {"is_active": ""}
        case "app":
            new_app("Bot")
            return f"games/app/{App.objects.get().id}/change/", {"name": "Bot"}, {"name": "Robot"}
    word = BlockedWord.objects.create(word="zounds")
    edit = {"word": "Egad"} if request.param == "word" else {"anywhere": "on"}
    return f"games/blockedword/{word.id}/change/", {"word": "zounds"}, edit


def test_a_stale_form_is_refused_and_a_double_save_is_not(operator, form):
    page, fields, edit = form

    def opened():
        return {"seen": stamp_of(operator, page)}

    stale = opened()
    for _ in range(2):
        assert "changed successfully" in operator.submit(page, **fields | edit | stale)
    edited = opened()
    assert "Nothing was saved" in operator.submit(page, **fields | stale)
    assert opened() == edited != stale
    assert "changed successfully" in operator.submit(page, **fields | edited)


@pytest.mark.parametrize("form", ["app"], indirect=True)
def test_a_stale_form_that_differs_only_in_a_password_is_no_double_save(operator, form):
    page, fields, _ = form
    seen = stamp_of(operator, page)
    first, second = (f"https://bot:{password}@hooks.example/" for password in ("one", "two"))
    assert "changed successfully" in operator.submit(page, **fields, webhook_url=first, seen=seen)
    assert "Nothing was saved" in operator.submit(page, **fields, webhook_url=second, seen=seen)
    assert App.objects.get().webhook_url == first


@pytest.mark.parametrize("form", ["user"], indirect=True)
def test_a_stale_form_gives_back_no_group(operator, form):
    page, fields, _ = form
    operator.submit(page, **fields)
    seen = stamp_of(operator, page)
    User.objects.get(username="mona").groups.clear()
    assert "Nothing was saved" in operator.submit(page, **fields, seen=seen)
    assert not User.objects.get(username="mona").groups.exists()


@pytest.mark.parametrize("form", ["user"], indirect=True)
def test_a_users_logging_in_does_not_cost_an_edit(operator, browser_of, form):
    page, fields, edit = form
    seen = stamp_of(operator, page)
    browser_of(User.objects.get(username="mona"))
    assert "changed successfully" in operator.submit(page, **fields | edit, seen=seen)
    assert User.objects.get(username="mona").last_login
