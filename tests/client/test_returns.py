"""A screen that the player comes back to shows what has happened meanwhile."""

import datetime as dt

from tests.client.tab import establish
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


def test_an_invitation_to_a_league_goes_with_its_link(new_tab, ann, ben):
    league = ann.found()
    tab = new_tab(ben).visit(league["url"])
    tab.sees("1 member")
    ok(ann.post(f"/leagues/{league['id']}/code"))
    tab.come_back()
    tab.sees("No league has that code")


def test_a_days_board_follows_a_rename_and_the_close(new_tab, new_sqlite):
    with new_sqlite() as deployment:

        def serve_at(*moment, **options):
            deployment.set_clock(dt.datetime(2024, 3, *moment, tzinfo=dt.UTC))
            return deployment.serve(**options)

        server = serve_at(14, 12)
        ben = server.player("Ben")
        ben.resign(ben.attempt())
        server.terminate()
        server = serve_at(15, 0, 30)
        ben = ben.at(server)
        tab = new_tab(ben, via=server).visit("/#/daily/2024-03-14")
        tab.sees("The board so far")
        ben.patch("/players/me", {"name": "Benedict"})
        tab.come_back()
        tab.sees("Benedict", ".board")

        server.terminate()
        serve_at(15, 1, 30, port=server.port)
        tab.sees("Final board")
