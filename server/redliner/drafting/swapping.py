"""Bringing a duration, an amount or a percentage within a limit."""

from collections.abc import Sequence
from dataclasses import dataclass

import regex as re

from docx_ops import Edit
from redliner.contract.splicing import splice
from redliner.drafting.drafts import MOST_PLACES, SCATTERED, Draft
from redliner.drafting.paper import Paper
from redliner.drafting.spelling import respell, spell_period
from redliner.text.quantities import Quantity, find_quantities
from redliner.text.sentences import Sentence
from redliner.topics.values import FOR_EVER, Value

_END_DATE = re.compile(r"\b(?:end|expir|terminat|until|through)\w*\b.{0,40}\b(?:19|20)\d\d\b")
_HAS_A_START = re.compile(r"\s(?:after|from|following|thereafter|beyond)\b")
_RUNS_FROM_THE_END = re.compile(
    r"(?:surviv\w+|after|following)\b.{0,60}(?:terminat|expir)|thereafter"
)
_OPTION = re.compile(r"[☐☒☑□]|\[\s?[xX ]?\s?\]|\]\s?(?:OR\s)?\[|\[(?:indefinitely|in perpetuity)")
# "for two years" can stand in the place of these, but not of "perpetual" or "has no end date".
_ADVERB = re.compile(r"(?i)in perp|indefinitely|perpetually|for|with")
_ENDS_A_PHRASE = re.compile(r"[.,;)]|$|\s(?:after|from|following|thereafter|beyond|and)\b")


@dataclass(frozen=True, slots=True)
class Swap:
    """A value in a sentence, and the bound that is to take its place."""

    sentence: Sentence
    value: Value
    bound: Quantity


def bring_within(paper: Paper, swaps: Sequence[Swap]) -> Draft:
    """Put each value's bound in its place. No edits if one of them cannot be written there."""
    if len(swaps) > MOST_PLACES:
        return SCATTERED
    edits = [_edit(paper, swap) for swap in swaps]
    draft = Draft(tuple(filter(None, edits)) if all(edits) else ())
    if any(_OPTION.search(swap.sentence.text) for swap in swaps):
        return draft.doubting("It is one of several options, so check which is ticked.")
    if sum(swap.value.is_endless for swap in swaps) > 1:
        return draft.doubting("Several clauses say so, so check that they still read together.")
    # The documents of a deal may each have the clause once.
    documents = {paper.contract.document_of(swap.sentence.paragraph) for swap in swaps}
    is_repeated = len(swaps) > len(documents)
    if paper.kind != "nda" and (is_repeated or any(_has_echoes(paper, s) for s in swaps)):
        return draft.doubting("Other figures or dates nearby may depend on it, so check them too.")
    return draft


def for_us_alone(paper: Paper, swap: Swap) -> tuple[Edit, ...]:
    """Leave a figure that serves both parties, and add a sentence that gives us the bound."""
    sentence, old = swap.sentence, swap.value.quantity
    words = old and respell(sentence.text, old, swap.bound)
    if not words or "us" not in paper.names or not sentence.text.endswith("."):
        return ()
    noun = {"duration": "period", "percentage": "rate"}.get(swap.bound.measure, "amount")
    home = paper.home(sentence)
    start = home.text.rfind(" ", 0, sentence.end) + 1
    added = f"In the case of {paper.names['us']}, that {noun} is {words}."
    return (splice(home, start, sentence.end, f"{home.text[start : sentence.end]} {added}"),)


def _has_echoes(paper: Paper, swap: Swap) -> bool:
    old = swap.value.quantity
    same = [q for q in find_quantities(paper.home(swap.sentence).text) if old and q.key == old.key]
    return len(same) > 1 or bool(_END_DATE.search(swap.sentence.text, swap.value.end))


def _edit(paper: Paper, swap: Swap) -> Edit | None:
    sentence, value = swap.sentence, swap.value
    if value.is_endless:
        words = _period(paper, swap)
    else:
        is_written = value.quantity and value.is_a_figure
        words = (
            respell(sentence.text, value.quantity, swap.bound)
            if is_written and value.quantity
            else None
        )
    start, end = sentence.start + value.start, sentence.start + value.end
    return splice(paper.home(sentence), start, end, words) if words else None


def _period(paper: Paper, swap: Swap) -> str | None:
    """A period to put for "in perpetuity", where nothing else in the sentence says for ever."""
    text, value = swap.sentence.text, swap.value
    before, after = text[: value.start], text[value.end :]
    if FOR_EVER.search(before + after) or re.search("until|long as", before + after):
        return None
    if not _ADVERB.match(text, value.start) or not _ENDS_A_PHRASE.match(after):
        return None
    with_figure = bool(re.search(r"[a-z] \(\d+\) (?:day|month|year)", paper.contract.text))
    words = f"for {spell_period(swap.bound, with_figure=with_figure)}"
    if _HAS_A_START.match(after) or _RUNS_FROM_THE_END.search(before):
        return words
    if before.endswith(("survive ", "survives ")):
        return f"{words} after {paper.names['agreement']} ends"
    return f"{words} from the date of {paper.names['agreement']}"
