"""A person at a 360 px phone."""

import copy
import datetime as dt
import json
from pathlib import Path

from playwright.sync_api import expect

from tests.client.devices import NO_LONG_WAITS
from tests.support import programs
from tests.support.clients import Player, ok, on_turn

PATIENCE = 1000 * programs.PATIENCE
MISFITS = Path(__file__).with_name("misfits.js").read_text(encoding="utf-8")
# Only on the first page, so that what the client forgets stays forgotten.
REMEMBER = """(stored) => {
    if (location.protocol !== "http:" || localStorage.length) return;
    for (const key in stored) localStorage[`liarsdice.${key}`] = JSON.stringify(stored[key]);
}"""

# A new control waits out an animation before it takes a tap. Most tests have no time for that.
NO_SETTLING = """{
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames) { return animate.call(this, frames, 0); };
}"""


class Tab:
    def __init__(
        self,
        browser,
        server,
        player=None,
        *,
        pace="instant",
        motion="reduce",
        settling=False,
        **device,
    ):
        self.server, self.errors = server, []
        stored = {"pace": pace}
        if player:
            stored |= {"token": player.token, "name": ok(player.get("/players/me"))["name"]}
        self.context = browser.new_context(
            base_url=server.url,
            reduced_motion=motion,
            permissions=["clipboard-read", "clipboard-write"],
            **{"viewport": {"width": 360, "height": 740}, **device},
        )
        if not settling:
            self.context.add_init_script(NO_SETTLING)
        self.context.add_init_script(f"({REMEMBER})({json.dumps(stored)})")
        self.context.set_default_timeout(PATIENCE)
        self.context.on("weberror", lambda error: self.errors.append(error.error.message))
        self.context.on("console", self._hear)
        self.context.on("requestfailed", self._see)
        self.page = self.context.new_page()

    def _hear(self, message):
        # The browser logs every refusal and dropped request, and many tests ask for those.
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.errors.append(message.text)

    def _see(self, request):
        """The browser can look up no host, so every request that goes outside fails."""
        if not request.url.startswith((f"{self.server.url}/", "data:")):
            self.errors.append(f"a request went outside, to {request.url}")

    def beside(self):
        """Another tab of the same browser."""
        other = copy.copy(self)
        other.page = self.context.new_page()
        return other

    def come_back(self, event="visibilitychange"):
        """A headless browser's tabs are never hidden, so the page is only told so."""
        self.page.evaluate(
            "type => document.dispatchEvent(new Event(type, {bubbles: true}))", event
        )

    def without_waits_of(self, seconds):
        """No new timer that long ever fires. The first check for news takes 5, and a toast 6."""
        script = f"({NO_LONG_WAITS})({1000 * seconds})"
        self.page.evaluate(script)
        self.page.add_init_script(script)
        return self

    def until(self, probe):
        """Routes and listeners run only during a call to the browser, so this keeps calling."""
        return programs.eventually(lambda: self.page.evaluate("true") and probe())

    def visit(self, path="/"):
        self.page.goto(path)
        return self

    def sit(self, game):
        return self.visit(f"/#/games/{game['id']}")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def follow(self, link):
        self.page.get_by_role("link", name=link).click()

    def enter(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)

    def choose(self, group, option):
        radios = self.page.get_by_role("group", name=group)
        radios.get_by_role("radio", name=option, exact=True).check()

    def confirm(self, verb):
        self.dialog.get_by_role("button", name=verb, exact=True).click()

    def sees(self, text, where="main"):
        # A dialog that has closed stays in the page for a moment, beside the next.
        where = where.replace("dialog", "dialog[open]")
        expect(self.page.locator(where)).to_contain_text(text)

    def misfits(self, width, height):
        """Whatever would be too small, cut short, covered or out of view on such a screen."""
        self.page.set_viewport_size({"width": width, "height": height})
        return self.page.evaluate(MISFITS)

    @property
    def banner(self):
        return self.page.locator("#connection")

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")

    @property
    def clipboard(self):
        self.sees("Copied", "#toast")
        return self.page.evaluate("navigator.clipboard.readText()")

    @property
    def player(self):
        """The same player, speaking to the API directly."""
        token = json.loads(self.page.evaluate("localStorage['liarsdice.token']"))
        return Player(self.server.http, {"token": token, "player": {"id": None}})

    @property
    def game(self):
        """The game on the screen, as the server has it."""
        self.page.wait_for_url("**/#/games/*")
        return self.player.game({"id": self.page.url.rpartition("/")[2]})

    def settle(self):
        """Wait until the table wants something, and say what: "turn", "reveal" or "result"."""
        self.page.locator(".turn:not([aria-busy]), .verdict").wait_for()
        if self.page.locator(".scores").count():
            return "result"
        return "turn" if self.page.locator(".turn").count() else "reveal"

    def step(self):
        """Go on from a reveal, or else call if that is open, or else raise."""
        offered = self.page.locator(".dock button:enabled").all_inner_texts()
        steps = ("Next round", "Liar!", "Bid", "Bid pure", "Claim")
        self.press(next(step for step in steps if step in offered))

    def play_until(self, *states):
        while self.settle() not in states:
            self.step()


