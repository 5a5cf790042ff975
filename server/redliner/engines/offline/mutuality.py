"""Judging a point that accepts a clause as long as it is the same for both parties."""

from dataclasses import replace

from redliner.engines.offline.inquiry import SURE, Inquiry, Judgement
from redliner.engines.offline.statements import judge_statement


def judge_mutuality(inquiry: Inquiry) -> Judgement:
    """For "no non-solicit unless mutual" and "any cap must be mutual" alike."""
    judgement = judge_statement(inquiry)
    if inquiry.ask.want or judgement.verdict != "deviates":
        return judgement
    ours, theirs = inquiry.reading_for("us"), inquiry.reading_for("them")
    if ours.stance == theirs.stance == "affirms":
        confidence = min(ours.confidence, theirs.confidence)
        shown = [*ours.showing("affirms")[:1], *theirs.showing("affirms")[:1]]
        doubt = "" if confidence >= SURE else "Please confirm that it does."
        return Judgement("meets", confidence, "applies to both parties", shown, doubt)
    return replace(judgement, finding="is not mutual")
