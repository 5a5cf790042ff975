"""A contract in which every term is one figure, and an engine that reads it without fail."""

from dataclasses import dataclass

import regex as re

from docx_ops import Document, Edit
from redliner.contract import Quote
from redliner.engines.protocol import Assessment
from tests.drafts import docx
from tests.scripted_engine import ScriptedEngine, playbook


@dataclass(frozen=True)
class Term:
    """Its value is its figure, or None while its clause is not in the contract.

    A term with a `follows` is a paragraph that can be struck, and added back after those words.
    """

    sentence: str
    first: int | None
    limit: int | None = None
    fallback: int | None = None
    follows: str = ""

    def find(self, paragraphs):
        pattern = re.escape(self.sentence).replace(r"\{\}", r"(\d+)")
        found = [(p, match) for p in paragraphs for match in re.finditer(pattern, p.text)]
        assert len(found) <= 1
        return found[0] if found else (None, None)

    def value(self, paragraphs):
        match = self.find(paragraphs)[1]
        return int(match[1]) if match else None

    def edit(self, paragraphs, value):
        paragraph, match = self.find(paragraphs)
        if paragraph is None:
            before = next(p for p in paragraphs if self.follows in p.text)
            return Edit("insert_after", before.id, new_text=self.sentence.format(value))
        if value is None:
            return Edit("delete_paragraph", paragraph.id)
        return Edit("replace", paragraph.id, match[0], self.sentence.format(value))


POINTS = {
    "payment": Term("Invoices fall due {} days after delivery.", 60, 20, 30),
    "notice": Term("Either side may leave on {} weeks of warning.", 41, 10, 15),
    "audit": Term("The Supplier can inspect our books {} times.", 44, follows="Headings"),
    "escrow": Term("Source code is lodged with an agent within {} months.", None, 5, 7, "Waivers"),
}
OTHERS = {
    "copies": Term("This deed is signed in {} counterparts.", 33),
    "post": Term("Letters count as received after {} hours.", 48),
}
TERMS = POINTS | OTHERS


def _first(name):
    return TERMS[name].sentence.format(TERMS[name].first)


CONTRACT = Document(
    docx(
        "Supply terms",
        f"{_first('payment')} {_first('notice')}",
        "Headings do not affect meaning.",
        _first("audit"),
        _first("copies"),
        "Waivers must be written down.",
        _first("post"),
        "Signed by both parties.",
    )
)
PLAYBOOK = playbook(
    *(
        {
            "id": name,
            "title": name.title(),
            "position": f"At most {term.limit}." if term.limit else "Never.",
            "required": term.first is None,
            "fallbacks": [{"position": f"At most {term.fallback}."}] if term.fallback else [],
        }
        for name, term in POINTS.items()
    )
)


def is_met(name, value, limit):
    return value is None if POINTS[name].limit is None else value is not None and value <= limit


class FigureEngine(ScriptedEngine):
    def __init__(self):
        super().__init__({})

    async def assess(self, matter, question):
        name, paragraphs = question.ask.id, matter.contract.paragraphs
        limit = next(map(int, re.findall(r"\d+", question.ask.position)), None)
        paragraph, match = POINTS[name].find(paragraphs)
        quotes = (Quote(paragraph.id, match[0]),) if match else ()
        if is_met(name, POINTS[name].value(paragraphs), limit):
            return Assessment("meets" if match else "not_covered", 0.9, True, quotes)
        edits = (POINTS[name].edit(paragraphs, limit),)
        return Assessment("deviates" if match else "missing", 0.9, True, quotes, edits=edits)
