"""The main tasks, in a browser, against a real server on PostgreSQL."""

import datetime as dt

import pytest
from playwright.sync_api import expect

from tests.support.apps import AppServer
from tests.support.browser import chromium
from tests.support.clients import ok, refused
from tests.support.deployment import Deployment
from tests.support.programs import PATIENCE

PASSWORD = "a long enough password"
# At a table of two with one die each, both roll a 6 and seat 0 opens.
TWO_SIXES = bytes([213]) * 32
# Links and cells of one word that take more than one line.
BROKEN_WORDS = """
[...document.querySelectorAll("table:not(.facts) :is(td, th, a)")].filter(cell => {
    const range = document.createRange();
    range.selectNodeContents(cell);
    const oneWord = !cell.children.length && !/\\s/.test(cell.textContent);
    return oneWord && range.getClientRects().length > 1;
}).map(cell => cell.textContent)"""
CELLS_OUT_OF_SIGHT = """
[...document.querySelectorAll(":is(#result_list, #change-history, .log) :is(td, th)")]
    .filter(cell => cell.getBoundingClientRect().right > innerWidth)
    .map(cell => cell.textContent)"""
HOLD_ANIMATIONS = """
addEventListener("animationstart", ({ target }) => {
    for (const each of target.getAnimations()) {
        each.pause();
        each.currentTime = 300;
    }
})"""
# Both clicks come before any answer can, however slow this machine is.
SENT_BY_TWO_CLICKS = """button => {
    let sent = 0;
    addEventListener("submit", event => { sent += !event.defaultPrevented; });
    button.click();
    button.click();
    return sent;
}"""


@pytest.fixture(scope="module")
def deployment(tmp_path_factory, postgres, migrated_postgres):
    folder = tmp_path_factory.mktemp("admin")
    with Deployment(folder, DATABASE_URL=postgres.new_database(migrated_postgres)) as deployment:
        # At noon, so that no day turns under a test.
        deployment.set_clock(dt.datetime.now(dt.UTC).replace(hour=12))
        yield deployment


@pytest.fixture(scope="module")
def server(deployment):
    server = deployment.serve()
    command = ["createsuperuser", "--noinput", "--username", "olive", "--email", "o@dice.test"]
    made = deployment.run(*command, DJANGO_SUPERUSER_PASSWORD=PASSWORD)
    assert made.returncode == 0, made.stderr
    return server


@pytest.fixture(scope="module")
def log_in(server):
    expect.set_options(timeout=1000 * PATIENCE)
    with chromium() as browser:

        def page_of(username):
            page = browser.new_page(base_url=server.url)
            page.goto("/admin/")
            page.get_by_label("Username").fill(username)
            page.get_by_label("Password").fill(PASSWORD)
            press(page, "Log in")
            expect(page.get_by_role("heading", name="Overview")).to_be_visible()
            return page

        yield page_of


@pytest.fixture(scope="module")
def operator(log_in):
    return log_in("olive")


@pytest.fixture(scope="module")
def moderator(log_in, operator):
    operator.goto("/admin/auth/user/add/")
    operator.get_by_label("Username").fill("mona")
    operator.get_by_label("Password:").fill(PASSWORD)
    operator.get_by_label("Password confirmation").fill(PASSWORD)
    operator.get_by_label("Staff status").check()
    operator.get_by_role("checkbox", name="Moderators").check()
    press(operator, "Save")
    expect_message(operator, "added successfully")
    return log_in("mona")


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    with page.expect_navigation():
        page.locator("#content").get_by_role("link", name=name, exact=True).first.click()


def expect_message(page, text):
    expect(page.locator(".messagelist")).to_contain_text(text)


