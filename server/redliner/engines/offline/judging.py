"""Judge: the provisions against the point's test, for our side."""

from dataclasses import replace

import regex as re

from redliner.engines.offline.figures import judge_figures, own_figures
from redliner.engines.offline.inquiry import Inquiry, Judgement
from redliner.engines.offline.mutuality import judge_mutuality
from redliner.engines.offline.periods import judge_period
from redliner.engines.offline.places import judge_places
from redliner.engines.offline.statements import judge_statement

_CONDITION = re.compile(
    r"(?i)\b(?:if(?! any\b)|in (?:the )?(?:event|case)|where|should|upon the occurrence)\b"
)


def judge(inquiry: Inquiry) -> Judgement:
    judgement = _by_its_test(inquiry)
    is_sided = inquiry.ask.whose != "either" and inquiry.topic.party != "both"
    rests_on_it = judgement.verdict == "deviates" or inquiry.is_needed
    if (
        is_sided
        and rests_on_it
        and judgement.provisions
        and not judgement.provisions[0].holder.side
    ):
        finding = "deals with this" if judgement.verdict == "meets" else judgement.finding
        return replace(judgement, finding=finding).doubting("Check which party it applies to.")
    if judgement.contrary and not inquiry.ask.want and _is_in_our_favour(inquiry, judgement):
        return judgement.doubting("It seems to be in your favour, so check that it should go.")
    conditions = (_CONDITION.search(s.lead_in + s.text) for s in judgement.sentences)
    if inquiry.topic.unconditional and judgement.provisions and all(conditions):
        return judgement.doubting("It seems to apply only on a condition, so check that.")
    asked, limit = inquiry.ask.limit, inquiry.limit
    if judgement.swaps and asked and limit and asked.target and limit.min == limit.max:
        return judgement.doubting("Check whether their figure suits you better.")
    return judgement


def _is_in_our_favour(inquiry: Inquiry, judgement: Judgement) -> bool:
    """Whatever a playbook was read to say, a right of ours or a duty of theirs is not struck."""
    gainer = inquiry.topic.gainer
    return bool(gainer) and any(p.holder.side == gainer for p in judgement.provisions)


def _by_its_test(inquiry: Inquiry) -> Judgement:
    limit = inquiry.limit
    if not limit:
        return judge_statement(inquiry)
    if not limit.has_bounds:
        return judge_mutuality(inquiry)
    if inquiry.topic.measure == "jurisdiction":
        return judge_places(inquiry, limit)
    if inquiry.topic.id == "confidentiality_period":
        return judge_period(inquiry, limit)
    return judge_figures(inquiry, limit, own_figures(inquiry))
