"""Showing what a file holds that the review did not write, and leaving it out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from docx_ops import Document, Edit, Paragraph, Revision, fold
from redliner.contract import Contract
from redliner.negotiation.comments import looks_internal
from redliner.negotiation.narration import quoted
from redliner.negotiation.stowaways import bracketed_notes, key_of, stamp_key
from redliner.outcomes import Review
from redliner.report.carry import without_notes
from redliner.review.notes import shorten
from redliner.review.plan import PlannedEdit

_MOST_QUOTED = 20
_LONGEST_QUOTE = 500
_ERASER = "\N{ERASE TO THE LEFT}"  # The author of removals, which are accepted at once.
_IF_THEIRS = "If that is the other side, keep them: leaving them out would be an untracked change."
_VERBS = {"insert": "added", "move_to": "added", "row_insert": "added", "cell_insert": "added"}


@dataclass(frozen=True, slots=True)
class Extra:
    """One comment, one author's tracked changes, or some words of one paragraph.

    `key` names it to `download`; with none, it can only be taken out in Word. A `suspect` one is
    likely to be internal.
    """

    key: str | None
    warning: str
    suspect: bool
    comment: str | None = None
    author: str | None = None
    paragraph: str | None = None
    words: str = ""


def find_extras(
    file: Document,
    upload: Document,
    review: Review,
    planned: Sequence[PlannedEdit] = (),
    *,
    clean: bool = False,
) -> list[Extra]:
    """All that would go out, but for what the other side wrote or has already been sent."""
    extras = [
        *(() if clean else _comments(file, upload, review)),
        *_changes(file, upload, review, planned, clean=clean),
        *_notes(file, review, clean=clean),
        *_hidden_text(file),
    ]
    return list({(extra.key, extra.warning): extra for extra in extras}.values())


def without(file: Document, upload: Document, review: Review, going: Sequence[Extra]) -> Document:
    """The file with no trace of these. Words are removed outright: struck ones can be read."""
    keys = {extra.key for extra in going}
    comments = [e.comment for e in _comments(file, upload, review) if e.key in keys and e.comment]
    if comments:
        file = file.reopened(file.without_comments(comments))
    for author in (extra.author for extra in going if extra.author is not None):
        file = file.reopened(file.reject(author))
    words: dict[str, list[str]] = defaultdict(list)
    for extra in (*_notes(file, review, clean=True), *_hidden_text(file)):
        if extra.key in keys and extra.paragraph:
            words[extra.paragraph].append(extra.words)
    if edits := [_erasing(file.paragraph(home), own) for home, own in words.items()]:
        struck = file.reopened(file.redline(edits, author=_ERASER))
        file = file.reopened(struck.accept(_ERASER))
    return file


def _comments(file: Document, upload: Document, review: Review) -> Iterator[Extra]:
    written = {
        fold(edit.comment)
        for item in review.items()
        for edit in (*item.edits, *(item.undone.edits if item.undone else ()))
    }
    had = {(comment.author, comment.text) for comment in upload.comments}
    for comment in file.comments:
        key = key_of("comment", comment.author, comment.text)
        is_written = fold(comment.text) in written and (comment.author, comment.text) not in had
        is_theirs = comment.author in review.theirs
        is_internal = looks_internal(comment.text)
        if key in review.already_sent or ((is_written or is_theirs) and not is_internal):
            continue
        verb = "looks internal" if is_internal else "is in the file"
        warning = f"A comment by {comment.author} {verb}: “{shorten(comment.text, _LONGEST_QUOTE)}”"
        yield Extra(key, warning, is_internal or comment.author in review.ours, comment=comment.id)


def _changes(
    file: Document, upload: Document, review: Review, planned: Sequence[PlannedEdit], *, clean: bool
) -> Iterator[Extra]:
    had = {(r.author, r.date[:16], r.text) for r in upload.revisions}
    written = fold("\n".join(_words_of(each, upload) for each in planned))
    by_author: dict[str, list[Revision]] = defaultdict(list)
    for revision in file.revisions:
        by_author[revision.author].append(revision)
    named = {change.author for change in review.their_changes}
    answered = {author for author in by_author if any(author in names for names in named)}

    def is_extra(revision: Revision) -> bool:
        author, was_uploaded = (
            revision.author,
            (revision.author, revision.date[:16], revision.text) in had,
        )
        if not was_uploaded:
            # Word signs our edits with its own user's name, so those are told by their words.
            is_typing = clean and author == review.author
            return not (is_typing or revision.kind == "format" or fold(revision.text) in written)
        is_known = author in review.theirs or (clean and author in answered)
        return not is_known and stamp_key(revision) not in review.already_sent

    for author, revisions in by_author.items():
        worded = [revision for revision in revisions if revision.text.strip()]
        if extra := [revision for revision in worded if is_extra(revision)]:
            opening = "The clean copy accepts" if clean else "The file has tracked"
            warning = f"{opening} changes that {author} made: {_listed(extra)}."
            if author in answered and author not in review.ours:
                warning += f" {_IF_THEIRS}"
            can_go = len(extra) == len(worded) and not _is_built_on(file, author)
            key = key_of("changes", author) if can_go else None
            yield Extra(key, warning, author in review.ours, author=author)


def _words_of(planned: PlannedEdit, upload: Document) -> str:
    text = upload.paragraph(planned.placement.edit.paragraph).text
    splices = planned.placement.splices
    struck = text if planned.placement.edit.op == "delete_paragraph" else ""
    parts = ("".join(s.text for s in splices), "".join(text[s.start : s.end] for s in splices))
    return "\n".join((struck, *parts))


def _listed(revisions: Sequence[Revision]) -> str:
    told = [
        f"{'reformatted' if r.kind == 'format' else _VERBS.get(r.kind, 'struck')} {quoted(r.text)}"
        for r in revisions[:_MOST_QUOTED]
    ]
    more = len(revisions) - len(told)
    return ", ".join(told) + (f", and {more} more" if more else "")


def _is_built_on(file: Document, author: str) -> bool:
    """Whether another's change replaces words of this author's, and would be left hanging."""
    return any(
        span.inserted and span.deleted and span.inserted.author == author != span.deleted.author
        for tracked in file.tracked
        for span in tracked.spans
    )


def _notes(file: Document, review: Review, *, clean: bool) -> Iterator[Extra]:
    for note in bracketed_notes(file):
        key, text = key_of("note", note.text), shorten(note.text, _LONGEST_QUOTE)
        if key in review.already_sent:
            continue
        if note.paragraph:
            warning = f"There is a bracketed note in {_place(file, note.paragraph)}: “{text}”"
            yield Extra(key, warning, True, paragraph=note.paragraph, words=note.text)
        elif not clean:
            yield Extra(None, f"A bracketed note is struck, but can still be read: “{text}”", True)


def _hidden_text(file: Document) -> Iterator[Extra]:
    for paragraph in file.paragraphs:
        if words := paragraph.hidden.strip():
            key = key_of("hidden", words) if paragraph.text.count(words) == 1 else None
            warning = f"There is hidden text in {_place(file, paragraph.id)}: “{shorten(words)}”"
            yield Extra(key, warning, True, paragraph=paragraph.id, words=words)


def _place(file: Document, paragraph_id: str) -> str:
    paragraph = file.paragraph(paragraph_id)
    if paragraph.story != "body":
        return f"a {paragraph.story}"
    return Contract.of(file).cite(paragraph.id, paragraph.text)


def _erasing(paragraph: Paragraph, words: Sequence[str]) -> Edit:
    if rest := without_notes(paragraph.text, words):
        return Edit("replace", paragraph.id, paragraph.text, rest)
    return Edit("delete_paragraph", paragraph.id)
