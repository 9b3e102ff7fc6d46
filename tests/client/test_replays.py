"""The end of a game, its link, and the replay that anyone may step through."""

import random
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from games.engine.presets import PRESETS
from tests.client.devices import SHORT_PHONE
from tests.client.tab import lose_the_answer, make_due, two_at_a_table
from tests.support.clients import ok, on_turn

# What is on the screen at each step, from here to the last.
WALK = """async () => {
    const next = document.querySelector("[aria-keyshortcuts=ArrowRight]");
    const faces = (seat, dice) =>
        [...seat.querySelectorAll(`.stage ${dice}`)].map((die) => Number(die.dataset.face));
    const steps = [];
    for (;;) {
        const seats = [...document.querySelectorAll(".seat")];
        const marked = document.querySelector(".bubble.fresh .mask")?.closest(".seat");
        steps.push({
            words: document.querySelector(".verdict").textContent,
            cups: seats.map((seat) => faces(seat, ".die")),
            lit: seats.map((seat) => faces(seat, ".match").length),
            worth: seats.map((seat) => seat.querySelector(".worth")?.textContent),
            bluffer: marked ? Number(marked.dataset.seat) : null,
            fate: document.querySelector(".fate")?.dataset.part,
        });
        if (next.ariaDisabled === "true") return steps;
        next.click();
        await new Promise(queueMicrotask);
        await new Promise(queueMicrotask);
    }
}"""
# A timer can fire after the address has changed, and before the page is told so.
LEAVE_AS_A_STEP_RESTS = """() => {
    const [wait, timers] = [setTimeout, []];
    window.setTimeout = (then) => timers.push(then);
    document.querySelector("[aria-keyshortcuts=ArrowRight]").click();
    window.setTimeout = wait;
    location.hash = "#/ratings";
    for (const fire of timers) fire();
}"""
BARS = """(rows) => rows.map((row) => Object.fromEntries(
    [...row.querySelectorAll("[data-part]")].map((it) => [it.dataset.part, +it.textContent])
))"""


def link_to(player, game):
    return ok(player.post(f"/games/{game['id']}/replay"), 201)


def summary_of(player, game):
    return ok(player.get(f"/games/{game['id']}/summary"))


def as_bars(play):
    return +Counter(
        true=play["bids"] - play["bluffs"],
        away=play["bluffs"] - play["bluffs_caught"],
        caught=play["bluffs_caught"],
        right=play["right_calls"],
        wrong=play["calls"] - play["right_calls"],
    )


def bars_in(tab, rows=".seat-plays li"):
    tab.page.locator(rows).first.wait_for()
    return tab.page.locator(rows).evaluate_all(BARS)


def is_step(event):
    unshown = ("seat_joined", "opening_roll", "rematch")
    return event["type"] not in unshown and event.get("resigned", True)


def bid(player, game, count, face):
    return ok(player.send(player.game(game), "bids", {"count": count, "face": face}))["game"]


@pytest.fixture
def bluffed(ann, ben):
    """Ann and Ben bid nine and ten 6s, which no deal will hold, and the opener calls and wins."""
    opener, other, game = two_at_a_table(ann, ben, preset="no-wilds")
    bid(opener, game, 9, 6)
    bid(other, game, 10, 6)
    ok(opener.send(opener.game(game), "calls", {"type": "liar"}))
    other.resign(game)
    names = {ann: "Ann", ben: "Ben"}
    return opener, other, game, (names[opener], names[other])


def test_every_preset_shows_the_real_dice_and_marks_what_the_summary_counts(new_tab, ann):
    tab, rng = new_tab(), random.Random(25)
    for preset in PRESETS:
        bots = ["normal"] * (1 if preset == "poker-duel" else 2)
        game = ann.play_out(ann.create(preset=preset, bots=bots), rng)
        link, seats = link_to(ann, game), summary_of(ann, game)["seats"]
        replay = ok(ann.get(f"/replays/{link['code']}"))
        backing = {row["seq"]: row["backing"] for row in replay["bids"]}
        tab.visit(link["url"]).page.locator(".replay").wait_for()
        steps = tab.page.evaluate(WALK)

        for step, event in zip(steps, filter(is_step, replay["events"]), strict=True):
            assert not re.search(r"undefined|null|NaN|\w\.\w+\.\w|^$", step["words"]), preset
            if event["type"] == "round_started":
                assert step["cups"] == event["cups"], preset
            for hand in event.get("hands", ()):
                assert step["cups"][hand["seat"]] == hand["dice"], preset
            if preset == "one-set":
                assert sum(map(len, step["cups"])) == 5
            if counts := backing.get(event["seq"]):
                shown = zip(step["lit"], step["worth"], strict=True)
                assert [int(worth[1:]) if worth else lit for lit, worth in shown] == counts, preset

        marks = Counter((step["bluffer"], step["fate"]) for step in steps if step["fate"])
        counted = [as_bars(seat) for seat in seats]
        fates = [(seat, fate) for seat in range(len(seats)) for fate in ("away", "caught")]
        assert marks == Counter({(seat, fate): counted[seat][fate] for seat, fate in fates}), preset
        assert tab.page.locator(".timeline [data-part]").count() == marks.total()
        assert bars_in(tab) == counted, preset


