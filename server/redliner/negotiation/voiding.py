"""Words that the other side hid, crossed out, unticked or brought back without tracking it."""

from collections import Counter
from collections.abc import Iterator

import regex as re
from rapidfuzz import fuzz, process

from docx_ops import Document, Paragraph, fold
from docx_ops.reading.forms import EMPTY_BOXES, TICKED_BOXES
from redliner.outcomes import HiddenChange

# A box that is a character differs in the text, and so is reported with the other hidden changes.
_BOX = re.compile(f"[{EMPTY_BOXES}{TICKED_BOXES}]")
_ALIKE = 60  # of rapidfuzz's 100


def find_voided(sent: Document, returned: Document) -> list[HiddenChange]:
    """`before` and `after` are the paragraph's words that count in each draft.

    There is no proposal, since the words are the same and only Word can change their format.
    """
    was, now = (Counter(w for p in d.paragraphs for w in _void_words(p)) for d in (sent, returned))
    voided, revived = now - was, was - now
    pairs: dict[Paragraph, Paragraph | None] = {}
    for new in returned.paragraphs if voided else ():
        if any(words in voided for words in _void_words(new, tracked=False)):
            pairs[new] = _closest(new, sent)
    for old in sent.paragraphs if revived else ():
        lost = [words for words in _void_words(old) if words in revived]
        twin = _closest(old, returned) if lost else None
        if twin and any(_counts(words, twin) > _counts(words, old) for words in lost):
            pairs[twin] = old
    tracked = {r.paragraph for r in returned.revisions if r.kind == "format"} if revived else set()
    changed = [
        (old, new)
        for new, old in pairs.items()
        if old and _reading(old) != _reading(new) and (new.void or new.id not in tracked)
        if old.text == new.text or _BOX.sub("", old.text) != _BOX.sub("", new.text)
    ]
    return [
        HiddenChange(
            id=f"voided-{n}",
            kind="edited",
            paragraph=new.id,
            before=_reading(old),
            after=_reading(new),
        )
        for n, (old, new) in enumerate(changed, 1)
    ]


def _void_words(paragraph: Paragraph, *, tracked: bool = True) -> Iterator[str]:
    """Those of the body and notes only: a header that no page shows may come and go on saving."""
    for void in paragraph.void if paragraph.story not in ("header", "footer") else ():
        words = fold(paragraph.text[void.start : void.end]).strip(f" {EMPTY_BOXES}")
        if words and (tracked or not void.tracked):
            yield words


def _closest(paragraph: Paragraph, other: Document) -> Paragraph | None:
    texts = [p.text for p in other.paragraphs]
    best = process.extractOne(paragraph.text, texts, scorer=fuzz.ratio, score_cutoff=_ALIKE)
    return other.paragraphs[best[2]] if best else None


def _counts(words: str, paragraph: Paragraph) -> int:
    return _reading(paragraph).count(words)


def _reading(paragraph: Paragraph) -> str:
    return " ".join(fold(paragraph.counted).split())
