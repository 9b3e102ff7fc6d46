"""Every screen, in both themes, on a 360 px phone."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.client.tab import establish, game_where, hold_open, opening, raising
from tests.support.clients import ok

AXE_SCRIPT = Axe().axe_script
VIOLATIONS = """async (rules) => {
    const { violations } = await axe.run({ resultTypes: ["violations"], ...rules });
    return violations.flatMap(({ help, nodes }) => nodes.map(({ html }) => `${help}: ${html}`));
}"""
# Nothing but colour differs between the themes.
RULES = {"light": {}, "dark": {"runOnly": ["color-contrast", "link-in-text-block"]}}


def audit(tab, landmark):
    tab.page.locator(landmark).wait_for()
    assert tab.page.evaluate("document.documentElement.scrollWidth") <= 360, landmark
    # Loading axe takes far longer than running it, so each page loads it once.
    if not tab.page.evaluate("'axe' in window"):
        tab.page.evaluate(AXE_SCRIPT)
    for theme, rules in RULES.items():
        tab.page.emulate_media(color_scheme=theme)
        assert tab.page.evaluate(VIOLATIONS, rules) == [], f"{landmark}, {theme}"


def audit_dialog(tab, button):
    tab.press(button)
    audit(tab, "dialog[open]")
    tab.press("Close")


@pytest.fixture
def wide(server):
    """A player with the widest name allowed."""
    return server.player("W" * 24)


def test_the_screens_around_the_table(new_tab, wide):
    wide.create()
    tab = new_tab(wide)
    audit(tab.visit("/#/daily"), ".lineup")
    wide.resign(wide.attempt())
    audit(tab.visit("/#/"), ".home")
    audit(tab.visit("/#/daily"), ".share")
    league = tab.player.found()
    audit(tab.visit(f"/#/leagues/{league['id']}"), ".league .board")
    audit(tab.visit("/#/friends"), "text=Open a table")
    audit(tab.visit("/#/nowhere"), ".spill")
    audit(tab.visit("/#/settings"), "text=Recent games")
    audit_dialog(tab, "Get a link code")
    audit_dialog(tab, "Sign out here")
    tab.press("Get a recovery code")
    audit(tab, "dialog[open]")


def test_the_standard_game_with_six_seats(new_tab, wide):
    rules = {"exact_call": True, "show_and_reroll": True}
    game = game_where(wide, raising, rules=rules, bots=["normal"] * 5)
    tab = new_tab(wide).sit(game)
    audit(tab, ".turn")
    audit_dialog(tab, "Hint")
    audit_dialog(tab, "Keys")
    tab.press("Show dice")
    audit(tab, ".show-options")
    tab.press("Back")
    tab.press("Liar!")
    audit(tab, ".verdict")
    tab.press("Resign")
    audit(tab, "dialog[open]")
    tab.confirm("Resign")
    audit(tab, ".scores")
    audit_dialog(tab, "Review my moves")
    audit_dialog(tab, "Check the dice")
    tab.press("Share the replay")
    tab.follow("Watch it")
    tab.press("Next move")
    audit(tab, ".replay")


def test_poker(new_tab, wide):
    tab = new_tab(wide).sit(game_where(wide, opening, preset="one-set"))
    tab.page.get_by_role("combobox", name="Hand").select_option("two_pair")
    audit(tab, ".face-rows")
    tab.sit(game_where(wide, raising, preset="poker-duel")).press("Reroll")
    audit(tab, "text=Choose the dice")


def test_friends(new_tab, wide, ben):
    game = wide.create(open_seats=5)
    host, watcher = new_tab(wide).sit(game), new_tab().visit(game["invite"]["url"])
    audit(watcher, "form")
    ben.join(game)
    host.sees("Ben", ".lineup")
    audit(host, ".lineup .person")
    ok(wide.post(f"/games/{game['id']}/start"))
    watcher.sees("You are watching")
    watcher.context.set_offline(True)
    audit(watcher, "#connection:not(:empty)")


def test_strangers(new_tab, server, deployment, wide):
    rival = server.player("M" * 24)
    establish(deployment, rival, 1600)
    tab = new_tab(wide)
    audit(tab.visit("/#/ratings"), ".board")
    game = ok(wide.post("/matches", {"seats": 2}), 201)["game"]
    hold_open(deployment, game)
    audit(tab.sit(game), ".queue")
    rival.post("/matches", {"seats": 2})
    audit(tab, ".cloth")
    audit_dialog(tab, "React")
    tab.press(f"Options for {'M' * 24}")
    audit(tab, ".options")
    audit_dialog(tab, "Report")
    rival.resign(game)
    audit(tab, ".rating")
