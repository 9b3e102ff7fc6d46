from importlib import import_module

from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        # Connects the receivers that tell apps of their players' games.
        import_module("games.services.webhooks.feed")
        import_module("games.services.webhooks.notices")
        # Connects the receiver that adds a packed game to its players' totals.
        import_module("games.services.players.stats")
        # Connects the receivers that follow bans and deletions.
        import_module("games.services.moderation.blocks")
        import_module("games.services.ratings.ratings")
        import_module("games.services.moderation.reports")
        import_module("games.services.tables.challenges")
        # Connects the receiver that follows a change of name.
        import_module("games.services.tables.inbox")
