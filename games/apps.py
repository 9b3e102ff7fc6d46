from importlib import import_module

from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        # Connects the receivers that follow bans and deletions.
        import_module("games.services.blocks")
        import_module("games.services.ratings")
        import_module("games.services.reports")
