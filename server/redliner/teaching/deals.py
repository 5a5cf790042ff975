"""A past deal: the text that we sent or signed, and what our lawyer changed to get there."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import groupby

from docx_ops import Document
from redliner.contract import Contract
from redliner.contract.parties import choose_party, find_parties
from redliner.drafting.paper import Paper
from redliner.errors import RedlinerError
from redliner.text.sentences import Sentence
from redliner.text.words import telling_stems
from redliner.topics.model import Model

_REWORDED = 0.3
# "Intentionally omitted." only keeps a struck clause's number.
_LONGEST_STUB = 3


@dataclass(frozen=True, slots=True)
class Change:
    """Sentences that were struck, written, or both where one was reworded."""

    struck: tuple[Sentence, ...]
    written: tuple[Sentence, ...]


@dataclass(frozen=True, slots=True)
class PastDeal:
    """A signed contract has no changes, and is the same `received` as `sent`.

    Files with the same `parties` are taken for drafts of one deal.
    """

    file: str
    parties: frozenset[str]
    received: Paper
    sent: Paper
    changes: tuple[Change, ...]

    @property
    def is_signed(self) -> bool:
        return self.received is self.sent


def past_deal(
    file: str, document: Document, side: str | None, party: str | None, author: str | None
) -> PastDeal:
    """With an `author`, anyone else's tracked changes are part of the draft that came in."""

    def paper(draft: Document) -> Paper:
        contract = Contract.of(draft)
        return Paper(contract, choose_party(contract, party, side)[0], Model.shipped())

    is_a_redline = _is_our_redline(document, author)
    sent = paper(Document(document.accept()) if is_a_redline else document)
    if not sent.contract.sentences or not sent.is_english:
        raise RedlinerError("It holds no contract in English.")
    names = frozenset(p.name.casefold() for p in find_parties(sent.contract))
    if not is_a_redline:
        return PastDeal(file, names, sent, sent, ())
    received = paper(Document(Document(document.reject(author)).accept()))
    changes = _changes(received.reader.sentences, sent.reader.sentences)
    return PastDeal(file, names, received, sent, tuple(changes))


def text_of(sentences: Sequence[Sentence]) -> str:
    return " ".join(sentence.text for sentence in sentences)


def likeness(one: str, other: str) -> float:
    """The share of their stems that two texts have in common."""
    ours, theirs = set(telling_stems(one)), set(telling_stems(other))
    return len(ours & theirs) / (len(ours | theirs) or 1)


def _is_our_redline(document: Document, author: str | None) -> bool:
    """Raises where the changes may be the other side's, whose words must not become ours."""
    authors = {revision.author for revision in document.revisions if revision.kind != "format"}
    listed = ", ".join(f"“{name}”" for name in sorted(authors))
    if author and authors and author not in authors:
        raise RedlinerError(f"Its tracked changes are by {listed}, and none by “{author}”.")
    if not author and len(authors) > 1:
        raise RedlinerError(f"Its tracked changes are by {listed}. Say which is your lawyer.")
    return bool(authors)


def _changes(before: Sequence[Sentence], after: Sequence[Sentence]) -> Iterator[Change]:
    was, now = [s.text for s in before], [s.text for s in after]
    kept = set(was) & set(now)
    for tag, a, b, c, d in SequenceMatcher(None, was, now).get_opcodes():
        if tag != "equal":
            struck = [sentence for sentence in before[a:b] if sentence.text not in kept]
            written = [sentence for sentence in after[c:d] if sentence.text not in kept]
            yield from _paired(struck, [s for s in written if len(s.text.split()) > _LONGEST_STUB])


def _paired(struck: list[Sentence], written: list[Sentence]) -> Iterator[Change]:
    """Each rewording, then what is left, a paragraph at a time."""
    if len(struck) == len(written) == 1 and struck[0].heading == written[0].heading:
        yield Change((*struck,), (*written,))
        return
    new: list[Sentence] = []
    for sentence in written:
        old = max(struck[:20], key=lambda s: likeness(s.text, sentence.text), default=None)
        if old and likeness(old.text, sentence.text) >= _REWORDED:
            struck.remove(old)
            yield Change((old,), (sentence,))
        else:
            new.append(sentence)
    yield from (Change(tuple(own), ()) for _, own in groupby(struck, lambda s: s.paragraph))
    yield from (Change((), tuple(own)) for _, own in groupby(new, lambda s: s.paragraph))
