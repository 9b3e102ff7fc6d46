"""The queue for a thread, in which no caller gains by sending more."""

from collections.abc import Callable, Hashable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T", bound=Hashable)

# Ever narrower groups, such as an address and then a token.
Caller = tuple[Hashable, ...]


class FairQueue(Generic[T]):
    """Groups take turns at every level, and one caller's items keep their order."""

    def __init__(self) -> None:
        self._size = 0
        self._groups: dict[Hashable, FairQueue[T]] = {}
        self._items: dict[T, None] = {}

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[T]:
        yield from self._items
        for group in self._groups.values():
            yield from group

    def crowding(self, caller: Caller) -> int:
        """How many wait in each of a caller's groups, added up. Its own count the most times."""
        if not caller or (group := self._groups.get(caller[0])) is None:
            return 0
        return group._size + group.crowding(caller[1:])

    def add(self, caller: Caller, item: T) -> None:
        self._size += 1
        if not caller:
            self._items[item] = None
            return
        if caller[0] not in self._groups:
            self._groups[caller[0]] = FairQueue()
        self._groups[caller[0]].add(caller[1:], item)

    def remove(self, caller: Caller, item: T, *, served: bool) -> None:
        """Once an item is served, each of its groups goes to the back."""
        self._size -= 1
        if not caller:
            del self._items[item]
            return
        group = self._groups[caller[0]]
        group.remove(caller[1:], item, served=served)
        if served or not group._size:
            del self._groups[caller[0]]
        if group._size:
            self._groups[caller[0]] = group

    def first(self, may_go: Callable[[T], bool]) -> T | None:
        if self._items:
            item = next(iter(self._items))
            return item if may_go(item) else None
        return next(filter(None, (group.first(may_go) for group in self._groups.values())), None)
