"""A walk through every screen, in any language. A new screen gets a `look` in one of `WALKS`."""

from playwright.sync_api import expect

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
        self.look(key, "dialog[open]")
        self.press("controls.close")

    def resign(self):
        self.press("sidebar.resign")
        self.look("resigning", "dialog[open]")
        self.tab.confirm(self.say("sidebar.resign"))


def around_the_table(tour):
    tab = tour.begin().visit()
    tour.look("first screen", ".home")
    tour.dialog("help.how_to_play")
    tour.dialog("home.sign_in")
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
    tour.press("account.get_recovery_code")
    tour.look("recovery code", "dialog[open]")
    tour.press("account.saved_it")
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
    tour.dialog("replay.share")
    tour.dialog("replay.withdraw_link")
    tour.press("replay.share")
    tour.tab.follow(tour.say("replay.watch"))
    tour.look("replay", ".replay")
    tour.press("replay.next_move")
    tour.dialog("replay.share_move")
    tour.tab.visit("/#/replay/nonsense")
    tour.look("no replay", ".spill")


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


def house_rules(tour):
    def switch(option, state):
        tab.dialog.locator(f"[name={option}]").select_option(
            label=tour.say(f"rules.switch.{state}")
        )

    tab = tour.begin().visit()
    tour.press("game.house_rules")
    for option in ("exact_call", "one_die_round", "bonus_hands"):
        switch(option, "true")
    tour.look("a conflict", "dialog .refusal:not(:empty)")
    switch("bonus_hands", "false")
    tour.press("rules.use")
    expect(tab.dialog).to_be_hidden()
    tour.look("house rules", ".home")

    host, *guests = people = [tour.server.player(name) for name in ("Ann", "Ben", "Cy")]
    game = host.create(
        open_seats=2, preset="zhai", rules={"exact_call": True, "exact_by": "anyone"}
    )
    for guest in guests:
        game = guest.join(game)
    opener = game["turn"]["seat"]
    tour.begin(people[opener]).sit(game)
    tour.press("turn.pure")
    tour.look("bidding pure", ".turn .pure")
    tour.press("turn.bid_pure")
    tour.look("a pure bid", ".stake .pure")
    tour.begin(people[opener - 1]).sit(game)
    tour.press("turn.call_exact")
    tour.look("exact out of turn", ".waiting .danger")
    tour.press("game.call.exact")
    tour.look("counters", ".verdict")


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
    tour.press("reactions.react")
    tour.look("reactions", "dialog[open]")
    tour.press("reactions.name.hello")
    tour.look("match", ".reaction")
    tour.press("moderation.options", name="Ben")
    tour.look("options", ".options")
    tour.dialog("moderation.report")
    rival.resign(game)
    rival.post(f"/games/{game['id']}/rematch")
    tab.button(tour.say("table.join_rematch")).wait_for()
    tour.look("match result", ".rating")
    tab.visit("/#/")
    tour.look("rematch offer", ".tables .roomy")
    tab.visit("/#/ratings")
    tour.look("awaited", "#awaiting a")


def rivals(tour):
    player, *others = (
        tour.server.player(f"{mood} Narwhal") for mood in ("Cheery", "Nimble", "Daring")
    )
    tab = tour.begin(player).visit("/#/rivals")
    tour.look("no rivals", ".card .actions")
    others[0].beat(player)
    tab.sit(player.beat(*others))
    tour.look("a result among friends", ".scores")
    tour.dialog("rivals.challenge")
    tab.visit("/#/rivals")
    tab.page.locator(".terms summary").click()
    for box in tab.page.get_by_role("checkbox").all():
        box.check()
    tour.look("rivals", ".together")
    tab.page.locator(".together").click()
    others[0].delete(f"/games/{tab.game['id']}/invitation")
    tab.page.reload()
    tour.look("a challenge", ".lineup .asked")
    invitation = others[1].create(invite=[player.id])
    player.found()
    tab.visit("/#/")
    tour.look("inbox", ".invitations")
    tab.visit(invitation["invite"]["url"])
    tour.look("invited", "form")


def the_daily_game(tour):
    player, friend = tour.server.player("Ann"), tour.server.player("Ben")
    league = player.found()
    tour.begin().visit(league["url"])
    tour.look("league invite", "form")
    friend.join_league(league)
    tab = tour.begin(player).visit("/#/daily")
    tour.look("daily game", ".lineup")
    tour.dialog("leagues.start_one")
    tour.dialog("leagues.have_a_code")
    attempt = player.attempt()
    tab.sit(attempt)
    tour.look("daily attempt", ".strip .countdown")
    friend.resign(friend.attempt())
    player.resign(attempt)
    tab.visit("/#/daily")
    tour.look("daily result", ".record")
    tab.visit(f"/#/leagues/{league['id']}")
    tour.look("league", ".league .board")
    for action in ("rename", "new_link", "remove_someone", "leave", "delete"):
        tour.dialog(f"leagues.{action}")


WALKS = [
    around_the_table,
    the_standard_game,
    poker,
    house_rules,
    friends,
    strangers,
    rivals,
    the_daily_game,
]
