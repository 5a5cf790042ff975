"""Judging a point that lists places: the governing law, or where disputes are heard."""

from dataclasses import replace

import regex as re

from redliner.drafting import law
from redliner.drafting.law import Choice
from redliner.engines.offline.inquiry import WORTH_A_LOOK, Inquiry, Judgement
from redliner.playbook.limits import places_in
from redliner.playbook.schema import Limit
from redliner.topics.provisions import LIKELY, Provision

_ASKS_FOR_A_FORUM = re.compile(r"(?i)court|forum|venue")


def judge_places(inquiry: Inquiry, limit: Limit) -> Judgement:
    reading = inquiry.reading
    chosen, likely = places_chosen(inquiry), _likely(inquiry)
    if not likely:
        near = [p for p in reading.provisions if p.bearing >= WORTH_A_LOOK]
        hints = [*law.forum_sentences(inquiry.paper), *law.laws_named(inquiry.reader.sentences)]
        near += [inquiry.reader.provision(inquiry.topic.id, s, WORTH_A_LOOK) for s in hints[:2]]
        return inquiry.silence(reading.odds["silent"], near[:2])
    if len({choice.name for choice in chosen}) != 1:
        doubt = "It does not name one place that can be held against the playbook's list."
        return Judgement(None, 0.0, "deals with this", likely, doubt)
    name, wanted, refused = chosen[0].name, places_in(limit.one_of), places_in(limit.none_of)
    shown = [p for p in likely if any(choice.sentence == p.sentence for choice in chosen)]
    what = "the law of " * (inquiry.topic.id == "governing_law")
    judgement = Judgement("meets", shown[0].bearing, f"chooses {what}{name}", shown)
    if name in refused or (wanted and name not in wanted):
        judgement = replace(judgement, verdict="deviates", contrary=True)
        is_unlisted = refused and name not in refused
        return judgement.doubting("The playbook does not list that place." if is_unlisted else "")
    abroad = [court for court in law.courts_chosen(inquiry.paper) if court.name not in wanted]
    if abroad and wanted and _ASKS_FOR_A_FORUM.search(inquiry.ask.position):
        forum = inquiry.reader.provision(inquiry.topic.id, abroad[0].sentence)
        doubt = f"But disputes are to be heard in {abroad[0].name}."
        return replace(judgement, verdict="deviates", provisions=[*shown, forum], doubt=doubt)
    return judgement


def places_chosen(inquiry: Inquiry) -> list[Choice]:
    likely = _likely(inquiry)
    sentences = [provision.sentence for provision in likely]
    is_law = inquiry.topic.id == "governing_law"
    return (is_law and law.laws_chosen(inquiry.paper, sentences)) or law.without_federations(
        [Choice(p.sentence, v.place) for p in likely for v, chance in p.values if chance >= LIKELY]
    )


def _likely(inquiry: Inquiry) -> list[Provision]:
    """A sentence that names some place's law needs less from the finder."""
    names_a_law = law.laws_named([p.sentence for p in inquiry.reading.provisions])
    lenient = names_a_law if inquiry.topic.id == "governing_law" else []
    return [
        p
        for p in inquiry.reading.provisions
        if p.bearing >= (2 * WORTH_A_LOOK if p.sentence in lenient else LIKELY)
    ]