def test_a_moderator_removes_a_result_and_the_ranks_close_up(deployment, server, moderator):
    def ranks():
        board = ok(server.visitor.get("/daily/today/leaderboard"))
        return [(entry["rank"], entry["name"]) for entry in board["results"]]

    ok(server.visitor.get("/daily/today"))
    deal = '{"game": "standard", "dice": 1}', '["easy"]', TWO_SIXES
    deployment.sql("UPDATE daily_day SET rules = %s, bots = %s, seed = %s", *deal)
    alice, bob = server.player("Alice"), server.player("Bob")
    bob.resign(bob.attempt())
    game = ok(alice.send(alice.attempt(), "bids", {"count": 2, "face": 6}))["game"]
    assert ranks() == [(1, "Alice"), (2, "Bob")]

    moderator.goto("/admin/")
    follow(moderator, "Days")
    follow(moderator, game["daily"]["date"])
    follow(moderator, "Alice")
    expect(moderator.get_by_role("row", name="Shared address")).to_contain_text("Yes")
    follow(moderator, game["id"])
    expect(moderator.locator(".log")).to_contain_text("Alice bids two 6s.")
    moderator.go_back()

    follow(moderator, "Disqualify")
    moderator.get_by_label("Reason").fill("Scouted the deal")
    press(moderator, "Disqualify")
    expect_message(moderator, "Disqualified: Alice on")
    assert ranks() == [(1, "Bob")]

    follow(moderator, "Restore")
    moderator.get_by_label("Reason").fill("They share a house")
    press(moderator, "Restore")
    assert ranks() == [(1, "Alice"), (2, "Bob")]

    moderator.goto("/admin/")
    follow(moderator, "Log entries")
    expect(moderator.get_by_role("row", name="Scouted the deal")).to_contain_text("mona")


def test_a_moderator_finds_bans_and_renames_a_player(server, moderator):
    pest = server.player("Pest Control")
    pest.create()
    moderator.goto("/admin/games/player/")
    moderator.locator("#searchbar").fill("pest")
    press(moderator, "Search")
    moderator.get_by_role("checkbox", name="Pest Control").check()
    moderator.get_by_label("Action:").select_option(label="Ban")
    press(moderator, "Go")
    press(moderator, "Ban")
    assert refused(pest.get("/players/me")) == (403, "banned")

    follow(moderator, "Pest Control")
    follow(moderator, "Their games")
    follow(moderator, "Pest Control")
    for action in ("Unban", "Reset name"):
        follow(moderator, action)
        press(moderator, action)
    assert ok(pest.get("/players/me"))["name"] != "Pest Control"

    moderator.goto("/admin/games/blockedword/add/")
    moderator.get_by_label("Word").fill("Pest")
    press(moderator, "Save")
    assert refused(pest.patch("/players/me", {"name": "Pest Control"})) == (400, "invalid")


def test_a_moderator_deals_with_a_report_in_one_step_on_a_phone(server, moderator):
    alice, pest = server.player("Alice"), server.player("Wolfeschlegelsteinhausen")
    day = pest.resign(pest.attempt())["daily"]["date"]
    game, _ = alice.match(seats=2), pest.match(seats=2)
    alice.post("/reports", {"player_id": pest.id, "reason": "name", "game_id": game["id"]})
    moderator.set_viewport_size({"width": 360, "height": 740})
    for path in (f"daily/day/{day}/change/", "", "games/case/"):
        moderator.goto(f"/admin/{path}")
        assert moderator.evaluate("document.documentElement.scrollWidth") == 360
        assert moderator.evaluate(BROKEN_WORDS) == []

    with moderator.expect_navigation():
        moderator.get_by_role("button", name="Reset name").dblclick()
    expect(moderator.locator("#content")).to_contain_text("No reports found.")
    moderator.goto(f"/admin/games/player/{pest.id}/history/")
    expect(moderator.get_by_role("cell", name="Name reset")).to_have_count(1)

    loud = server.player("W" * 24)
    finished = loud.resign(loud.create())
    moderator.goto(f"/admin/games/player/ban/?id={loud.id}")
    moderator.get_by_label("Reason").fill("https://chat.test/" + "w" * 60)
    press(moderator, "Ban")
    logs = [f"games/game/{finished['id']}/change", f"games/player/{loud.id}/history"]
    for path in (*logs, "games/game", "daily/day", "daily/attempt", "admin/logentry"):
        moderator.goto(f"/admin/{path}/")
        assert moderator.evaluate(CELLS_OUT_OF_SIGHT) == [], path
    expect(moderator.locator(".field-what").first).to_have_attribute("data-heading", "What")
    moderator.set_viewport_size({"width": 1280, "height": 720})


