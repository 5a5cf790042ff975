"""A playbook's examples come from other deals: neither they nor their names may go out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from redliner.playbook.particulars import particulars
from redliner.text.words import STOP_WORDS, WORD, telling_words

Run = tuple[str, ...]

# Any two drafts of a clause share stock phrases, so it takes a long run to be a copy. Of its words,
# most must be outside any phrase that the contract or the playbook's own wording has.
_RUN, _PHRASE, _FRESH = 12, 3, 8


@dataclass(frozen=True)
class PastClauses:
    examples: tuple[str, ...]

    def words_in(self, text: str, is_said: Callable[[Run], bool]) -> str:
        """The first words that only an example could have given, or ""."""
        if not self.examples:
            return ""
        return self._name_in(text, is_said) or self._copy_in(text, is_said)

    def _name_in(self, text: str, is_said: Callable[[Run], bool]) -> str:
        unsaid = {w for w in telling_words(text) if w in self._words and not is_said((w,))}
        if not unsaid or not (theirs := unsaid & self._names):
            return ""
        names = (found.words for found in particulars(text) if found.kind == "name")
        return next((name for name in names if theirs & {*telling_words(name)}), "")

    def _copy_in(self, text: str, is_said: Callable[[Run], bool]) -> str:
        matches = [word for word in WORD.finditer(text) if word[0].lower() not in STOP_WORDS]
        for at, run in enumerate(_windows([word[0].lower() for word in matches], _RUN)):
            if run in self._runs:
                phrases = [n for n, phrase in enumerate(_windows(run, _PHRASE)) if is_said(phrase)]
                if _RUN - len({n + k for n in phrases for k in range(_PHRASE)}) >= _FRESH:
                    return text[matches[at].start() : matches[at + _RUN - 1].end()]
        return ""

    @cached_property
    def _words(self) -> set[str]:
        return {word for example in self.examples for word in telling_words(example)}

    @cached_property
    def _names(self) -> set[str]:
        names = (p for example in self.examples for p in particulars(example) if p.kind == "name")
        return {word for name in names for word in telling_words(name.words)}

    @cached_property
    def _runs(self) -> set[Run]:
        return {run for example in self.examples for run in _windows(telling_words(example), _RUN)}


def _windows(words: Sequence[str], length: int) -> list[Run]:
    return [tuple(words[at : at + length]) for at in range(len(words) - length + 1)]
