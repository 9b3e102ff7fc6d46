"""The admin log: who did what, and why."""

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import QuerySet
from django.http import HttpRequest

from games.admin import formatting
from games.admin.base import RecordAdmin


@admin.register(LogEntry)
class LogEntryAdmin(RecordAdmin[LogEntry]):
    ordering = ["-id"]
    list_display = ["action_time", "user", "kind", "subject", "what"]
    list_filter = [("user", admin.RelatedFieldListFilter)]
    lookups = ("user__id__exact",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[LogEntry]:
        """Only the entries about pages that this user may open."""
        apps = self.admin_site.get_app_list(request)
        models = [page["model"] for app in apps for page in app["models"]]
        kinds = ContentType.objects.get_for_models(*models).values()
        entries = super().get_queryset(request).select_related("user", "content_type")
        return entries.filter(content_type__in=kinds)

    def kind(self, entry: LogEntry) -> str:
        return str(entry.content_type.name).capitalize() if entry.content_type else ""

    def subject(self, entry: LogEntry) -> str:
        model = entry.content_type.model_class() if entry.content_type else None
        if model is None or entry.is_deletion():
            return entry.object_repr
        return formatting.link(model, entry.object_id, entry.object_repr)

    def what(self, entry: LogEntry) -> str:
        return "Deleted." if entry.is_deletion() else entry.get_change_message()

    def facts(self, entry: LogEntry) -> dict[str, object]:
        return {
            "When": entry.action_time,
            "User": entry.user,
            self.kind(entry): self.subject(entry),
            "What": self.what(entry),
        }

    def page_context(self, request: HttpRequest, entry: LogEntry) -> dict[str, str]:
        return {"title": f"Log entry {entry.id}"}