@pytest.fixture
def reported(deployment, server):
    """Reports players of these names, who are then the whole queue."""

    def report(*names, reasons=("name",)):
        deployment.sql("UPDATE games_case SET closed_at = now() WHERE closed_at IS NULL")
        reporter, players = server.player("M" * 24), [server.player(name) for name in names]
        for player in players:
            game = player.join(reporter.create(open_seats=1))
            player.post(f"/games/{game['id']}/reactions", {"reaction": "hurry"})
            for reason in reasons:
                body = {"player_id": player.id, "reason": reason, "game_id": game["id"]}
                assert reporter.post("/reports", body).status_code == 204
        return players

    return report


def banned(*players):
    return [player.get("/players/me").status_code == 403 for player in players]


def test_a_slow_double_click_back_and_a_reload_ban_one_player(log_in, reported):
    players = reported("Lout 1", "Lout 2", "Lout 3", "Lout 4")
    moderator = log_in("olive")
    moderator.goto("/admin/games/case/")
    buttons = moderator.get_by_role("button", name="Ban")
    # However slow this machine is, the second click comes while the next page is 300 ms old.
    moderator.add_init_script(HOLD_ANIMATIONS)
    with moderator.expect_navigation():
        buttons.first.click()
    expect_message(moderator, "Banned: Lout 1")
    box = buttons.first.bounding_box()
    moderator.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    moderator.reload()
    moderator.go_back()
    moderator.reload()
    expect(buttons).to_have_count(3)
    assert banned(*players) == [True, False, False, False]


def test_back_puts_no_old_entry_over_what_is_now_true(log_in, operator):
    def save(page, level):
        page.goto("/admin/daily/dailysettings/")
        page.get_by_label("Seat 1").select_option(level)
        press(page, "Save")

    other = log_in("olive")
    save(operator, "easy")
    save(other, "master")
    operator.go_back()
    expect(operator.get_by_label("Seat 1")).to_have_value("master")


def test_back_leaves_no_row_ticked(moderator, reported):
    reported("Boor 1", "Boor 2")
    moderator.goto("/admin/games/case/")
    moderator.locator(".action-select").first.check()
    moderator.goto("/admin/")
    moderator.go_back()
    expect(moderator.locator(".action-select").first).not_to_be_checked()


def test_back_from_a_bulk_delete_leads_to_the_list(operator):
    operator.goto("/admin/games/blockedword/add/")
    operator.get_by_label("Word").fill("scallywag")
    press(operator, "Save")
    operator.goto("/admin/games/blockedword/?q=scallywag")
    operator.locator(".action-select").check()
    operator.get_by_label("Action:").select_option("delete_selected")
    press(operator, "Go")
    press(operator, "Yes, I’m sure")
    expect_message(operator, "Successfully deleted 1 blocked word")
    operator.go_back()
    expect(operator.locator(".paginator")).to_contain_text("0 blocked words")


def test_a_double_click_sends_a_form_once_and_is_told_what_it_did(server, operator):
    operator.goto(f"/admin/games/player/erase/?id={server.player().id}")
    assert operator.get_by_role("button", name="Erase").evaluate(SENT_BY_TWO_CLICKS) == 1
    expect_message(operator, "Erased: ")


