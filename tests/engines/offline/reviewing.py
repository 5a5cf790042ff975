"""Offline reviews of small fictional contracts, read back as the text that would be sent."""

import asyncio
from dataclasses import dataclass

import pytest

from docx_ops import Document
from fixtures.build import build
from redliner.engines.offline import OfflineEngine
from redliner.outcomes import Review
from redliner.playbook import Playbook, load_playbook
from redliner.review import Options, review
from redliner.review.plan import plan

OPENING = (
    "! NON-DISCLOSURE AGREEMENT\nThis Agreement is made between Alder Labs, Inc. (the “Discloser”) "
    "and Birch Works LLC (the “Recipient”) to evaluate a supply deal (the “Purpose”).\n"
)
SIGNATURES = "\nIN WITNESS WHEREOF the parties have signed.\nBy: ____________"
CLAUSES = {
    "definition": "“Confidential Information” means all business and technical information that "
    "the Discloser gives the Recipient, orally or in writing, whether or not marked.",
    "exceptions": "Confidential Information does not include information that is public, that is "
    "lawfully received from a third party, or that the Recipient develops independently.",
    "use": "The Recipient shall keep Confidential Information secret and use it only for the "
    "Purpose.",
    "sharing": "The Recipient may disclose Confidential Information to employees and professional "
    "advisers who need to know it.",
    "compelled": "The Recipient may disclose Confidential Information where required by law, after "
    "notifying the Discloser where lawful.",
    "back": "On request the Recipient shall return or destroy all Confidential Information, but "
    "may keep backup copies.",
    "licence": "No licence is granted under this Agreement.",
    "remedies": "The Discloser may seek an injunction against any breach.",
    "extra": "The Discloser gives no warranty of accuracy.",
    "term": "The Recipient’s obligations continue for two years from the date of this Agreement.",
    "law": "This Agreement is governed by the laws of the State of New York.",
}


KNOWN_MISS = pytest.mark.xfail(strict=True, reason="The trained reader misses this one.")


def cases(lines):
    """A line that opens with "!" is a known miss. It stays, and says so when it is put right."""
    return [
        pytest.param(line.removeprefix("!"), id=line[:70], marks=[KNOWN_MISS] * (line[0] == "!"))
        for line in lines
        if line[0] != "#"
    ]


def nda(**clauses):
    """An NDA that meets nda-recipient, with some clauses replaced or, by "", left out."""
    texts = filter(None, (CLAUSES | clauses).values())
    return OPENING + "\n".join(f"1 {text}" for text in texts) + SIGNATURES


def only(playbook, *ids):
    whole = load_playbook(playbook)
    return whole.model_copy(update={"points": tuple(p for p in whole.points if p.id in ids)})


def playbook_of(**point):
    point = {"id": "point", "title": "Point", "position": "As we ask."} | point
    return Playbook.model_validate({"points": [point]})


@dataclass(frozen=True)
class Reviewed:
    document: Document
    review: Review

    def point(self, point_id="point"):
        return next(point for point in self.review.points if point.id == point_id)

    def having(self, outcome):
        return {point.id for point in self.review.points if point.outcome == outcome}

    def drafted(self, point_id):
        """The lines with a point's draft, whether it is made or only proposed."""
        point = self.point(point_id)
        return self.lines(point.edits or point.proposal)

    def accepted(self, edits=None):
        if edits is None:
            edits = [planned.placement.edit for planned in plan(self.document, self.review)]
        return Document(self.document.redline(edits, author="Tester")).accept()

    def lines(self, edits=None):
        """The paragraphs, with their numbers, once the changes or these edits are accepted."""
        paragraphs = Document(self.accepted(edits)).paragraphs
        return [f"{p.label} {p.text}".strip() for p in paragraphs if p.text]


def reviewed(source, playbook="nda-recipient", party=None):
    document = Document(build(source) if isinstance(source, str) else source)
    playbook = load_playbook(playbook) if isinstance(playbook, str) else playbook
    result = asyncio.run(review(document, playbook, OfflineEngine(), Options(party=party)))
    return Reviewed(document, result)
