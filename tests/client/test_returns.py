"""A screen that the player comes back to shows what has happened meanwhile."""

from tests.client.tab import establish, restart_at, serve_at
from tests.support.clients import ok


def test_settings_catch_up_and_keep_what_is_being_typed(new_tab, ann, ben):
    tab = new_tab(ann).visit("/#/settings")
    tab.sees("You have blocked nobody")
    tab.enter("Your name", "Annie")
    ann.beat(ben)
    ann.block(ben)
    tab.come_back()
    tab.sees("Recent games")
    tab.sees("Ben", ".rows.roomy")
    assert tab.page.get_by_label("Your name", exact=True).input_value() == "Annie"


def test_the_ratings_catch_up(new_tab, deployment, ann):
    tab = new_tab(ann).visit("/#/ratings")
    tab.sees("Provisional")
    establish(deployment, ann, 1621)
    tab.come_back()
    tab.sees("1621", ".banner")


def test_a_members_new_score_closes_no_dialog(new_tab, ann, ben):
    league = ben.join_league(ann.found())
    tab = new_tab(ann).visit(f"/#/leagues/{league['id']}")
    tab.press("Rename")
    ben.resign(ben.attempt())
    tab.come_back()
    tab.sees("1Ben10", ".board")
    tab.enter("League name", "Day Shift")
    tab.press("Save")
    tab.sees("Day Shift", "h1")


def test_an_invitation_to_a_league_goes_with_its_link(new_tab, ann, ben):
    league = ann.found()
    tab = new_tab(ben).visit(league["url"])
    tab.sees("1 member")
    ok(ann.post(f"/leagues/{league['id']}/code"))
    tab.come_back()
    tab.sees("No league has that code")


def test_a_days_board_follows_a_rename_and_the_close(new_tab, new_sqlite):
    with new_sqlite() as deployment:
        server = serve_at(deployment, 14, 12)
        ben = server.player("Ben")
        ben.resign(ben.attempt())
        server = restart_at(deployment, server, 15, 0, 30)
        ben = ben.at(server)
        tab = new_tab(ben, via=server).visit("/#/daily/2024-03-14")
        tab.sees("The board so far")
        ben.patch("/players/me", {"name": "Benedict"})
        tab.come_back()
        tab.sees("Benedict", ".board")

        restart_at(deployment, server, 15, 1, 30)
        tab.sees("Final board")


def test_a_board_catches_up_on_the_rows_that_the_player_has_moved_to(new_tab, server, deployment):
    players = [server.player(f"Rated {number}") for number in range(22)]
    for place, player in enumerate(players):
        establish(deployment, player, 1200 - place)
    tab = new_tab().visit("/#/ratings")
    tab.press("Show more")
    tab.sees("Rated 21", ".board")
    players[21].patch("/players/me", {"name": "Renamed"})
    tab.come_back()
    tab.sees("Renamed", ".board")


def test_signing_out_asks_again_once_the_way_back_has_gone(new_tab, ann):
    ok(ann.post("/players/me/recovery-code"), 201)
    tab = new_tab(ann).visit("/#/settings")
    tab.press("Sign out here")
    tab.sees("you will need your recovery code", "dialog")
    ann.delete("/tokens/others")
    tab.confirm("Sign out")
    tab.sees("Ann would be lost for good", "dialog")
    assert ok(ann.get("/players/me"))["name"] == "Ann"


def test_a_challenge_has_the_terms_that_its_own_tab_shows(new_tab, ann, ben):
    ann.beat(ben)
    tab = new_tab(ann).visit("/#/rivals")
    tab.sees("Classic", ".terms summary")
    other = tab.beside().visit("/#/rivals")
    other.page.locator(".terms summary").click()
    other.page.get_by_role("combobox", name="Rules").select_option("zhai")
    other.sees("Zhai", ".terms summary")
    tab.press("Challenge Ben")
    assert tab.game["preset"] == "classic"
