"""Following sentences from one draft into the next, so that a clause is known in both."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby

from rapidfuzz import fuzz

from docx_ops import Paragraph, fold
from docx_ops.revisions.compare.alignment import ALIKE, Words, align
from redliner.negotiation.alignment import likeness, words
from redliner.negotiation.renumbering import without_references
from redliner.negotiation.succession import Succession
from redliner.text.sentences import Sentence, split_sentences

_SAME_SENTENCE = 80
_MOST_GROWTH = 1.7


def sentences_of(paragraph: Paragraph) -> Sequence[Sentence]:
    """A heading counts as one sentence."""
    whole = Sentence(paragraph.id, 0, len(paragraph.text), paragraph.text)
    return split_sentences([paragraph]) or ([whole] if paragraph.text.strip() else [])


def gist(text: str) -> Words:
    """Equal for two clauses that differ only in spacing, quote marks or clause numbers."""
    return words(without_references(text))


def closeness(sentence: str, text: str) -> float:
    """From 0 to 100, how nearly the text holds the sentence. Below 80 it counts as 0."""
    if len(sentence) > len(text) * _MOST_GROWTH:
        return 0
    return fuzz.partial_ratio(fold(sentence), fold(text), score_cutoff=_SAME_SENTENCE)


class Lineage:
    """What became of each sentence. `fresh` are those of the later draft that the earlier lacks.

    `expected` are words that may have been added. A sentence that reads like one of them is taken
    to be that, and never the rewording of a neighbour that went.
    """

    def __init__(self, succession: Succession, expected: Collection[str]) -> None:
        self._succession, self._expected = succession, expected
        self._heirs: dict[Sentence, Sequence[Sentence]] = {}
        self._arrived: dict[Sentence, str] = {}
        self.fresh: set[Sentence] = set()
        runs = list(self._changed_runs())
        unchanged = self._pair_equals(runs)
        for old, new in runs:
            self._pair(
                [s for s in old if s not in self._heirs], [s for s in new if s not in unchanged]
            )

    def follow(self, sentences: Iterable[Sentence], added: Collection[str]) -> list[Sentence]:
        """What these sentences became, and where any of the `added` words arrived, in order."""
        found = {heir for sentence in sentences for heir in self._heirs_of(sentence)}
        return in_order(found | {new for new, text in self._arrived.items() if text in added})

    def _heirs_of(self, sentence: Sentence) -> Sequence[Sentence]:
        if sentence in self._heirs:
            return self._heirs[sentence]
        home = self._succession.after.paragraph(self._succession.homes[sentence.paragraph])
        return [each for each in sentences_of(home) if each.start < sentence.end <= each.end]

    def _changed_runs(self) -> Iterator[tuple[list[Sentence], list[Sentence]]]:
        """The old and the new sentences of each stretch of paragraphs that differ."""
        before, after = self._succession.before.paragraphs, self._succession.after.paragraphs
        pairs = (
            (None if i is None else before[i], None if j is None else after[j])
            for i, j in self._succession.pairs
        )
        for is_same, run in groupby(
            pairs, lambda p: bool(p[0] and p[1] and p[0].text == p[1].text)
        ):
            if not is_same:
                old, new = zip(*run, strict=True)
                yield _all_sentences(old), _all_sentences(new)

    def _pair_equals(self, runs: list[tuple[list[Sentence], list[Sentence]]]) -> set[Sentence]:
        """Pair the sentences that read the same, even if they moved. Returns the later ones."""
        waiting: dict[Words, list[Sentence]] = {}
        for sentence in (sentence for _, new in runs for sentence in new):
            waiting.setdefault(gist(sentence.text), []).append(sentence)
        for sentence in (sentence for old, _ in runs for sentence in old):
            if twins := waiting.get(gist(sentence.text)):
                self._heirs[sentence] = [twins.pop(0)]
        return {heir for [heir] in self._heirs.values()}

    def _pair(self, old: list[Sentence], new: list[Sentence]) -> None:
        self.fresh.update(new)
        self._arrived |= {each: text for each in new if (text := self._source(each, old))}
        new = [sentence for sentence in new if sentence not in self._arrived]
        one, other = ([gist(sentence.text) for sentence in side] for side in (old, new))
        instead: list[Sentence] = []  # All that stands between two sentences that stayed alike.
        for i, j in align(one, other):
            if i is not None and j is not None and likeness(one[i], other[j]) >= ALIKE:
                self._heirs[old[i]], instead = [new[j]], []
                continue
            if i is not None:
                self._heirs[old[i]] = instead
            if j is not None:
                instead.append(new[j])

    def _source(self, sentence: Sentence, old: list[Sentence]) -> str | None:
        """The expected words that the sentence reads like, unless it is more like an old one."""
        scores = ((closeness(sentence.text, text), -len(text), text) for text in self._expected)
        score, _, text = max(scores, default=(0, 0, ""))
        is_new = score and all(fuzz.ratio(sentence.text, each.text) < score for each in old)
        return text if is_new else None


def in_order(sentences: Iterable[Sentence]) -> list[Sentence]:
    return sorted(sentences, key=lambda s: (len(s.paragraph), s.paragraph, s.start))


def _all_sentences(paragraphs: Iterable[Paragraph | None]) -> list[Sentence]:
    return [each for paragraph in paragraphs if paragraph for each in sentences_of(paragraph)]
