"""References to no clause, and references whose heading is another clause's."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile

import regex as re

from docx_ops import Paragraph
from redliner.contract import Contract
from redliner.contract.clauses import heading_of
from redliner.contract.numbering import path_of
from redliner.contract.references import Reference
from redliner.proofreading.note import Slip, Span
from redliner.proofreading.numbering import IS_HEADED, is_numbered_in_line
from redliner.proofreading.outline import Part
from redliner.text.words import telling_stems

_WORD_ERROR = re.compile(r"Error! (?:Reference source not found|Bookmark not defined)\.?")
_HEADING = re.compile(r"\s?\((?P<quoted>[“\"])?(?P<heading>\p{Lu}\p{Ll}[^()“”\"\d]{1,70})[”\"]?\)")
_OF_ANOTHER_DOCUMENT = re.compile(
    r"(?:[^.;]|\.\d){0,40}?\b(?:of|in|to) (?:the |that |such |said )?(?:applicable |relevant )?"
    r"(?!Agreement)(?:\p{Lu}[\w.-]* ){0,5}"
    r"(?:Agreement|Indenture|Act|Code|Laws?|Regulations?|Rules|Schedule|Exhibit|Terms|Plan|Lease)\b"
    r"|(?:,? (?:and |or )?\d+)* (?:\p{Lu}\w+ ){1,5}(?:Act|Code|Regulations)\b"
    r"| OF THE (?:[A-Z]+ ){1,5}(?:AGREEMENT|ACT|CODE)\b"
)
_AFTER_ITS_DOCUMENT = re.compile(
    r"(?:\b(?:Terms|Conditions|Agreement|Contract|(?:Schedule|Exhibit|Annex) \w+)|\p{Ll}\)),?\s"
    r"(?i:section|clause|paragraph|article)s?\s$"
)
_TITLED_AS_A_SCHEDULE = re.compile(r"(?i)(?:[\w-]+ ){0,2}(?:schedule|annex|appendix) \w{1,3}\b")
_AMENDS = re.compile(
    r"(?i)\b(?:is|are|be) (?:hereby )?(?:amended (?:and restated|to read|by|as follows)"
    r"|deleted (?:in (?:its|their) entirety|and replaced))"
)
_FEW = 3
_LONGEST_TITLE, _TITLE_LINES = 80, 10

_Headings = Mapping[tuple[str, ...], Sequence[Paragraph]]


def faulty_references(contract: Contract, parts: Sequence[Part]) -> Iterator[Slip]:
    for paragraph in contract.paragraphs:
        for found in _WORD_ERROR.finditer(paragraph.text):
            statement = "Word has lost the clause that this cross-reference pointed to."
            yield Slip("broken_reference", statement, Span(paragraph, *found.span()))
    if is_an_amendment(contract):
        return
    headings = _by_heading(contract)
    lost = _lost(contract, parts, _to_its_own_clauses(contract))
    for reference, span in cited_numbers(contract):
        heading = _heading_given(span, headings)
        if reference in lost:
            statement = (
                f"“{reference.quote.text}” refers to {reference.number}, "
                "and no clause has that number."
            )
            yield _pointed(contract, Slip("broken_reference", statement, span), heading, headings)
        elif heading and (actual := _other_heading(contract, reference.number, heading, headings)):
            statement = f"This calls {reference.number} “{heading}”, but it is headed “{actual}”."
            yield _pointed(contract, Slip("wrong_heading", statement, span), heading, headings)


def _heading_given(number: Span, headings: _Headings) -> str:
    """Words in quote marks define a term, unless some clause is headed so."""
    found = _HEADING.match(number.after(80))
    if not found or (found["quoted"] and tuple(telling_stems(found["heading"])) not in headings):
        return ""
    return found["heading"]


def cited_numbers(contract: Contract) -> Iterator[tuple[Reference, Span]]:
    """Each reference to one of its own clauses, with where the number stands."""
    for reference in _to_its_own_clauses(contract):
        for span in _places_of(contract, reference):
            if not (_is_a_heading(span) or _names_another_document(span)):
                yield reference, span


def is_an_amendment(contract: Contract) -> bool:
    """One cites the clauses, and uses the terms, of the agreement that it amends."""
    is_called_one = re.search(r"\b[Tt]his (?:\w+ )?(?:Amendment|Addendum)\b", contract.text[:3000])
    return bool(is_called_one) or len(_AMENDS.findall(contract.text)) > 1


def is_a_schedule(contract: Contract) -> bool:
    """Going by its title, which comes before any sentence."""
    titles = takewhile(lambda paragraph: len(paragraph.text) < _LONGEST_TITLE, contract.body)
    lines = [paragraph.text.strip() for paragraph in titles if paragraph.text.strip()][
        :_TITLE_LINES
    ]
    return any(map(_TITLED_AS_A_SCHEDULE.match, lines))


def _to_its_own_clauses(contract: Contract) -> list[Reference]:
    """A schedule has one word for its own parts, and another for those of the main terms."""
    references = list(dict.fromkeys(contract.references))
    if not is_a_schedule(contract):
        return references
    return [reference for reference in references if reference.kind.endswith("paragraph")]


def _names_another_document(number: Span) -> bool:
    before, after = number.before(40), number.after(120)
    return bool(_AFTER_ITS_DOCUMENT.search(before) or _OF_ANOTHER_DOCUMENT.match(after))


def _lost(
    contract: Contract, parts: Sequence[Part], references: Sequence[Reference]
) -> set[Reference]:
    """Those that lead nowhere.

    A schedule cites "Clause 10" of the terms it belongs to. So where many references of one kind
    lead nowhere, they are taken to lead to another document.
    """
    unplaced = [r for r in references if not contract.numbered(r.number)]
    cited, failed = (Counter(r.kind for r in each) for each in (references, unplaced))
    suspects = [r for r in unplaced if failed[r.kind] <= max(_FEW, cited[r.kind] / 5)]
    missing = {n for n in {r.number for r in suspects} if not _is_in_line(contract, parts, n)}
    return {r for r in suspects if r.number in missing} if contract.numbers else set()


def _is_in_line(contract: Contract, parts: Sequence[Part], number: str) -> bool:
    """Whether the clause is there after all, with its number in the middle of a paragraph."""
    clause, *items = re.findall(r"\(\w+\)|[^()]+", number)
    homes = contract.numbered(clause)
    if not homes:
        return is_numbered_in_line(clause, contract.text)
    texts = [_text_under(contract, home, path_of(clause)).lower() for home in homes]
    texts += [part.text.lower() for part in parts if part.path == path_of(clause)]
    marks = [rf"(?<![\w)])\(?{item[1:-1].lower()}[.)]" for item in items]
    return any(all(re.search(mark, text) for mark in marks) for text in texts)


def _text_under(contract: Contract, home: Paragraph, path: tuple[str, ...]) -> str:
    texts: list[str] = []
    for paragraph in contract.body[contract.body.index(home) :]:
        number = contract.numbers.get(paragraph.id)
        if texts and number and number.path[: len(path)] != path and "(" not in number.cited:
            break
        texts.append(f"{paragraph.label} {paragraph.text}")
    return " ".join(texts)


def _places_of(contract: Contract, reference: Reference) -> Iterator[Span]:
    """Its number, each time that its paragraph has those words."""
    paragraph = contract.paragraph(reference.quote.paragraph)
    number = re.escape(reference.number).replace(r"\(", r" ?\(")
    alone = re.compile(rf"(?<![\d.]){number}(?!\.?\d)")
    for cited in re.finditer(rf"{re.escape(reference.quote.text)}(?!\.?\d|\(\w\))", paragraph.text):
        if found := alone.search(paragraph.text, *cited.span()):
            yield Span(paragraph, *found.span())


def _is_a_heading(number: Span) -> bool:
    """At the very end of a paragraph, or before a title, it opens the next clause."""
    return not number.after(1) or bool(IS_HEADED.match(number.after(80)))


def _by_heading(contract: Contract) -> _Headings:
    headings = defaultdict(list)
    for paragraph in contract.body:
        if paragraph.id in contract.numbers and (stems := telling_stems(heading_of(paragraph))):
            headings[tuple(stems)].append(paragraph)
    return headings


def _other_heading(contract: Contract, number: str, heading: str, headings: _Headings) -> str:
    """The heading that the clause has, if the words given fit neither it nor those above it."""
    path, given = path_of(number), telling_stems(heading)
    lineage = [p for n in range(len(path), 0, -1) for p in contract.numbered(".".join(path[:n]))]
    own = [heading_of(paragraph) for paragraph in contract.numbered(number)]
    above = [set(telling_stems(heading_of(paragraph))) for paragraph in lineage]
    if not own or not all(own) or any(stems >= set(given) for stems in above):
        return ""
    if tuple(given) in headings:
        return own[0]
    described = {stem for paragraph in lineage for stem in telling_stems(paragraph.text)}
    return "" if described & set(given) else own[0]


def _pointed(contract: Contract, slip: Slip, heading: str, headings: _Headings) -> Slip:
    """The slip with a fix, if just one clause has the heading that the reference gives."""
    meant = {contract.numbers[p.id].cited for p in headings.get(tuple(telling_stems(heading)), ())}
    if len(meant) != 1:
        return slip
    (number,) = meant
    statement = f"{slip.statement} “{heading}” is {number}."
    return Slip(slip.kind, statement, slip.span, slip.span.replaced_by(number))
