"""Django's own pages for users and groups, held to the same strictness as ours."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group, User
from django.http import HttpRequest

from games.admin.base import StrictAdmin

admin.site.unregister([Group, User])


@admin.register(User)
class UserAdmin(StrictAdmin[User], auth_admin.UserAdmin[User]):
    list_display = ["username", "is_active", "is_staff", "is_superuser", "last_login"]
    list_filter = ["groups"]
    lookups = ("groups__id__exact", "groups__isnull")
    # So that making a moderator takes one form.
    add_fieldsets = (
        (None, {"fields": ["username", "password1", "password2"]}),
        ("Access", {"fields": ["is_staff", "groups"]}),
    )

    def formfield_for_manytomany(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "groups":
            kwargs["widget"] = forms.CheckboxSelectMultiple
        return super().formfield_for_manytomany(db_field, request, **kwargs)


@admin.register(Group)
class GroupAdmin(StrictAdmin[Group], auth_admin.GroupAdmin):
    pass
