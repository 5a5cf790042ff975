"""Bringing a duration, an amount or a percentage within a limit."""

from collections.abc import Sequence

import regex as re

from docx_ops import Edit
from redliner.contract.splicing import splice
from redliner.engines.offline.drafting.drafts import MOST_PLACES, SCATTERED, Draft
from redliner.engines.offline.drafting.spelling import respell, spell_period
from redliner.engines.offline.reading.paper import Paper
from redliner.engines.offline.reading.phrasing import finds, plain
from redliner.engines.offline.reading.values import Value
from redliner.text.quantities import Quantity, find_quantities

_FOR_EVER = re.compile(
    r"""\b(?:in\sperpetuity|indefinitely|perpetually|forever
      | without\s(?:any\s)?(?:limit(?:ation)?\s(?:in|of|as\sto)\s(?:point\sof\s)?time|time\slimit)
      | for\san\s(?:indefinite|unlimited)\s(?:period(?:\sof\stime)?|time|duration))""",
    re.VERBOSE | re.IGNORECASE,
)
_END_DATE = re.compile(r"\b(?:end|expir|terminat|until|through)\w*\b.{0,40}\b(?:19|20)\d\d\b")
_HAS_A_START = re.compile(r"\s(?:after|from|following|thereafter|beyond)\b")
_RUNS_FROM_THE_END = re.compile(
    r"(?:surviv\w+|after|following)\b.{0,60}(?:terminat|expir)|thereafter"
)


def bring_within(paper: Paper, broken: Sequence[tuple[Value, Quantity]]) -> Draft:
    """Put each value's bound in its place. No edits if one of them cannot be written there."""
    if len(broken) > MOST_PLACES:
        return SCATTERED
    edits = [
        _swap(paper, value, value.quantity, bound) if value.quantity else _end(paper, value, bound)
        for value, bound in broken
    ]
    draft = Draft(tuple(filter(None, edits)) if all(edits) else ())
    if any(value.is_an_option for value, _ in broken):
        return draft.doubting("It is one of several options, so check which is ticked.")
    if sum(value.quantity is None for value, _ in broken) > 1:
        return draft.doubting("Several clauses say so, so check that they still read together.")
    if paper.kind != "nda" and (len(broken) > 1 or _has_echoes(paper, broken[0][0])):
        return draft.doubting("Other figures or dates nearby may depend on it, so check them too.")
    return draft


def _has_echoes(paper: Paper, value: Value) -> bool:
    text = paper.home(value.sentence).text
    same = [q for q in find_quantities(text) if value.quantity and q.key == value.quantity.key]
    return len(same) > 1 or bool(_END_DATE.search(value.sentence.text, value.end))


def _swap(paper: Paper, value: Value, old: Quantity, bound: Quantity) -> Edit | None:
    words = respell(value.sentence.text, old, bound)
    at = value.sentence.start
    return (
        splice(paper.home(value.sentence), at + old.start, at + old.end, words) if words else None
    )


def _end(paper: Paper, value: Value, bound: Quantity) -> Edit | None:
    """Turn "in perpetuity" into a period, where nothing else in the sentence says for ever."""
    text, at = value.sentence.text, value.sentence.start
    found = _FOR_EVER.search(text)
    if not found or finds(
        "ENDLESS|until|long as", plain(text[: found.start()] + text[found.end() :])
    ):
        return None
    with_figure = bool(re.search(r"[a-z] \(\d+\) (?:day|month|year)", paper.contract.text))
    words = f"for {spell_period(bound, with_figure=with_figure)}"
    if not _HAS_A_START.match(text, found.end()):
        before, agreement = text[: found.start()], paper.names["agreement"]
        if before.endswith(("survive ", "survives ")):
            words += f" after {agreement} ends"
        elif not _RUNS_FROM_THE_END.search(before):
            words += f" from the date of {agreement}"
    return splice(paper.home(value.sentence), at + found.start(), at + found.end(), words)
