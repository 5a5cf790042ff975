"""Judging a point that wants a topic's statement to hold, or not to."""

from dataclasses import replace

import regex as re

from redliner.contract.mentions import OTHER_SIDE
from redliner.engines.offline.inquiry import SURE, WORTH_A_LOOK, Inquiry, Judgement
from redliner.topics.provisions import LIKELY, Provision

_CONFIRM = "Please confirm that it does."
# A contract that meets the point in one sentence may still take it back in another.
_TAKES_IT_BACK = 0.4
# A change is seen, and verified, as a pass is not. Words that only prevail over the rest take
# nothing away, so at worst they say a thing twice.
_SURE_ENOUGH_TO_CHANGE, _SURE_ENOUGH_TO_ADD, _NOTHING_NEAR = 0.8, 0.75, 0.65
# A ban with an exception of its own may already allow what we ask.
_SURE_DESPITE_AN_EXCEPTION = 0.9
_PREVAILS = re.compile(
    r"(?i)\b(?:notwithstanding|despite|however|nevertheless|nothing|except|save|provided|but)\b"
)
_YIELDS = re.compile(r"(?i)\b(?:subject to|except|save|other than|unless|until|beyond)\b")


def judge_statement(inquiry: Inquiry) -> Judgement:
    reading = inquiry.reading
    # However usual a clause is, it is not there without a sentence that is worth showing.
    if not any(provision.bearing >= WORTH_A_LOOK for provision in reading.provisions):
        return _one_sided(inquiry) or _silence(inquiry)
    if reading.stance == inquiry.against:
        return _departure(inquiry)
    if reading.stance == "silent" and (one_sided := _one_sided(inquiry)):
        return one_sided
    if reading.stance == "silent":
        return _silence(inquiry)
    return _agreement(inquiry)


def contrary_provisions(inquiry: Inquiry, least: float) -> list[Provision]:
    """Those at least this likely to go against the point, worst first."""
    against = inquiry.against
    found = [p for p in inquiry.reading.provisions if p.chance_of(against) >= least]
    return sorted(found, key=lambda provision: -provision.chance_of(against))


def _departure(inquiry: Inquiry) -> Judgement:
    reading, wording = inquiry.reading, inquiry.wording
    provisions = reading.showing(reading.stance)
    # Words that prevail over the rest are as right where the contract is only silent.
    is_covered = inquiry.ask.want and wording and wording.overrides
    chance = reading.confidence + reading.odds["silent"] * bool(is_covered and inquiry.is_needed)
    finding = "says the opposite" if inquiry.ask.want else "departs from the position"
    judgement = Judgement("deviates", reading.confidence, finding, provisions, contrary=True)
    least = _SURE_ENOUGH_TO_ADD if is_covered else _bar(inquiry)
    if inquiry.ask.want and _YIELDS.search(provisions[0].sentence.text):
        least = _SURE_DESPITE_AN_EXCEPTION
    if chance < least:
        return replace(judgement, finding="seems to depart from the position", doubt=_CONFIRM)
    granting = [p for p in reading.provisions if inquiry.ask.want and p.affirming >= SURE][:1]
    if granting and not is_covered:
        doubt = f"It may only be an exception to {inquiry.paper.cite(granting[0].sentence)}."
        return judgement.doubting(doubt)
    return judgement


def _bar(inquiry: Inquiry) -> float:
    """With no words to put in, there will be no change to see, and the verdict stands alone."""
    return _SURE_ENOUGH_TO_CHANGE if inquiry.wording or not inquiry.ask.want else SURE


def _one_sided(inquiry: Inquiry) -> Judgement | None:
    """Where the contract has the clause, but only for the party that the point is not about."""
    theirs = inquiry.side and inquiry.reading_for(OTHER_SIDE[inquiry.side])
    if not theirs or theirs.stance != "affirms" or theirs.provisions[0].affirming < LIKELY:
        return None
    confidence, shown = inquiry.reading.confidence, theirs.showing("affirms")
    if not inquiry.ask.want:
        if contrary_provisions(inquiry, WORTH_A_LOOK):
            return None
        return Judgement("meets", confidence, "has this only in your favour", shown)
    finding = "deals with this, but only in the other side's favour"
    is_sure = inquiry.is_needed and min(confidence, theirs.confidence) >= SURE
    doubt = "" if is_sure else "Check whether you need the same."
    return Judgement("deviates", confidence, finding, shown, doubt)


def _silence(inquiry: Inquiry) -> Judgement:
    odds, wording = inquiry.reading.odds, inquiry.wording
    if not inquiry.is_needed:
        # Silence will do, so only what could go against us is worth the lawyer's time.
        near = contrary_provisions(inquiry, WORTH_A_LOOK)[:2]
        return inquiry.silence(odds["silent"], near)
    is_covered = wording and wording.overrides
    chance = odds["silent"] + (odds["denies"] if is_covered else 0)
    near = [p for p in inquiry.reading.provisions if p.bearing >= WORTH_A_LOOK][:2]
    if chance >= (SURE if near else _NOTHING_NEAR if is_covered else _bar(inquiry)):
        return inquiry.silence(odds["silent"], [p for p in near if p.affirming >= 2 * WORTH_A_LOOK])
    doubt = "It may be there in other words, so check before adding it."
    return inquiry.silence(odds["silent"], near).doubting(doubt)


def _agreement(inquiry: Inquiry) -> Judgement:
    reading = inquiry.reading
    shown = reading.showing(reading.stance)
    judgement = Judgement("meets", reading.confidence, "meets the position", shown)
    least = _TAKES_IT_BACK if inquiry.ask.want else 2 * WORTH_A_LOOK
    others = [p for p in contrary_provisions(inquiry, least) if p not in shown]
    if others := [p for p in others if not any(_is_excepted(inquiry, p, by) for by in shown)]:
        doubt = f"{inquiry.paper.cite(others[0].sentence)} may take that back, so check both."
        return replace(judgement, provisions=[*shown[:2], others[0]], doubt=doubt)
    if reading.stance == "denies" and any(map(_sets_a_figure, shown)):
        doubt = "It seems to rule this out, but sets a figure for it too."
        return replace(judgement, finding="deals with this", doubt=doubt)
    chance = reading.confidence + (0 if inquiry.is_needed else reading.odds["silent"])
    if chance < SURE:
        return replace(judgement, finding="seems to meet the position", doubt=_CONFIRM)
    if reading.confidence < SURE and shown[0].chance_of(reading.stance) < LIKELY:
        return inquiry.silence(reading.odds["silent"])
    return judgement


def _is_excepted(inquiry: Inquiry, rule: Provision, by: Provision) -> bool:
    """Whether what we want is an exception to the rule, as in "Return all. But keep a backup"."""
    if not inquiry.ask.want or by.affirming < SURE:
        return False
    ours, theirs, paper = by.sentence, rule.sentence, inquiry.paper
    if _PREVAILS.search(ours.lead_in + ours.text) or _YIELDS.search(theirs.lead_in + theirs.text):
        return True
    if ours.paragraph == theirs.paragraph:
        return ours.start > theirs.start
    home = paper.home(ours)
    siblings = paper.outline.siblings(home) if paper.outline.parent(home) else [home]
    earlier = siblings[: siblings.index(home)]
    return any(paragraph in earlier for paragraph in paper.outline.lineage(paper.home(theirs)))


def _sets_a_figure(provision: Provision) -> bool:
    return any(value.is_a_figure and chance >= SURE for value, chance in provision.values)
