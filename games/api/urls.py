from collections.abc import Callable, Mapping
from typing import Any
from uuid import UUID

from django.urls import URLPattern, include, path, register_converter
from django.urls.converters import StringConverter

from games.api import (
    apps,
    coaching,
    events,
    games,
    inbox,
    lobby,
    matches,
    moderation,
    moves,
    players,
    presets,
    ratings,
    reactions,
    rematches,
    replays,
    results,
    rivals,
    sheets,
)
from games.api.http import links


class AnyCaseUUID:
    """Some platforms print UUIDs in capitals."""

    regex = "[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}"

    def to_python(self, value: str) -> UUID:
        return UUID(value)

    def to_url(self, value: UUID) -> str:
        return str(value)


class PastedLink(StringConverter):
    """A whole link in place of its code. Its slashes are decoded before it is routed."""

    regex = r"[^/.:\s]*(?:[.:\s][\s\S]*|/)"


register_converter(AnyCaseUUID, "id")
register_converter(PastedLink, "link")


def invite_paths(start: str, views: Mapping[str, Callable[..., Any]]) -> list[URLPattern]:
    """`views` are by ending. The bare one comes last, since a link would swallow the others."""
    return [
        path(f"{start}/<{form}:code>{ending}", view)
        for form in ("str", "link")
        for ending, view in views.items()
    ]


game = [
    path("bids", moves.bid),
    path("calls", moves.call),
    path("events", events.EventsView.as_view()),
    path("stream", events.StreamView.as_view()),
    path("moves", moves.AnyMoveView.as_view()),
    path("shows", moves.show),
    path("claims", moves.claim),
    path("looks", moves.look),
    path("rerolls", moves.reroll),
    path("resign", moves.ResignView.as_view()),
    path("hint", coaching.HintView.as_view()),
    path("review", coaching.ReviewView.as_view()),
    path("summary", replays.SummaryView.as_view()),
    path("replay", replays.ReplayLinkView.as_view()),
    path("start", lobby.StartView.as_view()),
    path("leave", lobby.LeaveView.as_view()),
    path("kick", lobby.KickView.as_view()),
    path("close", lobby.CloseView.as_view()),
    path("rematch", rematches.RematchView.as_view()),
    path("invitation", rivals.InvitationView.as_view()),
    path("seen", inbox.SeenView.as_view()),
    path("reactions", reactions.ReactionsView.as_view()),
]

invite = {
    "/events": events.WatchView.as_view(),
    "/stream": events.WatchStreamView.as_view(),
    "/join": lobby.JoinView.as_view(),
    "/rematch": rematches.NextTableView.as_view(),
    "": lobby.InviteView.as_view(),
}

urlpatterns = [
    path("games/<id:id>/", include(game)),
    path("games/<id:id>", games.GameView.as_view()),
    path("games", games.GamesView.as_view()),
    *invite_paths("invites", invite),
    *invite_paths("replays", {"": replays.ReplayView.as_view()}),
    path("matches", matches.MatchesView.as_view()),
    path("ratings", ratings.RatingsView.as_view()),
    path("blocks", moderation.BlocksView.as_view()),
    path("blocks/<id:player_id>", moderation.BlockView.as_view()),
    path("reports", moderation.ReportsView.as_view()),
    path("players", players.PlayersView.as_view()),
    path("players/me", players.MeView.as_view()),
    path("players/me/inbox", inbox.InboxView.as_view()),
    path("players/me/rivals", rivals.RivalsView.as_view()),
    path("players/me/stats", players.StatsView.as_view()),
    path("players/me/link-codes", players.LinkCodesView.as_view()),
    path("players/me/recovery-code", players.RecoveryCodeView.as_view()),
    path("players/<id:id>", players.ProfileView.as_view()),
    path("tokens", players.TokensView.as_view()),
    path("tokens/current", players.CurrentTokenView.as_view()),
    path("tokens/others", players.OtherTokensView.as_view()),
    path("app/players", apps.AppPlayersView.as_view()),
    path("app/results", results.ResultsView.as_view()),
    path("presets", presets.PresetsView.as_view()),
    path("presets/<slug:slug>", presets.PresetView.as_view()),
    path("presets/<slug:slug>/sheet", links.forgiving(presets.SheetView.as_view())),
    path("rules/sheet", links.forgiving(sheets.RulesSheetView.as_view())),
]
