"""The first reading, for an engine that can take in a short contract whole: there is none."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from docx_ops import Paragraph
from redliner.contract import Contract
from redliner.engines.protocol import Engine, Matter, SectionNotes
from redliner.engines.verifying import Verifier
from redliner.playbook.schema import Ask, Playbook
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

    def paragraphs_for(self, ask: Ask, chosen: Collection[str] = ()) -> tuple[Paragraph, ...]:
        return self.paragraphs


async def first_reading(matter: Matter, engine: Engine) -> Survey:
    if isinstance(engine, Verifier) and len(matter.contract.text) <= WHOLE_CONTRACT:
        return WholeText(matter)
    return await survey(matter, engine)


def as_redlined(case: Case, redlined: Redlined) -> Case:
    """The case of the contract with our edits in it. Nothing is read again."""
    notes = [redlined.carried_over(notes) for notes in case.survey.notes]
    matter = replace(case.matter, contract=redlined.contract)
    return _with_matter(replace(case, document=redlined.document), matter, notes)


def with_playbook(case: Case, playbook: Playbook) -> Case:
    """The case with more points. Nothing is read again."""
    matter = replace(case.matter, asks=tuple(point.ask for point in playbook.points))
    return _with_matter(replace(case, playbook=playbook), matter, case.survey.notes)


def _with_matter(case: Case, matter: Matter, notes: Sequence[SectionNotes]) -> Case:
    is_whole = isinstance(case.survey, WholeText)
    reading = WholeText(matter) if is_whole else Survey(matter, notes)
    reading.unread = case.survey.unread
    return replace(case, matter=matter, survey=reading)


def written(contract: Contract) -> tuple[Paragraph, ...]:
    return tuple(paragraph for paragraph in contract.paragraphs if paragraph.text.strip())
