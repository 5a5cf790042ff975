"""What a person can teach from one card of a review: its clause, or its wording."""

from collections.abc import Iterator, Sequence

from docx_ops import Edit
from redliner.contract import Contract, Quote
from redliner.contract.parties import choose_party
from redliner.drafting.paper import Paper
from redliner.drafting.revising import sentences_after
from redliner.engines.offline.inquiry import Inquiry
from redliner.engines.offline.judging import judge
from redliner.errors import RedlinerError
from redliner.outcomes import Review
from redliner.playbook import Playbook, Point
from redliner.teaching.lessons import Lesson, gives_away
from redliner.teaching.reuse import as_example, as_wording
from redliner.text.sentences import Sentence
from redliner.topics import TOPICS
from redliner.topics.model import Model

_LONGEST = 3000


def lesson_from_card(
    contract: Contract, playbook: Playbook, review: Review, item: str, clause: Quote | None
) -> Lesson:
    """An example from the `clause` or, with none, wording from the item's edits as they stand.

    Wording that falls short of the position, or gives away an internal figure, is a fallback.
    """
    point = next((point for point in playbook.points if point.id == item), None)
    result = next((result for result in review.points if result.id == item), None)
    if point is None or result is None:
        raise RedlinerError(f"“{item}” is not a point of both this review and “{playbook.name}”.")
    paper = Paper(contract, choose_party(contract, review.party, playbook.side)[0], Model.shipped())
    if clause:
        text = as_example(_joined(paper.quoted([clause]), "Those words are not"), paper)
        return Lesson(kind="example", point=point.id, title=point.title, text=text)
    after = sentences_after(paper, [edit for edit in result.edits if edit.op != "comment"])
    words = _joined([*_written(paper, after, result.edits)], "No new wording is")
    text = as_wording(words, paper, point)
    lesson = Lesson(kind="wording", point=point.id, title=point.title, text=text)
    is_a_concession = bool(result.decision and result.decision.fallback)
    if is_a_concession or _falls_short(paper, after, point) or gives_away(playbook, lesson):
        return lesson.model_copy(update={"kind": "fallback"})
    return lesson


def _written(paper: Paper, after: Sequence[Sentence], edits: Sequence[Edit]) -> Iterator[Sentence]:
    """The sentences that are new, unless words were only struck."""
    old = {sentence.text for sentence in paper.reader.sentences}
    if any(edit.new_text.strip() for edit in edits):
        yield from (sentence for sentence in after if sentence.text not in old)


def _joined(sentences: Sequence[Sentence], subject: str) -> str:
    if not sentences:
        raise RedlinerError(f"{subject} in a clause of this contract.")
    text = " ".join([sentences[0].lead_in, *(sentence.text for sentence in sentences)])
    if len(text) > _LONGEST:
        raise RedlinerError(f"That is more than {_LONGEST:,} characters. Choose less of it.")
    return text


def _falls_short(paper: Paper, after: Sequence[Sentence], point: Point) -> bool:
    if point.topic is None:
        return False
    inquiry = Inquiry(paper, paper.reader.revised(after), point.ask, TOPICS[point.topic])
    return judge(inquiry).verdict == "deviates"
