"""What every page of the admin stands on."""

from collections.abc import Iterable
from typing import Any, TypeVar

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.utils import unquote
from django.core.exceptions import BadRequest, PermissionDenied, ValidationError
from django.db.models import Model
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.crypto import salted_hmac

from games.admin.paging import KeysetChangeList

M = TypeVar("M", bound=Model)

_OVERTAKEN = "Nothing was saved: this has changed since you opened it. Here it is as it now stands."


def _stamp(form: forms.BaseForm) -> str:
    """Of what a form shows before it is edited. Keyed, since that may be a password's hash."""
    values = [field.initial for field in form]
    shown = [sorted(map(repr, each)) if isinstance(each, list) else each for each in values]
    return salted_hmac(__name__, repr(shown), algorithm="sha256").hexdigest()


def _would_change(form: forms.ModelForm[M]) -> bool:
    """Saving may tidy what was typed, so this compares what would be stored."""
    record = form.instance

    def columns() -> list[object]:
        return [field.value_from_object(record) for field in record._meta.concrete_fields]

    before = columns()
    # Validating a form puts its values on the record, all but these.
    relations = {field.name for field in record._meta.many_to_many}
    return not form.is_valid() or columns() != before or not relations.isdisjoint(form.changed_data)


class StrictAdmin(admin.ModelAdmin[M]):
    """Answers only the lookups that it names.

    Django allows any lookup on a model's own columns, and `?seed__gt=` would give a seed away
    a bit at a time.
    """

    lookups: tuple[str, ...] = ()
    show_facets = admin.ShowFacets.NEVER

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        offered = (getattr(each, "parameter_name", None) for each in self.list_filter)
        return lookup in self.lookups or lookup in offered

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        """A form sends every field, so one that was left open would undo whatever came after."""
        if object_id and self._is_overtaken(request, object_id):
            self.message_user(request, _OVERTAKEN, messages.WARNING)
            return redirect(request.get_full_path())
        return super().changeform_view(request, object_id, *args, **kwargs)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context["seen"] = _stamp(context["adminform"].form)
        return super().render_change_form(request, context, *args, **kwargs)

    def _is_overtaken(self, request: HttpRequest, object_id: str) -> bool:
        seen = request.POST.get("seen")
        record = self.get_object(request, unquote(object_id)) if seen else None
        if record is None or not self.has_change_permission(request, record):
            return False
        form = self.get_form(request, record, change=True)(request.POST, instance=record)
        # The second of a double Save finds that the first has left it nothing to change.
        return _stamp(form) != seen and _would_change(form)

    def response_action(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        self.keys(request.POST.getlist(ACTION_CHECKBOX_NAME))
        return super().response_action(request, *args, **kwargs)

    def keys(self, texts: Iterable[str]) -> list[Any]:
        try:
            return [self.opts.pk.clean(text, None) for text in texts]
        except ValidationError:
            raise BadRequest("That is not an id.") from None

    def render(self, request: HttpRequest, templates: list[str], **context: Any) -> HttpResponse:
        shared = self.admin_site.each_context(request) | {"opts": self.opts}
        return TemplateResponse(request, templates, shared | context)


class RecordAdmin(StrictAdmin[M]):
    """A table that may be huge, and that nobody edits by hand.

    `ordering` must match an index and end in the primary key. A row's page is no form: it shows
    what `facts` and `page_context` give, and so never a column that was not asked for.
    """

    list_per_page = 50
    sortable_by = ()
    change_list_template = "admin/record_list.html"

    @property
    def list_url(self) -> str:
        return reverse(f"admin:{self.opts.app_label}_{self.opts.model_name}_changelist")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[KeysetChangeList]:
        return KeysetChangeList

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        title = str(self.opts.verbose_name_plural).capitalize()
        return super().changelist_view(request, {"title": title})

    def change_view(self, request: HttpRequest, object_id: str, *_: Any, **__: Any) -> HttpResponse:
        if request.method == "POST" or not self.has_view_permission(request):
            raise PermissionDenied
        record = self.get_object(request, unquote(object_id))
        if record is None:
            raise Http404
        own_template = f"admin/{self.opts.app_label}/{self.opts.model_name}/record.html"
        context = {"title": str(record), "record": record, "facts": self.facts(record)}
        context |= self.page_context(request, record)
        return self.render(request, [own_template, "admin/record.html"], **context)

    def facts(self, record: M, /) -> dict[str, object]:
        """The rows of the table that opens a record's page. One that is `None` is left out."""
        raise NotImplementedError

    def page_context(self, request: HttpRequest, record: M, /) -> dict[str, Any]:
        return {}
