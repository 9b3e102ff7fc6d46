"""A walk through every screen, in any language. A new screen gets a `look` in one of `WALKS`."""

from tests.client.tab import establish, game_where, hold_open, make_due, may_call, opening, raising
from tests.support.clients import ok


class Tour:
    """Finds controls by their keys in `sentences`, and calls `on_look` at each screen."""

    def __init__(self, new_tab, deployment, server, sentences, on_look):
        self.deployment, self.server = deployment, server
        self._new_tab, self._sentences, self._on_look = new_tab, sentences, on_look

    def begin(self, player=None):
        self.tab = self._new_tab(player)
        return self.tab

    def say(self, key, **values):
        return self._sentences[key].format(**values)

    def press(self, key, **values):
        self.tab.press(self.say(key, **values))

    def look(self, name, landmark):
        self.tab.page.locator(landmark).first.wait_for()
        self._on_look(self.tab, name)

    def dialog(self, key, **values):
        self.press(key, **values)
        self.look(key, "dialog")
        self.press("controls.close")

    def resign(self):
        self.press("sidebar.resign")
        self.look("resigning", "dialog")
        self.tab.confirm(self.say("sidebar.resign"))


def around_the_table(tour):
    tab = tour.begin().visit()
    tour.look("first screen", ".home")
    tour.dialog("help.how_to_play")
    tab.visit("/#/nowhere")
    tour.look("nowhere", ".spill")
    tab.visit("/#/friends")
    tab.enter(tour.say("friends.invite_code"), "nonsense")
    tour.press("friends.find_table")
    tour.look("friends", ".refusal:not(:empty)")

    player = tour.server.player("Ann")
    for open_seats in (0, 0, 1):
        player.create(open_seats=open_seats)
    player.resign(player.create())
    player.block(tour.server.player("Ben"))
    tab = tour.begin(player).visit()
    tour.look("open games", ".tables .rows")
    tab.visit("/#/settings")
    tour.look("settings", ".figures")
    tour.dialog("settings.get_link_code")
    tour.dialog("settings.sign_out_here")
    tour.dialog("settings.delete_player")
    tour.dialog("account.get_recovery_code")
    tab.context.set_offline(True)
    tour.look("offline", "#connection:not(:empty)")


def the_standard_game(tour):
    player = tour.server.player("Ann")
    rules = {"show_and_reroll": True}
    game = game_where(player, raising, preset="dudo", rules=rules, bots=["normal"] * 5)
    tour.begin(player).sit(game)
    tour.look("turn", ".turn")
    for key in ("help.how_to_play", "turn.hint", "sidebar.keys"):
        tour.dialog(key)
    tour.press("turn.show_dice")
    tour.look("showing", ".show-options")
    tour.press("turn.back")
    tour.press("turn.exact")
    tour.look("reveal", ".verdict")
    tour.resign()
    tour.look("result", ".scores")
    tour.dialog("table.review")
    tour.dialog("check.title")


def poker(tour):
    player = tour.server.player("Ann")
    tab = tour.begin(player).sit(game_where(player, opening, preset="poker-duel"))
    tab.page.locator(".turn select").select_option("two_pair")
    tour.look("claiming", ".face-rows")
    tab.sit(game_where(player, raising, preset="one-set"))
    tour.look("the cup", ".turn .prompt")
    tour.press("turn.look")
    tour.press("turn.reroll")
    tour.look("rerolling", "[type=checkbox]")
    tab.sit(game_where(player, may_call, preset="poker-duel", rules={"counters": 1}))
    tour.press("game.call.liar")
    tour.look("poker result", ".scores")
    tour.dialog("table.review")


def friends(tour):
    host, guest = tour.server.player("Ann"), tour.server.player("Ben")
    game = host.create(open_seats=3)
    guest.join(game)
    watcher = tour.begin().visit(game["invite"]["url"])
    tour.look("invitation", "form")
    tour.begin(host).sit(game)
    tour.look("lobby", ".lineup .person")
    tour.dialog("lobby.remove_player", name="Ben")
    tour.dialog("lobby.close_table")
    tour.press("lobby.start_now")
    tour.dialog("lobby.link_to_watch")
    make_due(tour.deployment, host, host.game(game))
    tour.look("timeout", ".timeouts")
    tour.tab = watcher
    tour.look("watching", ".waiting")


def strangers(tour):
    player, rival = tour.server.player("Ann"), tour.server.player("Ben")
    establish(tour.deployment, rival, 2345)
    tab = tour.begin(player).visit("/#/ratings")
    tour.look("ratings", ".board")
    game = ok(player.post("/matches", {"seats": 2}), 201)["game"]
    hold_open(tour.deployment, game)
    tab.sit(game)
    tour.look("queue", ".queue")
    rival.post("/matches", {"seats": 2})
    tour.press("manners.react")
    tour.look("reactions", "dialog")
    tour.press("manners.reaction.hello")
    tour.look("match", ".reaction")
    tour.press("manners.options", name="Ben")
    tour.look("options", ".options")
    tour.dialog("manners.report")
    rival.resign(game)
    rival.post(f"/games/{game['id']}/rematch")
    tab.button(tour.say("table.join_rematch")).wait_for()
    tour.look("match result", ".rating")
    tab.visit("/#/")
    tour.look("rematch offer", ".tables .roomy")


WALKS = [around_the_table, the_standard_game, poker, friends, strangers]
