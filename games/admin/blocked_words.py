from typing import Any

from django.apps import apps
from django.contrib import admin, messages
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join

from games.admin.changes import LoggingAdmin
from games.admin.search import NamedAdmin
from games.admin.word_search import WordFilter
from games.models import BlockedWord
from games.names import profanity


@admin.register(BlockedWord)
class BlockedWordAdmin(LoggingAdmin[BlockedWord]):
    list_display = ["word", "anywhere", "names_with"]
    search_fields = ["word"]

    @admin.display(description="holders")
    def names_with(self, word: BlockedWord) -> str:
        # Players come first: an app is installed ahead of the one that it stands on.
        models = filter(self.admin_site.is_registered, reversed([*apps.get_models()]))
        pages = map(self.admin_site.get_model_admin, models)
        links = (
            (f"{page.list_url}?{WordFilter.parameter_name}={word.id}", page.word_search_link)
            for page in pages
            if isinstance(page, NamedAdmin)
        )
        return format_html_join(" · ", '<a href="{}">{}</a>', links)

    def save_model(self, request: HttpRequest, obj: BlockedWord, *args: Any) -> None:
        super().save_model(request, obj, *args)
        if " " in obj.word:
            note = f"“{obj}” is one phrase. To block each of its words, add them one at a time."
            self.message_user(request, note, messages.WARNING)
        if not set(obj.word).isdisjoint(profanity.MASKS):
            note = f"There are no wildcards: the symbols in “{obj}” match only themselves."
            self.message_user(request, note, messages.WARNING)
        note = "Names that already hold “{}” stay until you reset them. {}."
        self.message_user(request, format_html(note, obj, self.names_with(obj)))
