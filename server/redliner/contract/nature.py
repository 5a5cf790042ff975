"""What kind of document this is. Clauses go only into a whole agreement of the playbook's kind."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

import regex as re

from docx_ops import Paragraph
from redliner.contract.deal import ORDER, STATEMENT_OF_WORK, genre_of, title_of
from redliner.contract.model import Contract
from redliner.text.patterns import Pattern

Kind = Literal["nda", "commercial", "other"]

_ENGLISH = re.compile(
    r"\b(?:the|of|and|to|or|any|shall|will|may|this|that|by|with|for|from|at|is|are|be|not)\b"
)
_BRITISH = Pattern(r"\b(?:[Cc]lause \d|England|licence|authorised|Limited\b)")
_NDA_TITLE = re.compile(r"non.?disclosure|confidentiality|confidential dis|secrecy|\bm?nda\b")
_OTHER_TITLE = re.compile(
    r"employment|merger|settlement|\blease|(?:consulting|services|partner) agreement|invention"
)
_SECRETS = Pattern(r"confiden|disclos|proprietary|evaluation material|\bsecre|\binformation\b")
_PAYMENT = Pattern(r"\b(?:invoices?|fees|charges|price)\b")
_SUPPLY = Pattern(r"\b(?:services?|products?|software|goods|deliverables)\b")
_PART_TITLE = re.compile(
    r"\b(?:schedule|annex|appendix|addendum|amendment|order form|cover page|statement of work|sow"
    r"|letter of intent|term sheet|data pro\w+|business associate|policy)\b"
)
_DATA_TERMS = re.compile(r"data pro\w+|\bdpa\b|business associate")
_BORROWS_TERMS = re.compile(
    r"(?:incorporat\w+|consists of|subject to|governed by)\b[^.]{0,160}"
    r"(?:standard terms|bonterms|common paper|master \w+ agreement|https?://|www\.)"
)
_CALLS_ITSELF_A_PART = Pattern(r"\bthis (?:[\w-]+ )?(?:schedule|annex|addendum|order form|sow)\b")
_FEWEST_WORDS = 120


def is_english(contract: Contract) -> bool:
    """False too for a contract in two languages, whose other half an edit would leave behind."""
    lengths: Counter[bool] = Counter()
    for paragraph in contract.body:
        words = max(len(paragraph.text.split()), len(paragraph.text) // 10)
        if words >= 8:
            lengths[len(_ENGLISH.findall(paragraph.text.lower())) * 25 >= words] += words
    if not lengths:
        return contract.text.isascii() or bool(_ENGLISH.search(contract.text.lower()))
    return lengths[False] * 3 <= lengths[True]


def is_british(contract: Contract) -> bool:
    return bool(_BRITISH.search(contract.text))


def kind_of(contract: Contract) -> Kind:
    """A deal is of the kind of its main agreement, unless something is ordered under it."""
    main, *others = contract.bodies.values()
    if any(genre_of(title_of(body)) in (ORDER, STATEMENT_OF_WORK) for body in others):
        return "commercial"
    prose = [text for p in main if len(text := p.text.lower()) > 60]
    title = _title(contract)
    on_secrets = _share(_SECRETS, prose)
    is_paid = sum(bool(_PAYMENT.search(text) and "attorney" not in text) for text in prose)
    if _NDA_TITLE.search(title) and not _OTHER_TITLE.search(title) and on_secrets > 0.15:
        return "nda"
    if _DATA_TERMS.search(title):
        return "commercial"
    if is_paid and _share(_SUPPLY, prose) > 0.1 and (is_paid >= 3 or on_secrets < 0.4):
        return "commercial"
    is_nda = on_secrets > 0.55 and not _OTHER_TITLE.search(title)
    return "nda" if is_nda and not _PART_TITLE.search(title) else "other"


def is_whole(contract: Contract, terms: Sequence[Paragraph]) -> bool:
    """False for a schedule, a cover page and the like, whose other terms are somewhere else."""
    text = " ".join(paragraph.text for paragraph in terms if not paragraph.in_table).lower()
    title = _title(contract)
    is_titled_part = _PART_TITLE.search(title) and not _NDA_TITLE.search(title)
    is_part = is_titled_part or len(_CALLS_ITSELF_A_PART.findall(text)) >= 2
    main = next(iter(contract.bodies.values()))
    is_most = len(text) * 4 > sum(len(paragraph.text) for paragraph in main)
    is_long = len(text.split()) >= _FEWEST_WORDS
    return is_most and is_long and not is_part and not _BORROWS_TERMS.search(text[:3000])


def _title(contract: Contract) -> str:
    opening = [p.text.strip() for p in contract.body[:30] if p.text.strip()][:6]
    titles = [text for text in opening if len(text) < 120 and not text[0].isdigit()]
    headers = [p.text[:120] for p in contract.paragraphs if p.story == "header"]
    return " ".join([*(titles[:3] or [text[:120] for text in opening[:1]]), *headers]).lower()


def _share(pattern: Pattern, prose: Sequence[str]) -> float:
    return sum(len(text) for text in prose if pattern.search(text)) / max(1, sum(map(len, prose)))