def test_the_end_of_a_game_names_who_bluffed_got_away_and_called_well(new_tab, bluffed):
    opener, _, game, (_, other) = bluffed
    tab = new_tab(opener, viewport=SHORT_PHONE).sit(game)
    tab.press("Bluffs and replay")
    expect(tab.page.locator(".honours")).to_be_in_viewport(ratio=1)
    tab.sees(re.compile(f"(You and {other}|{other} and You)1 of 1 bid"), "[data-honour=bluffed]")
    tab.sees("You1 of 1 bluff", "[data-honour=away]")
    tab.sees("You1 of 1 call", "[data-honour=called]")
    assert bars_in(tab) == [as_bars(seat) for seat in summary_of(opener, game)["seats"]]


def test_a_link_is_shared_and_any_player_withdraws_it(new_tab, bluffed):
    opener, other, game, _ = bluffed
    own, others = new_tab(opener).sit(game), new_tab(other).sit(game)
    others.button("Share the replay").wait_for()
    own.page.route("**/replay", lose_the_answer, times=1)
    own.press("Share the replay")
    own.press("Copy link")
    first = own.clipboard
    own.press("Close")
    visitor = new_tab().visit(first)
    visitor.sees("Round 1")
    assert visitor.page.evaluate("localStorage['liarsdice.token']") is None

    others.come_back()
    others.press("Withdraw the link")
    others.confirm("Withdraw")
    expect(others.button("Withdraw the link")).to_be_hidden()
    visitor.come_back()
    visitor.sees("a player may have withdrawn it")

    own.press("Share the replay")
    expect(own.dialog.locator(".link")).not_to_have_text(first)
    own.follow("Watch it")
    own.sees("Round 1", ".replay")
    own.page.go_back()
    own.sees("You win!")


def test_an_open_days_game_says_what_is_not_known_and_why_it_has_no_replay(new_tab, ann):
    game = ann.resign(ann.attempt())
    assert not summary_of(ann, game)["complete"]
    tab = new_tab(ann).sit(game)
    tab.sees("Some dice are still secret", ".summary")
    expect(tab.page.locator(".summary")).not_to_contain_text(re.compile("Nobody|True bids"))
    expect(tab.button("Share the replay")).to_be_hidden()
    tab.sees(ann.post(f"/games/{game['id']}/replay").json()["detail"], ".summary")


def test_keys_and_taps_step_both_ways_and_a_reload_keeps_the_place(new_tab, bluffed):
    player, _, game, (opener, other) = bluffed
    url = link_to(player, game)["url"]
    tab = new_tab(settling=True).visit(url)
    tab.sees("Round 1", ".verdict")
    for key, words in [
        ("ArrowLeft", "Round 1"),
        ("ArrowRight", f"{opener} bids nine 6s.A bluff, not caught."),
        ("b", f"{other} bids ten 6s.A bluff, caught."),
        ("n", "Round 2"),
        ("ArrowLeft", f"{other} loses a die"),
        ("p", "Round 1"),
        ("n", "Round 2"),
        ("n", f"{opener} wins!"),
        ("ArrowLeft", f"{other} resigned."),
    ]:
        tab.page.keyboard.press(key)
        tab.sees(words, ".verdict")
    tab.page.get_by_role("slider").fill("0")
    # Playwright scrolls while a button settles, and may tap before the page has seen it move.
    tab.page.wait_for_function("() => !document.getAnimations().length")
    tab.button("Next move").dblclick()
    tab.page.wait_for_url(f"{url}/3")
    tab.page.reload()
    tab.sees(f"{other} bids ten 6s.", ".verdict")
    tab.page.go_back()
    assert tab.page.url == "about:blank"


def test_leaving_as_a_step_reaches_the_address_is_not_undone(new_tab, bluffed):
    player, _, game, _ = bluffed
    tab = new_tab().visit(link_to(player, game)["url"])
    tab.sees("Round 1", ".verdict")
    tab.page.evaluate(LEAVE_AS_A_STEP_RESTS)
    tab.sees("Ratings", "main h1")


def test_a_link_survives_a_chat_app_and_a_dead_token(new_tab, server, bluffed):
    player, _, game, (opener, _) = bluffed
    link, tab = link_to(player, game), new_tab()
    url = link["url"]
    for address, words in [
        (f"{url}).", "Round 1"),
        (f"{url}/2?utm_source=chat", "nine 6s"),
        (f"{url.lower()}。", "Round 1"),
        (f"{url}/999!", f"{opener} wins!"),
        (f"{url}/0", "Round 1"),
    ]:
        tab.visit(address).sees(words, ".verdict")
    tab.page.evaluate("""localStorage["liarsdice.token"] = '"ld_revoked"'""")
    tab.page.reload()
    tab.sees("Round 1", ".verdict")


def test_timeouts_resignations_and_an_erased_player(new_tab, deployment, server, ann, ben):
    people = [ann, ben, server.player("Cy")]
    game = ann.create(open_seats=2)
    for guest in people[1:]:
        game = guest.join(game)
    make_due(deployment, ann, game)
    mover, view = on_turn(people, game)
    mover.move(view)
    ben.resign(game)
    assert people[2].delete("/players/me").status_code == 204
    tab = new_tab().visit(link_to(ann, game)["url"])
    tab.page.locator(".replay").wait_for()
    steps = tab.page.evaluate(WALK)
    story = " ".join(step["words"] for step in steps)
    assert re.search("runs out of time.*Ben resigned.*former player was removed.*Ann wins", story)
    assert "Cy" not in story
    tab.sees("made for a player whose time ran out", ".summary")
    assert [bool(cup) for cup in steps[-1]["cups"]] == [True, False, False]
