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
        if add:
            return [{"added": {}}]
        # Saving may tidy what was typed, so the new values are those that the form now opens with.
        saved = type(form)(instance=form.instance)
        sentences = [
            f"Changed {form[name].label.lower()} from {old} to {new}."
            for name in self.logged_fields(form)
            if (old := _stored(form[name])) != (new := _stored(saved[name]))
        ]
        return " ".join(sentences) or []

    def logged_fields(self, form: forms.ModelForm[M]) -> list[str]:
        return list(form.fields)


def _stored(bound: forms.BoundField) -> str:
    value = bound.field.to_python(bound.initial)
    if isinstance(value, bool):
        return "on" if value else "off"
    return "nothing" if value in ("", None) else f"“{value}”"