def lose_the_answer(route):
    route.fetch()
    route.abort()


def serve_at(deployment, *moment, port=None):
    """A server at a day, hour and minute of March 2024, in UTC."""
    deployment.set_clock(dt.datetime(2024, 3, *moment, tzinfo=dt.UTC))
    return deployment.serve(port=port)


def restart_at(deployment, server, *moment):
    """The same address at another moment."""
    server.terminate()
    return serve_at(deployment, *moment, port=server.port)


def make_due(deployment, player, game):
    """Run out whichever clock a game is on."""
    overdue = "UPDATE games_game SET due_at = created_at WHERE id = %s AND status = %s"
    deployment.sql(overdue, game["id"].replace("-", ""), game["status"])
    player.game(game)


def pack(deployment, game):
    """Do the job that adds a finished game to how its players play."""
    script = f"from games.services.play.event_log import pack; pack({game['id']!r})"
    deployment.run("shell", "--no-imports", "-c", script).check_returncode()


def hold_open(deployment, game):
    """Keep a match waiting, however slow the machine."""
    later = "UPDATE games_game SET starts_at = %s, due_at = %s WHERE id = %s"
    deployment.sql(later, *["2024-03-15 23:00:00"] * 2, game["id"].replace("-", ""))


def establish(deployment, player, rating):
    """Put a player on the ratings board, at a rating that nobody else has."""
    listed = "INSERT INTO games_rating (player_id, value, games, listed) VALUES (%s, %s, 10, true)"
    deployment.sql(listed, player.id.replace("-", ""), rating)
    deployment.sql("INSERT INTO games_ratingtally (value, players) VALUES (%s, 1)", rating)


def two_at_a_table(host, guest, **body):
    """Who opens, who waits, and the game as the opener sees it."""
    mover, game = on_turn([host, guest], guest.join(host.create(open_seats=1, **body)))
    return mover, guest if mover is host else host, game


def game_where(player, wanted, **body):
    """A new solo game that `wanted` accepts. The server rolls the dice, so deal until one is."""
    for _ in range(40):
        game = player.create(**body)
        if game["status"] == "playing" and game["round"]["number"] == 1 and wanted(game):
            return game
    raise AssertionError("forty deals in a row did not suit")


def opening(game):
    return not may_call(game)


def may_call(game):
    return "liar" in game["legal"]["calls"]


def raising(game):
    """Whether the player may call, and may also go higher."""
    legal = game["legal"]
    return may_call(game) and bool(legal["bids"] or legal["claims"] or legal["look"])


def moves_of(player, game):
    """The player's own moves so far, without their `seq`, `at` and `seat`."""
    update = player.events(game)
    seat, stamps = update["game"]["you"]["seat"], ("seq", "at", "seat")
    own = (event for event in update["events"] if event.get("seat") == seat)
    own = (event for event in own if event["type"] != "seat_joined")
    return [{k: v for k, v in event.items() if k not in stamps} for event in own]
