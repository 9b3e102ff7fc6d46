"""Lists that count nothing and skip nothing, so that every page costs the same."""

from typing import Any

from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.views.main import ChangeList
from django.core.exceptions import ObjectDoesNotExist, ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest

AFTER = "after"


class KeysetChangeList(ChangeList):
    """`?after=` names the last row of the page before."""

    def get_filters(self, request: HttpRequest) -> Any:
        # Dropped from every link, so that a new filter or search starts from the top.
        self.params.pop(AFTER, None)
        self.filter_params.pop(AFTER, None)
        return super().get_filters(request)

    def get_ordering(self, request: HttpRequest, queryset: QuerySet[Any]) -> Any:
        """Django obeys `?o=` even for a column that it does not offer to sort by."""
        return self.model_admin.get_ordering(request)

    def get_results(self, request: HttpRequest) -> None:
        after, size = request.GET.get(AFTER), self.list_per_page
        rows: list[Any] = []
        for stretch in self._stretches_after(after) if after else [self.queryset]:
            rows += stretch[: size + 1 - len(rows)]

        self.result_list = rows[:size]
        self.first_page = self.get_query_string() if after else None
        self.next_page = self.get_query_string({AFTER: rows[-2].pk}) if rows[size:] else None
        # With the page as the whole, Django offers no action on "all" of a million rows.
        self.result_count = self.full_result_count = len(self.result_list)
        self.show_admin_actions = bool(rows)

    def _stretches_after(self, pk: str) -> list[QuerySet[Any]]:
        """The rows tied with this one, then the rest: each one range of the index."""
        ordering = [str(term) for term in self.queryset.query.order_by]
        columns = [term.removeprefix("-") for term in ordering]
        try:
            last = self.root_queryset.values_list(*columns).get(pk=pk)
        except (ObjectDoesNotExist, ValidationError, ValueError) as error:
            raise IncorrectLookupParameters from error

        stretches, tied = [], self.queryset
        for term, column, value in zip(ordering, columns, last, strict=True):
            beyond = "lt" if term.startswith("-") else "gt"
            stretches.append(tied.filter(**{f"{column}__{beyond}": value}))
            tied = tied.filter(**{column: value})
        return stretches[::-1]
