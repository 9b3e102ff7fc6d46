"""Django's own pages for users and groups, held to the same strictness as ours."""

from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group, User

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


@admin.register(Group)
class GroupAdmin(StrictAdmin[Group], auth_admin.GroupAdmin):
    pass
