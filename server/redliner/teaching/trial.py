"""Try one point on one clause: a real review of a contract that holds nothing else."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from docx_ops import Document
from redliner.contract import Contract
from redliner.contract.parties import OPPOSITE, ROLES
from redliner.engines.offline import OfflineEngine
from redliner.errors import RedlinerError
from redliner.evals.plain_text import text_paragraphs, word_file
from redliner.outcomes import PointResult
from redliner.playbook import Playbook, Point
from redliner.report.redlines import MarkedParagraph, marked
from redliner.review import Options, review
from redliner.topics import TOPICS

LONGEST_CLAUSE = 10_000

_KIND_OF = {
    "recipient": "nda",
    "discloser": "nda",
    "customer": "commercial",
    "supplier": "commercial",
}
_OPENINGS = {
    "nda": (
        "NON-DISCLOSURE AGREEMENT",
        "This Agreement is between Alder Labs, Inc. (the “Discloser”) and Birch Works LLC (the "
        "“Recipient”), and concerns the Discloser’s secrets (“Confidential Information”) and a "
        "possible deal (the “Purpose”).",
    ),
    "commercial": (
        "SERVICES AGREEMENT",
        "This Agreement is between Alder Systems, Inc. (the “Supplier”) and Birch Foods LLC (the "
        "“Customer”), and concerns the services (the “Services”), fees (the “Fees”) and data "
        "(“Customer Data”) in the order.",
    ),
}
# On no topic. It makes the contract long enough to be read as a whole agreement.
_INTERPRETATION = (
    "In this Agreement the headings are only for convenience, the singular includes the plural, "
    "and a word for one gender includes every other. A list of examples is no more than that. A "
    "word that is defined has the same meaning in each of its grammatical forms, and a word that "
    "is not has its ordinary meaning. A reference to a time of day is to local time, and a "
    "reference to a clause is to a clause in this document. Both sides have had a hand in the "
    "drafting, and no doubtful word is to be read against its author."
)


@dataclass(frozen=True, slots=True)
class Tryout:
    """`redline` shows the change or, where a person would be asked, the proposal."""

    clause: str
    outcome: Literal["passes", "changed", "for_person", "not_found"]
    reason: str
    redline: tuple[MarkedParagraph, ...] = ()


@dataclass(frozen=True)
class Bench:
    """A point, tried as it would work once confirmed. `party` overrides the playbook's side."""

    playbook: Playbook
    point: Point
    party: str | None = None

    @cached_property
    def role(self) -> str:
        """The one that we have in the trial. Where nobody says, the points' asks show it."""
        if role := _role_called(self.party or self.playbook.side):
            return role
        if self.party:
            raise RedlinerError(f"“{self.party}” is not a role. Choose from {', '.join(ROLES)}.")
        votes = Counter(role for point in self.playbook.points if (role := _role_served(point)))
        kinds = Counter(map(_kind, self.playbook.points))
        pair = ("recipient", "discloser")
        return max(
            pair if kinds["nda"] > kinds["commercial"] else ("customer", "supplier"),
            key=votes.__getitem__,
        )

    async def run(self, clause: str, heading: str = "") -> Tryout:
        if len(clause) > LONGEST_CLAUSE:
            raise RedlinerError(f"A clause to try may have {LONGEST_CLAUSE:,} characters.")
        if not (texts := [paragraph.text for paragraph in text_paragraphs(clause)]):
            raise RedlinerError("There is no clause to try.")
        opening = [*_OPENINGS[_KIND_OF[self.role]], _INTERPRETATION, *[heading] * bool(heading)]
        document = word_file([*opening, *texts])
        options = Options(party=self.role.title())
        result = (await review(document, self._alone, OfflineEngine(), options)).points[0]
        own = {paragraph.id for paragraph in document.paragraphs[len(opening) :]}
        if not any(quote.paragraph in own for quote in result.quotes):
            return Tryout(clause, "not_found", "It was not taken for a clause on this point.")
        return _trial(clause, document, result)

    @cached_property
    def _alone(self) -> Playbook:
        """With one point of the contract's kind, lest the playbook seem meant for another."""
        points = [self.point.model_copy(update={"confirmed": True})]
        if _kind(self.point) not in ("any", kind := _KIND_OF[self.role]):
            topic = "escrow" if kind == "commercial" else "technical_only"
            name = f"not-{self.point.id}"
            points.append(Point(id=name, title=name, position=name, topic=topic, escalate=True))
        return Playbook(side=self.role, points=tuple(points))


def _trial(clause: str, document: Document, result: PointResult) -> Tryout:
    contract, quote = Contract.of(document), result.quotes[0]
    cited = contract.cite(quote.paragraph, quote.text)
    reason = result.reason.replace(cited[0].upper() + cited[1:], "It", 1)
    redline = tuple(marked(document, contract, result.edits or result.proposal))
    outcome = result.outcome
    return Tryout(clause, "passes" if outcome == "no_change" else outcome, reason, redline)


def _kind(point: Point) -> str:
    return TOPICS[point.topic].kind if point.topic else "any"


def _role_called(name: str | None) -> str | None:
    called = (name or "").strip().casefold().removeprefix("the ")
    return next((role for role, names in ROLES.items() if called in map(str.lower, names)), None)


def _role_served(point: Point) -> str | None:
    topic, whose = TOPICS.get(point.topic or ""), point.ask.whose
    if not topic or not topic.role:
        return None
    if whose == "either" and (point.limit or topic.party == "both"):
        return None
    is_ours = point.want == (topic.party == "entitled") if whose == "either" else whose == "us"
    return topic.role if is_ours else OPPOSITE[topic.role]
