from importlib import import_module

from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        # Connects the receiver that tells apps of their players' games.
        import_module("games.services.notices")
        # Connects the receivers that follow bans and deletions.
        import_module("games.services.blocks")
        import_module("games.services.ratings")
        import_module("games.services.reports")
