"""Which of a file's authors are ours, and which are the other side's."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from docx_ops import Document, Revision
from redliner.negotiation.narration import quoted
from redliner.outcomes import Review
from redliner.settings import DEFAULT_AUTHOR

_MOST_QUOTED = 5


def authors_of(document: Document) -> list[str]:
    """Everyone who has a tracked change or a comment in the file, in order of appearance."""
    marks = (*(r.author for r in document.revisions), *(c.author for c in document.comments))
    return list(dict.fromkeys(filter(None, marks)))


def sides_of(
    document: Document, ours: Iterable[str], theirs: Iterable[str], earlier: Review | None
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Our names and theirs, spelt as the file has them. What is said now outranks the past."""
    said: list[tuple[Iterable[str], bool]] = [(theirs, False), (ours, True)]
    if earlier:
        sender = {earlier.author} - {DEFAULT_AUTHOR}
        said = [(earlier.theirs, False), ((*earlier.ours, *sender), True), *said]
    known = {_key(name): (name, is_ours) for names, is_ours in said for name in names if name}
    spelt = [(name, known[_key(name)][1]) for name in authors_of(document) if _key(name) in known]
    everyone = dict([*known.values(), *spelt])
    return (
        tuple(name for name, is_ours in everyone.items() if is_ours),
        tuple(name for name, is_ours in everyone.items() if not is_ours),
    )


def ours_in(review: Review, *, is_returned: bool) -> Collection[str]:
    """Our names. On a returned draft, the name that unnamed users all get proves nothing."""
    is_anybodys = is_returned and review.author == DEFAULT_AUTHOR
    return {*review.ours} if is_anybodys else {*review.ours, review.author}


def side_notices(review: Review, ours_since: Sequence[Revision]) -> Iterator[str]:
    """What was assumed about an author, and what bears our name without our having sent it."""
    for author in dict.fromkeys(revision.author for revision in ours_since):
        texts = [quoted(r.text) for r in ours_since if r.author == author][:_MOST_QUOTED]
        yield (
            f"Changes under the name {author} were not in the draft that you sent. They are taken "
            f"as your side's, so check that they are: {', '.join(texts)}"
        )
    names = {*(c.author for c in review.their_changes), *(c.author for c in review.their_comments)}
    if review.round == 1 and (unknown := sorted(names - {*review.theirs, ""})):
        yield f"Assumed to be on the other side: {', '.join(unknown)}."


def _key(name: str) -> str:
    return " ".join(name.split()).casefold()
