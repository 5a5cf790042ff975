"""The first reading, for an engine that can take in a short contract whole: there is none."""

from dataclasses import replace

from docx_ops import Paragraph
from redliner.contract import Contract
from redliner.engines.protocol import Engine, Matter
from redliner.engines.verifying import Verifier
from redliner.playbook.schema import Ask
from redliner.review.case import Case
from redliner.review.redlined import Redlined
from redliner.review.sections import Survey, survey

# In characters: about sixteen pages. Read from the cache, that costs less than taking notes.
WHOLE_CONTRACT = 50_000


class WholeText(Survey):
    """No findings: every point reads all of the contract."""

    def __init__(self, matter: Matter) -> None:
        super().__init__(matter, ())
        self.paragraphs = written(matter.contract)

    def paragraphs_for(self, ask: Ask) -> tuple[Paragraph, ...]:
        return self.paragraphs


async def first_reading(matter: Matter, engine: Engine) -> Survey:
    if isinstance(engine, Verifier) and len(matter.contract.text) <= WHOLE_CONTRACT:
        return WholeText(matter)
    return await survey(matter, engine)


def as_redlined(case: Case, redlined: Redlined) -> Case:
    """The case of the contract with our edits in it. Nothing is read again."""
    matter = replace(case.matter, contract=redlined.contract)
    notes = [redlined.carried_over(notes) for notes in case.survey.notes]
    is_whole = isinstance(case.survey, WholeText)
    reading = WholeText(matter) if is_whole else Survey(matter, notes, case.survey.unread)
    return replace(case, document=redlined.document, matter=matter, survey=reading)


def written(contract: Contract) -> tuple[Paragraph, ...]:
    return tuple(paragraph for paragraph in contract.paragraphs if paragraph.text.strip())
