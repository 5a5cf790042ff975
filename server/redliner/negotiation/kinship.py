"""Whether a draft answers one of ours, and which."""

from collections.abc import Iterator, Sequence

from docx_ops import Document, fold
from redliner.contract import Contract
from redliner.contract.parties import find_parties
from redliner.errors import RedlinerError
from redliner.negotiation.alignment import words
from redliner.negotiation.hidden import find_hidden_changes
from redliner.negotiation.markup import hand

_LEAST_SHARED = 0.25
_PHRASE_WORDS = 3


def require_same_deal(sent: Document, returned: Document) -> None:
    if why := why_another_deal(sent, returned):
        raise RedlinerError(f"This is not a later draft of the earlier one: {why}.")


def why_another_deal(sent: Document, returned: Document) -> str | None:
    """What shows that the two are drafts of different deals, or None.

    A party swapped in a file that still bears our marks is a hidden change, and no other deal.
    """
    old, new = _all_words(sent), _all_words(returned)
    one, other = set(_phrases(old)), set(_phrases(new))
    if len(one & other) < _LEAST_SHARED * min(len(one), len(other)):
        return "they have hardly any wording in common"
    dates = {date for _, date in _stamps(sent) if date}
    dates |= {f"{date[:16]}:00Z" for date in dates}  # Word cuts a date to the minute.
    hands = {hand(*stamp) for stamp in _stamps(sent)}
    if any(date in dates and hand(author, date) in hands for author, date in _stamps(returned)):
        return None
    gone, come = _strangers(sent, new), _strangers(returned, old)
    return f"it names {come[0]} as a party, where that one has {gone[0]}" if gone and come else None


def closest(drafts: Sequence[Document], returned: Document) -> int:
    """The index of the draft that they worked on. Of drafts that cannot be told apart, the last."""
    stamps = set(_stamps(returned))
    minutes = {hand(*stamp) for stamp in stamps}
    shared = [len(minutes & {hand(*stamp) for stamp in _stamps(draft)}) for draft in drafts]
    likely = [n for n in range(len(drafts)) if shared[n] == max(shared)]
    # Comparing is slow, so one draft stands for all that read the same.
    readings = {n: (_marked_text(drafts[n]), len(drafts[n].comments)) for n in likely}
    exact = {n: len(stamps.intersection(_stamps(drafts[n]))) for n in likely}
    distinct = list({readings[n]: n for n in sorted(likely, key=exact.__getitem__)}.values())
    if len(distinct) == 1:
        return distinct[0]
    said = {comment.text for comment in returned.comments}

    def distance(n: int) -> tuple[int, ...]:
        lost = sum(comment.text not in said for comment in drafts[n].comments)
        return -exact[n], len(find_hidden_changes(drafts[n], returned)), lost, -n

    return min(distinct, key=distance)


def _stamps(document: Document) -> Iterator[tuple[str, str]]:
    yield from ((revision.author, revision.date) for revision in document.revisions)
    yield from ((comment.author, comment.date) for comment in document.comments)


def _marked_text(document: Document) -> tuple[tuple[str, bool, bool], ...]:
    spans = (span for tracked in document.tracked for span in tracked.spans)
    return tuple((span.text, bool(span.inserted), bool(span.deleted)) for span in spans)


def _all_words(document: Document) -> str:
    """The text with all changes accepted, and again with all rejected."""
    accepted = [paragraph.text for paragraph in document.paragraphs]
    rejected = [
        "".join(span.text for span in tracked.spans if not span.inserted)
        for tracked in (document.tracked if document.revisions else ())
    ]
    return fold(" ".join(dict.fromkeys((*accepted, *rejected)))).casefold()


def _phrases(text: str) -> Iterator[tuple[str, ...]]:
    found = words(text)
    return zip(*(found[n:] for n in range(_PHRASE_WORDS)), strict=False)


def _strangers(document: Document, other: str) -> list[str]:
    """The document's named parties that the other text never mentions."""
    parties = find_parties(Contract.of(document))
    names = (party.name for party in parties if party.name != party.short_name)
    return [name for name in names if fold(name).casefold() not in other]
