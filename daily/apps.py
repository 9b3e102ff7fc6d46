from importlib import import_module

from django.apps import AppConfig


class DailyConfig(AppConfig):
    name = "daily"
    verbose_name = "Daily game"

    def ready(self) -> None:
        # Connects the receivers that keep the board and the seeds in step with games and bans.
        import_module("daily.services.days")
        import_module("daily.services.results")
