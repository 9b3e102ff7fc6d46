from typing import Any

from django import forms
from django.contrib import admin, messages
from django.http import HttpRequest
from django.utils.html import format_html

from games.admin import formatting
from games.admin.changes import LoggingAdmin
from games.admin.preset_form import PresetForm
from games.engine.presets import CLASSIC
from games.engine.rules import OneSetRules, StandardRules
from games.models import Preset

_RULES = [
    ("Rules", {"fields": ["game"], "description": "Games already made keep the rules they have."}),
    # The stylesheet shows only the chosen game's options.
    (None, {"fields": StandardRules.__struct_fields__, "classes": ["standard-options"]}),
    (None, {"fields": OneSetRules.__struct_fields__, "classes": ["poker-options"]}),
]


@admin.register(Preset)
class PresetAdmin(LoggingAdmin[Preset]):
    form = PresetForm
    list_display = ["name", "slug", "summary", "offered", "rule_sheet"]
    actions = None

    def get_fieldsets(self, request: HttpRequest, obj: Preset | None = None) -> Any:
        about = ["name", "slug", "description"]
        if obj is None:
            return [(None, {"fields": about}), *_RULES]
        about += ["rule_sheet"] if obj.slug == CLASSIC else ["rule_sheet", "retired"]
        if self.has_change_permission(request, obj):
            return [(None, {"fields": about}), *_RULES]
        return [(None, {"fields": [*about, "summary"]})]

    def get_readonly_fields(self, request: HttpRequest, obj: Preset | None = None) -> list[str]:
        return ["slug", "rule_sheet"] if obj else []

    def get_prepopulated_fields(self, request: HttpRequest, obj: Preset | None = None) -> Any:
        return {} if obj else {"slug": ["name"]}

    def has_delete_permission(self, request: HttpRequest, obj: Preset | None = None) -> bool:
        is_classic = obj is not None and obj.slug == CLASSIC
        return not is_classic and super().has_delete_permission(request, obj)

    def save_model(
        self, request: HttpRequest, obj: Preset, form: forms.ModelForm[Preset], change: bool
    ) -> None:
        unchanged = Preset.objects.filter(pk=obj.pk, description=obj.description).first()
        super().save_model(request, obj, form, change)
        if obj.description and unchanged and unchanged.rules != obj.rules:
            warning = f"The rules have changed, and the description still says “{obj.description}”"
            self.message_user(request, warning, messages.WARNING)

    def logged_fields(self, form: forms.ModelForm[Preset]) -> list[str]:
        """The options of a game that was not chosen are on the form too, and change nothing."""
        saved = {*PresetForm.Meta.fields, "game", *form.instance.rules.__struct_fields__}
        return [name for name in form.fields if name in saved]

    @admin.display(description="rules")
    def summary(self, preset: Preset) -> str:
        return formatting.rules(preset.rules)

    @admin.display(boolean=True)
    def offered(self, preset: Preset) -> bool:
        return not preset.retired

    def rule_sheet(self, preset: Preset) -> str:
        if preset.retired:
            return "None while retired"
        return format_html('<a href="/api/v1/presets/{}/sheet">Rule sheet</a>', preset.slug)
