"""The note that goes with the redline. It says nothing that the redline itself does not.

So it has no point's title or priority, and no word of what is still open on our side.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from docx_ops import Document, Placement, Splice
from redliner.checks import Secrets
from redliner.contract import Contract
from redliner.contract.clauses import heading_of
from redliner.contract.deal import title_of
from redliner.contract.entries import find_entries
from redliner.negotiation.narration import told
from redliner.negotiation.stowaways import bracketed_notes
from redliner.negotiation.succession import applied
from redliner.outcomes import Review
from redliner.playbook import Playbook
from redliner.report.downloads import Download, WithheldError
from redliner.report.gate import leaks_in
from redliner.review.decisions import chosen_fallbacks
from redliner.review.plan import plan
from redliner.settings import DEFAULT_AUTHOR
from redliner.text.typed_numbers import typed_number

_LONGEST_QUOTE = 300
_SEE_THE_FILE = "Please see our mark-up."
_RESTORED = "This goes back to our last draft."
_CLOSING = "We are happy to talk any of this through, and may have further comments."


def cover_note(document: Document, playbook: Playbook, review: Review) -> Download:
    """Plain text, for an email. Raises `WithheldError` if the redline would be withheld."""
    contract = Contract.of(document)
    chosen = chosen_fallbacks(playbook, review)
    secrets = Secrets(contract, playbook, deal_note=review.deal_note, chosen=chosen)
    leaking = set()
    for source, leak in leaks_in(contract, playbook, review):
        if source.decision is None:
            raise WithheldError(f"{leak} Withdraw that change first.")
        leaking.add(source.id)

    entries: dict[str, list[str]] = defaultdict(list)
    warnings, private = [], _not_to_be_quoted(document, review)
    restored = {c.id for c in review.hidden_changes if c.edits and c.edits == c.proposal}
    for item, placements in _by_item(document, review):
        place, words = _place(contract, placements), _entry(document, placements)
        if item in restored:
            words = f"{words} {_RESTORED}"
        if private.intersection(placement.edit.paragraph for placement in placements):
            number = contract.number(placements[0].edit.paragraph)
            place, words = f"Clause {number}" if number else "Elsewhere", _SEE_THE_FILE
        elif item in leaking or secrets.words_in(words):
            words = _SEE_THE_FILE
            warnings.append(f"The cover note leaves out words that look internal: {place}.")
        entries[contract.document_of(placements[0].edit.paragraph)].append(f"{place}: {words}")
    return Download(
        "\n\n".join(_parts(contract, review, entries)).encode() + b"\n", tuple(warnings)
    )


def _not_to_be_quoted(document: Document, review: Review) -> set[str | None]:
    """Paragraphs with words that may yet be left out of the file, such as a note to draft."""
    colleagues = set(review.ours) - {review.author}
    return {
        *(note.paragraph for note in bracketed_notes(document)),
        *(note.quote.paragraph for note in review.drafting_notes if note.kind == "note_to_draft"),
        *(paragraph.id for paragraph in document.paragraphs if paragraph.void),
        *(revision.paragraph for revision in document.revisions if revision.author in colleagues),
    }


def _parts(contract: Contract, review: Review, entries: dict[str, list[str]]) -> Iterator[str]:
    titles = {name: title_of(body) for name, body in contract.bodies.items()}
    if len(titles) > 1:
        titles = {name: titles[name] or f"Document {n}" for n, name in enumerate(titles, 1)}
    *first, last = (title or "agreement" for title in titles.values())
    named = f"{', '.join(first)} and {last}" if first else last
    yield f"Subject: Our comments on the {named}"
    yield "Hello,"
    thanks = f"Thank you for the {'revised ' * (review.round > 1)}{named}."
    if entries:
        yield f"{thanks} Our mark-up is attached, with these changes and comments:"
    else:
        yield f"{thanks} We have marked no {'further ' * (review.round > 1)}changes so far."
    number = 0
    for name, title in titles.items():
        if first and name in entries:
            yield title.upper()
        for entry in entries.get(name, ()):
            number += 1
            yield f"{number}. {entry}"
    yield _CLOSING
    yield "Kind regards," + f"\n{review.author}" * (review.author != DEFAULT_AUTHOR)


def _by_item(document: Document, review: Review) -> list[tuple[str, list[Placement]]]:
    """Each item's edits in each document, in order. Striking a note to draft is no news."""
    order = {paragraph.id: at for at, paragraph in enumerate(document.paragraphs)}
    notes = {note.id for note in review.drafting_notes if note.kind == "note_to_draft"}
    groups: dict[tuple[str, str], list[Placement]] = defaultdict(list)
    for each in sorted(
        plan(document, review),
        key=lambda p: (order[p.placement.edit.paragraph], p.placement.edit.op == "insert_after"),
    ):
        home = document.paragraph(each.placement.edit.paragraph)
        groups[each.item, home.document].append(each.placement)
    return [(item, placements) for (item, _), placements in groups.items() if item not in notes]


def _place(contract: Contract, placements: Sequence[Placement]) -> str:
    """As the other side's draft has it: "Clause 4.2 (Fees)", or "New clause after 7"."""
    first = placements[0].edit
    number = contract.number(first.paragraph)
    if all(placement.edit.op == "insert_after" for placement in placements):
        own = typed_number(first.new_text).rstrip(".")
        if own[:1].isdigit():
            return f"New clause {own}"
        return f"New wording after clause {number}" if number else "New wording"
    paragraph = contract.paragraph(first.paragraph)
    clause = next((c for c in contract.clauses if paragraph in c.paragraphs), None)
    heading = heading_of(paragraph) or (clause.heading if clause and clause.number else "")
    heading = heading or next(
        (e.lead_in.strip(" :") for e in find_entries(contract) if e.paragraph == paragraph.id), ""
    )
    if number:
        return f"Clause {number} ({heading})" if heading else f"Clause {number}"
    return heading or f"At “{' '.join(paragraph.text.split()[:6])}…”"


def _entry(document: Document, placements: Sequence[Placement]) -> str:
    """What we did, then what our comments in the margin say."""
    splices: dict[str, list[Splice]] = defaultdict(list)
    added = []
    for placement in placements:
        if placement.edit.op == "insert_after":
            text = placement.edit.new_text
            added.append(text.strip().removeprefix(typed_number(text)).strip())
        elif placement.splices:
            splices[placement.edit.paragraph] += placement.splices
    done = [_done(document.paragraph(home).text, own) for home, own in splices.items()]
    if new := " ".join(" ".join(added).split()):
        done.append(f"added “{new}”" if len(new) <= _LONGEST_QUOTE else "added new wording")
    what = f"We have {', and '.join(dict.fromkeys(done))}" if done else ""
    comments = dict.fromkeys(" ".join(p.edit.comment.split()) for p in placements)
    return " ".join(filter(None, (what + "." * bool(what and not what.endswith(".”")), *comments)))


def _done(text: str, splices: Sequence[Splice]) -> str:
    after = applied(text, splices)
    return told(text, after, "") if after.strip() else "deleted this"
