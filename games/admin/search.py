"""Finding a row by its name or id, among any number of them."""

import sys
from uuid import UUID

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest

from games import names
from games.admin.base import M, RecordAdmin

MOST_FOUND_INSIDE = 2000


class NamedAdmin(RecordAdmin[M]):
    """The model has a `folded_name`, indexed together with its `id`."""

    search_fields = ["folded_name"]
    # The text of the link from a blocked word to this list, which must offer `WordFilter`.
    word_search_link: str

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[M], search_term: str
    ) -> tuple[QuerySet[M], bool]:
        if not (part := names.fold(search_term.strip())):
            return queryset, False
        try:
            return queryset.filter(id=UUID(part)), False
        except ValueError:
            return _named(request, queryset, part).order_by("folded_name", "id"), False


def _named(request: HttpRequest, among: QuerySet[M], part: str) -> QuerySet[M]:
    # Unordered, or the database may walk the whole index of names to fill one page.
    holding = among.filter(folded_name__contains=part).order_by().values_list("id", flat=True)
    if len(found := list(holding[: MOST_FOUND_INSIDE + 1])) <= MOST_FOUND_INSIDE:
        return among.filter(id__in=found)
    messages.info(request, "So many names hold this that only those that start with it are listed.")
    # A range, because SQLite's LIKE uses no index. No name holds the last code point.
    return among.filter(folded_name__range=(part, part + chr(sys.maxunicode)))
