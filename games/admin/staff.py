"""Django's own pages for users and groups, held to the same strictness as ours."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.auth import admin as auth_admin
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.models import Group, User
from django.db import connection
from django.http import HttpRequest

from games.admin.base import StrictAdmin

admin.site.unregister([Group, User])


_LAST = "This is the only superuser who can log in. Make another one first."
_POWERS = {"is_active": True, "is_staff": True, "is_superuser": True}


def _is_last_superuser(user: User) -> bool:
    able = User.objects.filter(**_POWERS).exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX)
    # While saving they are locked, so that two cannot demote each other at once.
    able = able.select_for_update() if connection.in_atomic_block else able
    return user.is_superuser and list(able.order_by("id").values_list("id", flat=True)) in (
        [user.id],
        [],
    )


class UserForm(auth_forms.UserChangeForm[User]):
    def clean(self) -> None:
        super().clean()
        lost = [power for power in _POWERS if self.initial[power] and not self.cleaned_data[power]]
        if lost and _is_last_superuser(self.instance):
            self.add_error(lost[0], _LAST)


class PasswordForm(auth_forms.AdminPasswordChangeForm):  # type: ignore[type-arg]
    def clean(self) -> dict[str, Any] | None:
        cleaned = super().clean()
        if not self.cleaned_data["set_usable_password"] and _is_last_superuser(self.user):
            self.add_error("usable_password", _LAST)
        return cleaned


@admin.register(User)
class UserAdmin(StrictAdmin[User], auth_admin.UserAdmin[User]):
    form, change_password_form = UserForm, PasswordForm
    # Deleting several at once could take the last superuser with the last but one.
    actions = None
    list_display = ["username", "is_active", "is_staff", "is_superuser", "last_login"]
    list_filter = ["groups"]
    # It changes by itself, and as a field would make every open form of that user stale.
    readonly_fields = ["last_login"]
    lookups = ("groups__id__exact", "groups__isnull")
    # So that making a moderator takes one form.
    add_fieldsets = (
        (None, {"fields": ["username", "password1", "password2"]}),
        ("Access", {"fields": ["is_staff", "groups"]}),
    )

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        # The log would go with its author, and nobody may delete from it.
        is_kept = obj and (_is_last_superuser(obj) or LogEntry.objects.filter(user=obj).exists())
        return super().has_delete_permission(request, obj) and not is_kept

    def formfield_for_manytomany(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "groups":
            kwargs["widget"] = forms.CheckboxSelectMultiple
        return super().formfield_for_manytomany(db_field, request, **kwargs)


@admin.register(Group)
class GroupAdmin(StrictAdmin[Group], auth_admin.GroupAdmin):
    pass
