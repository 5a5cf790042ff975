"""From any two drafts to their blackline."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime

from docx_ops.document import Document, check_author, index_of
from docx_ops.revisions.compare.blackline import Blackline, blackline
from docx_ops.revisions.compare.wording import compare_wording


def compare(
    old: Document,
    new: Document,
    *,
    author: str,
    date: datetime | None = None,
    words_only: bool = False,
) -> Blackline:
    """The old draft with proven tracked changes that turn it into the new one.

    Both are taken as if their own revisions were accepted, and without their comments. With
    `words_only`, for a draft that was converted from a PDF, layout and typography do not count.
    Raises `DocxError` if the result cannot be proven.
    """
    check_author(author)
    before, after, date = _plain(old), _plain(new), date or datetime.now(UTC)
    if words_only:
        made = compare_wording(before, after, author, date)
    else:
        made = blackline(index_of(before), index_of(after), author, date)
    notices = (*_left_out(old, "old"), *_left_out(new, "new"), *made.notices)
    return replace(made, notices=notices)


def _plain(draft: Document) -> Document:
    if (accepted := draft.accept()) is not draft.data:
        draft = Document(accepted)
    return Document(draft.without_comments()) if draft.comments else draft


def _left_out(draft: Document, which: str) -> Iterator[str]:
    if draft.revisions:
        yield f"The {which} draft has tracked changes, and was compared as if they were accepted."
    if draft.comments:
        yield f"The {which} draft has comments, which are not in the blackline."
    yield from (f"The {which} draft: {sentence}" for sentence in draft.unread)
