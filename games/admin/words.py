from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from games.admin.changes import LoggingAdmin
from games.admin.players import HoldingFilter
from games.models import BlockedWord


@admin.register(BlockedWord)
class BlockedWordAdmin(LoggingAdmin[BlockedWord]):
    list_display = ["word", "anywhere", "holders"]
    search_fields = ["word"]

    def holders(self, word: BlockedWord) -> str:
        players = reverse("admin:games_player_changelist")
        link = '<a href="{}?{}={}">List who holds it</a>'
        return format_html(link, players, HoldingFilter.parameter_name, word.id)

    def save_model(self, request: HttpRequest, obj: BlockedWord, *args: Any) -> None:
        super().save_model(request, obj, *args)
        note = "Names that already hold “{}” stay until you reset them. {}."
        self.message_user(request, format_html(note, obj, self.holders(obj)))
