from importlib import import_module

from django.apps import AppConfig


class DailyConfig(AppConfig):
    name = "daily"
    verbose_name = "Daily game"

    def ready(self) -> None:
        # Connects the receivers that keep boards, seeds and leagues in step with the rest.
        import_module("daily.services.days")
        import_module("daily.services.forgetting")
        import_module("daily.services.leagues")
        import_module("daily.services.results")
