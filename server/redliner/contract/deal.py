"""The documents of a deal: what each is, which is the main one, and where a sentence names one."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, product, takewhile
from pathlib import PurePath

import regex as re

from docx_ops import Document, Paragraph
from redliner.contract.model import Contract
from redliner.contract.parties import ROLES, Party, choose_party, find_parties
from redliner.errors import RedlinerError
from redliner.intake.bundle import Bundle, documents_of
from redliner.text.words import STOP_WORDS

MOST_DOCUMENTS = 20


@dataclass(frozen=True, slots=True)
class Genre:
    """A kind of document. Any of its `names` stands for a document that bears another of them.

    One with a `subject` deals with that alone, so it prevails on nothing else.
    """

    names: tuple[str, ...]
    subject: str = ""


AMENDMENT = Genre(("Amendment", "Variation", "Side Letter", "Change Order", "Rider"))
STATEMENT_OF_WORK = Genre(("Statement of Work", "Statements of Work", "SOW", "Work Order"))
ORDER = Genre(("Order Form", "Order", "Ordering Document", "Quote", "Quotation"))
COVER_PAGE = Genre(("Cover Page", "Key Terms", "Special Terms", "Special Conditions"))
GENERAL_TERMS = Genre(
    ("Agreement", "Terms", "Conditions", "Terms and Conditions", "Contract", "MSA")
)
# A title is of the first genre that it names: a "Data Processing Agreement" is not general terms.
_GENRES = (
    AMENDMENT,
    Genre(
        ("Data Processing", "Data Protection", "DPA"),
        subject="data personal privacy security incident processor subprocessor",
    ),
    Genre(("Business Associate", "BAA"), subject="health PHI privacy security incident"),
    Genre(("Service Level", "SLA"), subject="uptime availability downtime credit support level"),
    STATEMENT_OF_WORK,
    ORDER,
    COVER_PAGE,
    *(
        Genre((name,))
        for name in ("Schedule", "Exhibit", "Annex", "Appendix", "Addendum", "Policy")
    ),
    GENERAL_TERMS,
)
_TITLE_LINES, _SUBTITLE_LINES, _LONGEST_TITLE, _OPENING_CHARACTERS = 8, 3, 12, 1500
_LONGEST_ORDER = 25_000
_CALLS_ITSELF = re.compile(
    r"""\b(?i:this|these)\ [A-Z][\w&\ -]{0,60}\((?:\w+\ ){0,3}[“"]([A-Z][\w\ ]{1,30})[”"]"""
)
NAME_OF_TERMS = re.compile(
    r"""
    \b (?: (?!(?:The|This|These|An?|Each|Any|If|Where)\b) \p{Lu}[\w&-]*\  ){0,4}
    (?: Agreement | Terms | Conditions | Contract | Addendum | Amendment | Variation | Rider
      | Policy | Schedule | Exhibit | Annex | Appendix | Order(?:\ Form)? | Quote | Cover\ Page
      | Side\ Letter | Statements?\ of\ Work | DPA | MSA | SLA | SOW | BAA | AUP | EULA ) s?
    (?: \ (?:of|and)\ (?:Service|Use|Sale|Business|Conditions) )* \b
    """,
    re.VERBOSE,
)
_QUALIFIES_THE_MAIN = re.compile(r"\b(?:master|main|standard|general|framework)\b")
_ROLE_NAMES = {name for names in ROLES.values() for name in names}
# A contract that is filed with a regulator is an exhibit to the filing, not to another contract.
_FILING_LABEL = re.compile(r"(?i)exhibit (?:\d+\.|\d\d)\S*")
_VERSION = re.compile(r"(?:\s+\([^()]*\))+$")
_THIS = re.compile(r"(?i)(?r)\bth(?:is|ese) $")


@dataclass(frozen=True, slots=True)
class Naming:
    """Words that name documents. `documents` is empty for one that is not in the deal."""

    start: int
    end: int
    documents: frozenset[str]


def bind(files: Iterable[tuple[str, Document]]) -> Bundle:
    """Named documents as one deal, with the main agreement first and the rest as given."""
    named = list(islice(files, MOST_DOCUMENTS + 1))
    if len(named) > MOST_DOCUMENTS:
        raise RedlinerError(f"A deal can have up to {MOST_DOCUMENTS} documents.")
    for at, (name, document) in enumerate(named):
        if not any(paragraph.text.strip() for paragraph in document.paragraphs):
            raise RedlinerError(f"{name} holds no text. If it is a scan, ask for the Word file.")
        if twin := next((n for n, other in named[:at] if _text(other) == _text(document)), None):
            raise RedlinerError(f"{name} is the same document as {twin}. Leave one of them out.")
    named = list(zip(distinct_names(n for n, _ in named), (d for _, d in named), strict=True))
    main = max(named, key=lambda each: _generality(*each))
    return Bundle({name: document.data for name, document in (main, *named)})


def in_order_of(sent: Document, returned: Document) -> Document:
    """A returned deal with each document in the place of the one that it answers."""
    ours, theirs = documents_of(sent), list(documents_of(returned))
    if len(ours) != len(theirs):
        had = ", ".join(each.name for each in ours) if len(ours) > 1 else "one document"
        raise RedlinerError(
            f"The round before had {had}. Give the same documents again: "
            "any that did not come back, as you sent it."
        )
    if len(ours) == 1:
        return returned
    words = {document: set(_text(document).split()) for document in (*ours, *theirs)}
    pairs = sorted(
        product(ours, theirs),
        key=lambda pair: (
            -len(words[pair[0]] & words[pair[1]]) / len(words[pair[0]] | words[pair[1]])
        ),
    )
    answers: dict[Document, Document] = {}
    for one, other in pairs:
        if one not in answers and other not in answers.values():
            answers[one] = other
    return Bundle({answers[each].name: answers[each].data for each in ours})


def naming_the_parties(document: Document) -> Contract:
    """The document that best says who the parties are. Online terms leave that to the order."""

    def named(contract: Contract) -> tuple[int, int]:
        parties = [party for party in find_parties(contract) if party.name != party.short_name]
        plain = [
            p for p in parties if p.short_name in _ROLE_NAMES or p.name.startswith(p.short_name)
        ]
        return min(2, len(plain)), min(2, len(parties))

    contracts = [Contract.of(each) for each in documents_of(document)]
    return max(contracts, key=named) if len(contracts) > 1 else contracts[0]


def our_party(document: Document, wanted: str | None, side: str | None) -> tuple[Party | None, str]:
    """As `choose_party`. In a deal, the party is called what the main agreement calls it."""
    party, assumed = choose_party(naming_the_parties(document), wanted, side)
    if party and isinstance(document, Bundle):
        own = [p for p in find_parties(Contract.of(document)) if p.roles and p.roles == party.roles]
        party = replace(party, short_name=own[0].short_name) if len(own) == 1 else party
    return party, assumed


def distinct_names(names: Iterable[str]) -> list[str]:
    """Results are named after a file's stem, so a second "terms" becomes "terms-2"."""
    distinct: dict[str, str] = {}
    for path in map(PurePath, names):
        stem, copies = path.stem, 1
        while stem.casefold() in distinct:
            copies += 1
            stem = f"{path.stem}-{copies}"
        distinct[stem.casefold()] = stem + path.suffix
    return list(distinct.values())


def title_of(body: Sequence[Paragraph]) -> str:
    """What a document calls itself at its head, such as "Order Form", or "" if nothing.

    A schedule may first name the agreement that it belongs to.
    """
    written = (p.text.strip().partition("\n")[0] for p in body if p.text.strip())
    lines = [line for line in islice(written, _TITLE_LINES) if not _FILING_LABEL.fullmatch(line)]
    first = next((at for at, line in enumerate(lines) if _is_a_title(line)), None)
    if first is None:
        return ""
    head = takewhile(_is_short, lines[first : first + _SUBTITLE_LINES])
    passed_over = (GENERAL_TERMS, *((ORDER, COVER_PAGE) if has_room_for_terms(body) else ()))
    own = (line for line in head if _is_a_title(line) and genre_of(line) not in passed_over)
    title = _VERSION.sub("", next(own, lines[first]))
    return _title_case(title) if title.isupper() else title


def has_room_for_terms(body: Sequence[Paragraph]) -> bool:
    """Whether it is so long that an order form at its head has the general terms after it."""
    return sum(len(paragraph.text) for paragraph in body) > _LONGEST_ORDER


def genre_of(title: str) -> Genre | None:
    words = f" {' '.join(re.findall(r'[a-z]+', title.lower()))} "
    return next((g for g in _GENRES if any(f" {n.lower()} " in words for n in g.names)), None)


class DocumentNames:
    """Everything that a deal's documents call each other."""

    def __init__(self, contract: Contract) -> None:
        self._contract = contract
        self.titles = {name: title_of(body) for name, body in contract.bodies.items()}
        self.genres = {name: genre_of(title or name) for name, title in self.titles.items()}
        self.main = next(iter(self.titles))

    def in_text(self, text: str, paragraph_id: str) -> list[Naming]:
        """Each name of a document in some words of this paragraph, in order."""
        own = self._contract.document_of(paragraph_id)
        spans = [found.span() for p in (NAME_OF_TERMS, self._known) for found in p.finditer(text)]
        namings: list[Naming] = []
        for start, end in sorted(spans, key=lambda span: (span[0], -span[1])):
            if not namings or start >= namings[-1].end:
                called = [own] if _THIS.search(text, 0, start) else self.called(text[start:end])
                namings.append(Naming(start, end, frozenset(called)))
        return namings

    def called(self, name: str) -> Sequence[str]:
        """The documents that go by this name."""
        words = " ".join(name.lower().split())
        if known := self._aliases.get(words) or self._aliases.get(words.removesuffix("s")):
            return known
        genre = genre_of(name) or genre_of(words.removesuffix("s"))
        titles = {d: title.lower() for d, title in self.titles.items() if self.genres[d] is genre}
        if titled := [d for d, t in titles.items() if " " in t and (words in t or t in words)]:
            return titled
        # The "Master Agreement" is the main one, but the "Support Terms" are another.
        if genre is GENERAL_TERMS:
            return self._aliases.get("agreement", []) if _QUALIFIES_THE_MAIN.search(words) else []
        return list(titles) if genre and len(genre.names) > 1 else []

    @cached_property
    def _aliases(self) -> Mapping[str, list[str]]:
        """In lower case. A name that a document gives itself outranks those of its genre."""
        own: dict[str, list[str]] = defaultdict(list)
        usual: dict[str, list[str]] = defaultdict(list)
        for document, title in self.titles.items():
            opening = " ".join(p.text for p in self._contract.bodies[document][:30])
            names = {title, _initials(title), *_CALLS_ITSELF.findall(opening[:_OPENING_CHARACTERS])}
            for name in {name.lower() for name in names - {"", *GENERAL_TERMS.names}}:
                own[name].append(document)
            genre = self.genres[document] or GENERAL_TERMS
            if genre is not GENERAL_TERMS or document == self.main:
                for name in genre.names:
                    usual[name.lower()].append(document)
        return {**usual, **own}

    @cached_property
    def _known(self) -> re.Pattern[str]:
        """An alias in any case, where it is plainly a name: "the order", but not "in order"."""
        return re.compile(
            r"(?i)(?<=\b(?:the|this|these|an?|any|each|applicable) )\L<aliases>s?\b(?! of\b)",
            aliases=list(self._aliases),
        )


def _generality(name: str, document: Document) -> tuple[bool, int]:
    """The main agreement is the longest of the general terms, or else of all."""
    genre = genre_of(title_of(document.paragraphs) or name)
    return genre in (None, GENERAL_TERMS), len(_text(document))


def _is_a_title(line: str) -> bool:
    return _is_short(line) and line[0].isalpha() and genre_of(line) is not None


def _is_short(line: str) -> bool:
    return len(line.split()) <= _LONGEST_TITLE and not line.endswith((".", ":", ","))


def _text(document: Document) -> str:
    return "\n".join(paragraph.text for paragraph in document.paragraphs)


def _initials(title: str) -> str:
    letters = "".join(word[0] for word in title.split() if word[0].isupper())
    return letters if len(letters) >= 3 else ""


def _title_case(words: str) -> str:
    def cased(word: str) -> str:
        is_acronym = any(word.upper() in genre.names for genre in _GENRES)
        return word.upper() if is_acronym else word if word in STOP_WORDS else word.capitalize()

    return " ".join(map(cased, words.lower().split()))
