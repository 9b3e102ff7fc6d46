from uuid import UUID

from django.urls import include, path, register_converter

from games.api import events, friends, games, inbox, learning, moves, players, presets


class AnyCaseUUID:
    """Some platforms print UUIDs in capitals."""

    regex = "[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}"

    def to_python(self, value: str) -> UUID:
        return UUID(value)

    def to_url(self, value: UUID) -> str:
        return str(value)


register_converter(AnyCaseUUID, "id")

game = [
    path("bids", moves.bid),
    path("calls", moves.call),
    path("events", events.EventsView.as_view()),
    path("stream", events.StreamView.as_view()),
    path("shows", moves.show),
    path("claims", moves.claim),
    path("looks", moves.look),
    path("rerolls", moves.reroll),
    path("resign", moves.ResignView.as_view()),
    path("hint", learning.HintView.as_view()),
    path("review", learning.ReviewView.as_view()),
    path("start", friends.StartView.as_view()),
    path("rematch", friends.RematchView.as_view()),
]

urlpatterns = [
    path("games/<id:id>/", include(game)),
    path("games/<id:id>", games.GameView.as_view()),
    path("games", games.GamesView.as_view()),
    path("invites/<str:code>", friends.InviteView.as_view()),
    path("invites/<str:code>/events", events.WatchView.as_view()),
    path("invites/<str:code>/stream", events.WatchStreamView.as_view()),
    path("invites/<str:code>/join", friends.JoinView.as_view()),
    path("players", players.PlayersView.as_view()),
    path("players/me", players.MeView.as_view()),
    path("players/me/inbox", inbox.InboxView.as_view()),
    path("players/me/stats", players.StatsView.as_view()),
    path("players/me/link-codes", players.LinkCodesView.as_view()),
    path("tokens", players.TokensView.as_view()),
    path("tokens/current", players.CurrentTokenView.as_view()),
    path("tokens/others", players.OtherTokensView.as_view()),
    path("presets", presets.PresetsView.as_view()),
    path("presets/<slug:slug>", presets.PresetView.as_view()),
    path("presets/<slug:slug>/sheet", presets.SheetView.as_view()),
]
