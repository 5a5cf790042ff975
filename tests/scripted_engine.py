"""An engine that gives the answers a test hands it, for tests of everything after the engine."""

import asyncio

from docx_ops import Document, Edit
from redliner.contract import Quote
from redliner.engines.protocol import Assessment, SectionNotes
from redliner.playbook import Playbook
from redliner.review import Options, review
from redliner.spend.usage import Spend

TERM = {
    "id": "term",
    "title": "Term",
    "position": "Secrecy lasts two years at most.",
    "topic": "confidentiality_period",
    "limit": {"max": "2 years"},
    "fallbacks": [
        {"position": "Three years.", "limit": {"max": "3 years"}},
        {"position": "Four years, but only for source code."},
    ],
    "approver": "Chief Risk Officer",
    "walk_away": "Anything everlasting.",
    "rationale": "Our archive vendor wipes every mailbox after thirty months.",
}


class ScriptedEngine:
    """`answers` maps a point's id to its answers in turn; the last is given again and again."""

    name = "scripted"
    spend = Spend()

    def __init__(self, answers, rank=None):
        self.answers = answers
        self.questions = []
        self._rank = rank

    async def read(self, matter, section):
        return SectionNotes(())

    async def assess(self, matter, question):
        asked = sum(earlier.ask.id == question.ask.id for earlier in self.questions)
        self.questions.append(question)
        answers = self.answers[question.ask.id]
        answer = answers[min(asked, len(answers) - 1)]
        if isinstance(answer, Exception):
            raise answer
        return answer

    async def rank(self, matter, fallbacks, quotes):
        return self._rank

    async def reconcile(self, matter, notes):
        return ()


def playbook(*points):
    return Playbook(name="House rules", points=points or (TERM,))


def home_of(document, words):
    return next(p.id for p in document.paragraphs if words in p.text)


def quote(document, words):
    return Quote(home_of(document, words), words)


def swap(document, old, new, **more):
    """A sure answer that the contract deviates, with one replacement."""
    edit = Edit("replace", home_of(document, old), old, new)
    fields = {"confidence": 0.9, "sure": True, "quotes": (quote(document, old),), "edits": (edit,)}
    return Assessment("deviates", **fields | more)


def meets(document, words):
    return Assessment("meets", 0.9, True, (quote(document, words),))


def run(document, engine, book=None, **options):
    return asyncio.run(review(document, book or playbook(), engine, Options(**options)))


def texts(data):
    return [paragraph.text for paragraph in Document(data).paragraphs]
