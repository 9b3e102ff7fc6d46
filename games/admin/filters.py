"""Filters that never read a table to find their choices."""

from typing import Any, ClassVar

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.core.exceptions import ValidationError
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.text import slugify

from games.models import Player


class ConditionFilter(admin.SimpleListFilter):
    """A few conditions by their labels. Each needs a partial index in the list's order."""

    conditions: ClassVar[dict[str, Q]]

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(slugify(label), label) for label in self.conditions]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.value() is None:
            return queryset
        for label, condition in self.conditions.items():
            if slugify(label) == self.value():
                return queryset.filter(condition)
        raise IncorrectLookupParameters


class PlayerFilter(admin.SimpleListFilter):
    """Appears only once a link from a player's page has set it."""

    title = parameter_name = "player"
    path = "player"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        if (chosen := self.value()) is None:
            return []
        try:
            return [(chosen, str(Player.objects.get(id=chosen)))]
        except (Player.DoesNotExist, ValidationError) as error:
            raise IncorrectLookupParameters from error

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(**{self.path: self.value()})
