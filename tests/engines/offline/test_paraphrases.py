import asyncio
from pathlib import Path

import pytest

from docx_ops import Document
from redliner.contract import Contract
from redliner.contract.parties import choose_party
from redliner.engines.offline import OfflineEngine
from redliner.engines.protocol import Matter, Question
from redliner.playbook import load_playbook
from tests.drafts import docx
from tests.engines.offline.reviewing import CLAUSES, OPENING, cases

LINES = Path(__file__).with_name("paraphrases.txt").read_text(encoding="utf-8").splitlines()
PLAYBOOKS = {name: load_playbook(name) for name in ("nda-discloser", "nda-mutual", "nda-recipient")}


async def sure_edits(matter):
    engine = OfflineEngine()
    answers = {ask.id: await engine.assess(matter, Question(ask, tuple)) for ask in matter.asks}
    return {
        point: answer.edits for point, answer in answers.items() if answer.sure and answer.edits
    }


@pytest.mark.parametrize("line", cases(LINES))
def test_an_acceptable_clause_in_unusual_words_is_never_edited(line):
    name, clause, text = line.split(" ", 2)
    period = "five years" if name == "nda-discloser" else "two years"
    clauses = CLAUSES | {"term": CLAUSES["term"].replace("two years", period), clause: text}
    contract = Contract(Document(docx(*OPENING[2:].splitlines(), *clauses.values())).paragraphs)
    playbook = PLAYBOOKS[name]
    party, _ = choose_party(contract, None, playbook.side)
    matter = Matter(contract, tuple(point.ask for point in playbook.points), party)
    assert asyncio.run(sure_edits(matter)) == {}
