"""Being the same player on another device, and taking your data away."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.client.tab import lose_the_answer
from tests.support.clients import Player, ok, refused

OFFER, BOX = "Played before? Sign in with a code", "Link code or recovery code"


def sign_in(tab, code):
    tab.enter(BOX, code)
    tab.button("Sign in").dblclick()


def test_each_screen_that_would_make_a_player_signs_one_in_and_stays(new_tab, ann, ben):
    code = ok(ann.post("/players/me/recovery-code"), 201)["code"]
    screens = {
        "/#/": "Play online",
        "/#/daily": "Deal me in",
        "/#/friends": "Open a table",
        "/#/ratings": "Play online",
        ben.create(open_seats=1)["invite"]["url"]: "Ben's table",
        ben.found()["url"]: "Night Shift",
        f"/#/leagues/{ann.found()['id']}": "Standings",
    }
    tab = new_tab().visit()
    for address, landmark in screens.items():
        tab.visit(address).press(OFFER)
        sign_in(tab, code)
        tab.sees("Ann", "header")
        tab.sees(landmark)
        expect(tab.button(OFFER)).to_be_hidden()
        tab.page.evaluate("localStorage.removeItem('liarsdice.token')")


@pytest.mark.parametrize(("width", "height"), [(360, 560), (360, 640), (1280, 700)])
def test_the_offer_is_on_the_first_screen(new_tab, width, height):
    tab = new_tab(locale="es", viewport={"width": width, "height": height}).visit()
    expect(tab.page.locator(".sign-in button")).to_be_in_viewport(ratio=1)


def test_a_lost_answer_and_then_a_reload_do_not_spend_a_link_code(new_tab, ann):
    code, tab = ann.link_code(), new_tab().visit("/#/settings")
    tab.page.route("**/tokens", lose_the_answer)
    sign_in(tab, code)
    tab.sees("Connection lost", "#connection")
    tab.page.unroute_all(behavior="ignoreErrors")
    tab.page.route("**/tokens", lambda route: None)
    tab.page.reload()
    tab.page.unroute_all(behavior="ignoreErrors")
    sign_in(tab, code)
    tab.sees("Welcome back, Ann", "#toast")
    assert ok(ann.get("/players/me"))["devices"] == 2


def test_back_during_a_slow_sign_in_still_signs_in(new_tab, ann):
    tab, held = new_tab().without_waits_of(5).visit(), []
    tab.follow("Settings")
    tab.page.route("**/tokens", held.append)
    sign_in(tab, ann.link_code())
    tab.until(lambda: held)
    tab.page.go_back()
    tab.button(OFFER).wait_for()
    held[0].continue_()
    tab.sees("Ann", "header")
    expect(tab.button(OFFER)).to_be_hidden()


@pytest.mark.parametrize(
    ("control", "verb", "outcome", "ended"),
    [
        ("Delete my player", "Delete", "Your player has been deleted.", [True, True]),
        ("Sign out here", "Sign out", "signed out", [True, False]),
        ("Sign out others", "Sign them out", "other devices", [False, True]),
    ],
)
def test_back_while_offline_drops_nothing_confirmed(
    new_tab, server, ann, control, verb, outcome, ended
):
    code = ok(ann.post("/players/me/recovery-code"), 201)["code"]
    phone = Player(server.http, ok(server.visitor.post("/tokens", {"code": code}), 201))
    tab = new_tab(ann).visit()
    tab.follow("Settings")
    tab.press(control)
    tab.dialog.wait_for()
    tab.context.set_offline(True)
    tab.confirm(verb)
    expect(tab.banner).to_be_visible()
    tab.page.go_back()
    expect(tab.button(control)).to_be_hidden()
    tab.context.set_offline(False)
    tab.sees(outcome, "#toast")
    assert [device.get("/players/me").status_code == 401 for device in (ann, phone)] == ended


def test_signing_out_is_not_asked_again_on_the_next_screen(new_tab, ann):
    tab, held = new_tab(ann).without_waits_of(5).visit(), []
    tab.follow("Settings")
    tab.press("Sign out here")
    tab.dialog.wait_for()
    ok(ann.post("/players/me/recovery-code"), 201)
    tab.page.route("**/players/me", held.append, times=1)
    tab.confirm("Sign out")
    tab.until(lambda: held)
    tab.page.go_back()
    tab.button("Play online").wait_for()
    with tab.page.expect_request_finished(lambda request: request == held[0].request):
        held[0].continue_()
    # Nothing marks the moment at which the page has chosen not to ask.
    tab.page.wait_for_timeout(500)
    assert tab.dialog.count() == 0
    assert ok(ann.get("/players/me"))["name"] == "Ann"


def test_a_linked_device_says_only_what_is_so_of_the_recovery_code(new_tab, server, ann):
    tab = new_tab().visit("/#/settings")
    sign_in(tab, ann.link_code())
    tab.sees("Welcome back, Ann", "#toast")
    tab.follow("Settings")
    tab.sees("You are signed in on 2 devices.")
    tab.press("Sign out here")
    tab.sees("You have no recovery code.", "dialog")
    tab.confirm("Cancel")

    code = ok(ann.post("/players/me/recovery-code"), 201)["code"]
    tab.press("Sign out others")
    tab.sees("Your recovery code stops working", "dialog")
    tab.confirm("Cancel")
    ok(server.visitor.post("/tokens", {"code": code}), 201)
    tab.come_back()
    tab.sees("You are signed in on 3 devices.")
    expect(tab.button("Replace my recovery code")).to_be_visible()


def test_a_device_that_switches_player_is_no_longer_the_first_ones(new_tab, ann, ben):
    tab = new_tab(ann).visit("/#/settings")
    tab.enter(BOX, ben.link_code())
    tab.press("Sign in")
    tab.sees("Ann would be lost for good", "dialog")
    with tab.page.expect_response("**/tokens/current"):
        tab.confirm("Switch")
    tab.sees("Ben", "header")
    assert refused(ann.get("/players/me")) == (401, "not_authenticated")


@pytest.mark.parametrize("banned", [False, True])
def test_a_player_takes_their_data_and_leaves(new_tab, deployment, ann, banned):
    game, tab, player_id = ann.resign(ann.create()), new_tab(ann), ann.id.replace("-", "")
    if banned:
        deployment.sql("UPDATE games_player SET banned_at = created_at WHERE id = %s", player_id)
    tab.visit("/#/settings").sees("You have been banned" if banned else "Devices")
    with tab.page.expect_download() as download:
        tab.press("Download my data")
    expect(tab.button("Download my data")).not_to_have_attribute("aria-busy", "true")
    data = json.loads(Path(download.value.path()).read_text())
    assert (data["player"]["id"], [each["id"] for each in data["games"]]) == (ann.id, [game["id"]])
    tab.press("Delete my player")
    tab.confirm("Delete")
    tab.sees("Your player has been deleted", "#toast")
    expect(tab.button("Play")).to_be_visible()
    assert refused(ann.get("/players/me")) == (401, "not_authenticated")