def test_a_page_left_open_does_not_reset_a_name_that_it_never_showed(moderator, reported):
    (pest,) = reported("Rude Word", reasons=["name", "cheating"])
    moderator.goto("/admin/games/case/")
    pest.patch("/players/me", {"name": "Reformed"})
    press(moderator, "Reset name")
    expect(moderator.locator(".messagelist .warning")).to_contain_text("Reformed")
    expect(moderator.get_by_role("row", name="Reformed")).to_contain_text("Reported as Rude Word")
    assert ok(pest.get("/players/me"))["name"] == "Reformed"


@pytest.mark.parametrize("width", [360, 1024, 1280])
def test_the_widest_names_push_nothing_off_the_screen(moderator, reported, width):
    pest, *_ = reported(
        "W" * 24,
        "\N{CUNEIFORM SIGN LUGAL OPPOSING LUGAL}" * 24,
        "\ufdfd" * 24,
        reasons=["name", "stalling"],
    )
    pest.patch("/players/me", {"name": "W" * 23 + "M"})
    pest.found("W" * 24)
    moderator.set_viewport_size({"width": width, "height": 560})
    moderator.goto("/admin/games/case/")
    assert moderator.locator(".results").evaluate("list => list.scrollWidth <= list.clientWidth")
    case = moderator.locator(".field-reported a").first.get_attribute("href")
    player = f"/admin/games/player/{pest.id}/change/"
    lists = [
        f"/admin/{each}/" for each in ("games/player", "games/game", "daily/league", "games/case")
    ]
    for path in (case, player, f"/admin/games/player/ban/?id={pest.id}", *lists):
        moderator.goto(path)
        assert moderator.evaluate("document.documentElement.scrollWidth") == width, path
    moderator.set_viewport_size({"width": 1280, "height": 720})


def test_an_operator_makes_a_preset_and_deals_the_daily_game_from_it(server, operator):
    dice, counters = (operator.get_by_label(name, exact=True) for name in ("Dice:", "Counters:"))
    operator.goto("/admin/games/preset/add/")
    operator.get_by_label("Name").press_sequentially("House Rules")
    expect(counters).to_be_hidden()
    operator.get_by_role("radio", name="One set").check()
    expect(counters).to_be_visible()
    expect(dice).to_be_hidden()

    operator.get_by_role("radio", name="Standard").check()
    dice.select_option("3")
    operator.get_by_role("radio", name="Dudo").check()
    operator.get_by_role("radio", name="Loose").check()
    press(operator, "Save")
    expect(operator.locator(".errorlist")).to_contain_text("circle for ever")
    operator.get_by_role("radio", name="Strict").check()
    press(operator, "Save")
    rules = server.player().create(preset="house-rules")["rules"]
    assert (rules["dice"], rules["ladder"], rules["ones"]) == (3, "strict", "dudo")

    follow(operator, "House Rules")
    follow(operator, "Rule sheet")
    expect(operator.get_by_role("heading", level=1)).to_contain_text("House Rules")

    operator.goto("/admin/")
    follow(operator, "Daily settings")
    operator.get_by_label("Preset:").select_option(label="House Rules")
    operator.get_by_label("Seat 4").select_option(label="Easy")
    press(operator, "Save")
    expect_message(operator, "changed successfully")
    expect(operator.get_by_label("Seat 4")).to_have_value("easy")
    assert ok(server.visitor.get("/daily/today"))["rules"]["ladder"] == "common"


def test_an_operator_makes_an_app_and_replaces_its_key(operator, server):
    operator.goto("/admin/games/app/add/")
    operator.get_by_label("Name").fill("Chat bot")
    press(operator, "Save")
    old = AppServer(server.http, operator.get_by_text("ldk_").inner_text())
    dora = old.sign_in("dora", 201)

    operator.get_by_role("link", name="Done").click()
    operator.get_by_role("link", name="Replace key").click()
    press(operator, "Replace key")
    new = AppServer(server.http, operator.get_by_text("ldk_").inner_text())
    assert refused(old.ask("dora")) == (401, "not_authenticated")
    assert new.sign_in("dora", 200).id == dora.id
