"""Finding the names that a blocked word would refuse, in any list of named rows."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from games.models import BlockedWord
from games.names import blocklist, profanity

# How many likely names a search reads before it stops.
MOST_EXAMINED = 5000


class WordFilter(admin.SimpleListFilter):
    """Appears only once a link from a blocked word has set it."""

    title, parameter_name = "blocked word", "holding"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        if (chosen := self.value()) is None:
            return []
        try:
            blocked = BlockedWord.objects.get(id=chosen)
        except (BlockedWord.DoesNotExist, ValueError) as error:
            raise IncorrectLookupParameters from error
        self._word = profanity.Word(blocked.word, blocked.anywhere)
        return [(chosen, blocked.word)]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        patterns = blocklist.patterns(self._word.text)
        likely = queryset.filter(*(Q(folded_name__regex=pattern) for pattern in patterns))
        rows = list(likely.order_by().values_list("id", "name")[:MOST_EXAMINED])
        if len(rows) == MOST_EXAMINED:
            note = "So many names come close to this word that only some were examined."
            messages.warning(request, note)
        refusing = profanity.Filter([self._word])
        return queryset.filter(id__in=[id for id, name in rows if name and refusing.word_in(name)])
