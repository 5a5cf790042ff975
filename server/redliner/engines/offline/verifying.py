"""Verify: read the text as an edit would leave it, before the edit is allowed to stand."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from docx_ops import Edit
from redliner.contract.mentions import OTHER_SIDE
from redliner.drafting import law
from redliner.drafting.revising import sentences_after
from redliner.engines.offline.inquiry import Inquiry, Judgement
from redliner.engines.offline.judging import judge
from redliner.engines.offline.places import places_chosen
from redliner.engines.offline.statements import contrary_provisions
from redliner.text.jurisdictions import find_jurisdictions
from redliner.text.sentences import Sentence

_STILL_CONTRARY = 0.35


def verify(
    inquiry: Inquiry, edits: Sequence[Edit], met: Iterable[tuple[Inquiry, Judgement]]
) -> tuple[str, Sentence | None]:
    """Why the edits cannot stand, and the sentence that shows it; "" and None if they can.

    `met` are the other points that the contract meets, none of which may suffer.
    """
    reader = inquiry.reader.revised(sentences_after(inquiry.paper, edits))
    after = replace(inquiry, reader=reader)
    if left := _contrary_words(inquiry, after):
        if left not in inquiry.reader:
            return "The clause may still go against the position after this change.", None
        return f"{inquiry.paper.cite(left)} would still seem to go against the position.", left
    if _serves_the_other_side(inquiry, edits):
        return "In this contract's names the wording seems to apply to the wrong party.", None
    for other, judgement in met:
        is_touched = any(sentence not in reader for sentence in judgement.sentences)
        if (
            is_touched
            and other.ask.want
            and judge(replace(other, reader=reader)).verdict != "meets"
        ):
            return f"The change may lose you the point “{other.ask.title}”.", None
    return "", None


def _serves_the_other_side(inquiry: Inquiry, edits: Sequence[Edit]) -> bool:
    wording, side = inquiry.wording, inquiry.side
    if not wording or not side or not any(wording.text in edit.new_text for edit in edits):
        return False
    sentence = Sentence("", 0, len(wording.text), wording.text)
    return inquiry.reader.provision(inquiry.topic.id, sentence).holder.side == OTHER_SIDE[side]


def _contrary_words(before: Inquiry, after: Inquiry) -> Sentence | None:
    wording, limit = after.wording, after.ask.limit
    if limit and limit.one_of:
        old = {choice.name for choice in places_chosen(before)}
        named = law.laws_named(after.reader.sentences)
        return next((s for s in named if old & {p.name for p in find_jurisdictions(s.text)}), None)
    if limit and limit.has_bounds:
        return next((swap.sentence for swap in judge(after).swaps), None)
    if wording and wording.overrides:
        return None
    contrary = (p.sentence for p in contrary_provisions(after, _STILL_CONTRARY))
    return next((s for s in contrary if not wording or s.text not in wording.text), None)
