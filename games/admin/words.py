from typing import Any

from django.apps import apps
from django.contrib import admin
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join

from games.admin.changes import LoggingAdmin
from games.admin.holders import HoldingFilter
from games.admin.search import NamedAdmin
from games.models import BlockedWord


@admin.register(BlockedWord)
class BlockedWordAdmin(LoggingAdmin[BlockedWord]):
    list_display = ["word", "anywhere", "holders"]
    search_fields = ["word"]

    def holders(self, word: BlockedWord) -> str:
        # Players come first: an app is installed ahead of the one that it stands on.
        models = filter(self.admin_site.is_registered, reversed([*apps.get_models()]))
        pages = map(self.admin_site.get_model_admin, models)
        links = (
            (f"{page.list_url}?{HoldingFilter.parameter_name}={word.id}", page.holders_link)
            for page in pages
            if isinstance(page, NamedAdmin)
        )
        return format_html_join(" · ", '<a href="{}">{}</a>', links)

    def save_model(self, request: HttpRequest, obj: BlockedWord, *args: Any) -> None:
        super().save_model(request, obj, *args)
        note = "Names that already hold “{}” stay until you reset them. {}."
        self.message_user(request, format_html(note, obj, self.holders(obj)))
