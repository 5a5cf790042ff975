"""Which of many short texts hold a word, found by searching them all as one string."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate
from typing import Generic, TypeVar

Item = TypeVar("Item")


class Concordance(Generic[Item]):
    def __init__(self, items: Sequence[Item], text_of: Callable[[Item], str]) -> None:
        texts = [f"{text_of(item)}\0" for item in items]
        self._items = items
        self._text = "".join(texts)
        self._ends = list(accumulate(map(len, texts)))

    def holding(self, words: Iterable[str]) -> list[Item]:
        """The items whose text holds any of these, in their order."""
        places = {place for word in words for place in self._places(word)}
        return [self._items[place] for place in sorted(places)]

    def _places(self, word: str) -> Iterator[int]:
        at = self._text.find(word)
        while 0 <= at < len(self._text):
            yield (place := bisect_right(self._ends, at))
            at = self._text.find(word, self._ends[place])
