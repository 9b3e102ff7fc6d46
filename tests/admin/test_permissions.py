import pytest
from django.contrib.auth.models import Group, Permission, User
from django.core.management import call_command

from games.models import Player

MODERATION = [
    *("games/player/", "games/game/", "games/blockedword/", "games/case/"),
    *("daily/day/", "daily/attempt/"),
]
OPERATION = ["games/preset/", "daily/dailysettings/", "auth/user/", "auth/group/", "games/app/"]


@pytest.fixture
def records(result, operator):
    operator.take("games/player/reset-name", result.player_id)
    return {
        "games/player/": result.player_id,
        "games/game/": result.game_id,
        "daily/day/": result.day_id,
        "daily/attempt/": result.id,
        "admin/logentry/": operator.user.logentry_set.get().id,
    }


def test_a_moderator_opens_the_moderation_pages_and_no_others(moderator):
    for page in [*MODERATION, "admin/logentry/"]:
        assert moderator.get(page).status_code == 200, page
    for page in OPERATION:
        assert page not in moderator.get("").text
        for path in (page, f"{page}add/", f"{page}1/change/", f"{page}1/delete/"):
            assert moderator.get(path).status_code == 403, path
            assert moderator.post(path).status_code == 403, path


def test_an_operator_opens_every_page(operator):
    for page in MODERATION + OPERATION:
        assert operator.get(page).status_code == 200, page


def test_not_even_a_superuser_adds_edits_or_deletes_a_record(operator, records):
    for page, key in records.items():
        assert operator.get(f"{page}{key}/change/").status_code == 200
        for path in (f"{page}add/", f"{page}{key}/change/", f"{page}{key}/delete/"):
            assert operator.post(path, data={"post": "yes"}).status_code == 403, path
        operator.submit(page, action="delete_selected", _selected_action=str(key), post="yes")
        assert operator.get(f"{page}{key}/change/").status_code == 200


def test_a_stranger_is_sent_to_the_login_page(browser_of, records):
    paths = [f"{page}{key}/change/" for page, key in records.items()]
    for path in [*paths, *MODERATION, *OPERATION, "games/player/ban/"]:
        assert browser_of().get(path).url.path == "/admin/login/"


def test_staff_with_no_permission_open_nothing(browser_of, records):
    idler = browser_of(User.objects.create_user("ida", is_staff=True))
    paths = [f"{page}{key}/change/" for page, key in records.items()]
    for path in [*paths, *MODERATION, *OPERATION]:
        assert idler.get(path).status_code == 403, path


def test_leave_to_view_is_not_leave_to_act(browser_of, result):
    user = User.objects.create_user("vera", is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename__startswith="view_"))
    viewer, player = browser_of(user), result.player_id

    assert "Reset name" not in viewer.read(f"games/player/{player}/change/")
    assert "common ladder" in viewer.read("games/preset/1/change/")
    assert "Normal, Sharp, Sharp" in viewer.read("daily/dailysettings/")
    for path in (f"games/player/ban/?id={player}", f"daily/attempt/disqualify/?id={result.id}"):
        assert viewer.post(path, data={"reason": "None"}).status_code == 403
    viewer.submit("games/player/", action="ban", index=0, _selected_action=str(player))
    assert Player.objects.get().banned_at is None


def test_migrating_again_keeps_an_operators_edit_to_the_moderators(moderator):
    granted = Group.objects.get(name="Moderators").permissions
    granted.remove(granted.get(codename="view_game"))
    call_command("migrate", verbosity=0)
    assert moderator.get("games/game/").status_code == 403


def test_a_user_cannot_be_deleted_with_their_log(operator, moderator, alice):
    moderator.take("games/player/ban", alice.id)
    path = f"auth/user/{moderator.user.id}/delete/"
    assert operator.post(path, data={"post": "yes"}).status_code == 403
    assert path not in operator.get(f"auth/user/{moderator.user.id}/change/").text


def test_a_refusal_leads_back_to_the_overview(moderator):
    stale_form = moderator.post("games/blockedword/add/", headers={"X-CSRFToken": "y" * 32})
    for answer in (
        moderator.get("games/preset/"),
        moderator.get("games/case/9/change/"),
        stale_form,
    ):
        assert answer.is_client_error
        assert '<a href="/admin/">Back to the overview</a>' in answer.text


@pytest.mark.parametrize("power", ["is_active", "is_staff", "is_superuser"])
def test_the_only_superuser_stays_one(browser_of, power):
    powers = {"password": "usable", "is_staff": True, "is_superuser": True}
    operator = browser_of(User.objects.create(username="olive", **powers))
    page = f"auth/user/{operator.user.id}/"
    form = {"username": "olive", "date_joined_0": "2027-01-01", "date_joined_1": "12:00"}
    form |= dict.fromkeys({"is_active", "is_staff", "is_superuser"} - {power}, "on")
    assert "only superuser" in operator.submit(f"{page}change/", **form)
    no_password = {"usable_password": "false", "unset-password": "1"}
    assert "only superuser" in operator.submit(f"{page}password/", **no_password)
    assert operator.post(f"{page}delete/", data={"post": "yes"}).status_code == 403

    User.objects.create(username="otto", **powers)
    operator.post(f"{page}change/", data=form)
    assert not getattr(User.objects.get(username="olive"), power)
