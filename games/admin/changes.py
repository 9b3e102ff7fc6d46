"""Logging what a form changed, with the old value and the new."""

from typing import Any

from django import forms
from django.http import HttpRequest

from games.admin.base import M, StrictAdmin


class LoggingAdmin(StrictAdmin[M]):
    """Only for forms that hold no secret."""

    def construct_change_message(
        self, request: HttpRequest, form: Any, formsets: Any, add: bool = False
    ) -> Any:
        if add or not (changed := self.changed_fields(form)):
            return [{"added": {}}] if add else []
        return " ".join(_sentence(form[name]) for name in changed)

    def changed_fields(self, form: forms.ModelForm[M]) -> list[str]:
        return form.changed_data


def _sentence(bound: forms.BoundField) -> str:
    old, new = (_shown(bound.field.to_python(value)) for value in (bound.initial, bound.data))
    return f"Changed {bound.label.lower()} from {old} to {new}."


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return "nothing" if value in ("", None) else f"“{value}”"
