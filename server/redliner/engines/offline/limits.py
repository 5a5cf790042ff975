"""Judging a point that limits a topic's value: a period, an amount, a percentage or a law."""

from collections.abc import Sequence
from dataclasses import replace

import regex as re

from redliner.contract.references import find_references
from redliner.contract.topics import TOPICS
from redliner.engines.offline.drafting import law
from redliner.engines.offline.drafting.drafts import Draft
from redliner.engines.offline.drafting.swapping import bring_within
from redliner.engines.offline.issue import Issue, Judgement
from redliner.engines.offline.reading.phrasing import finds, plain
from redliner.engines.offline.reading.stances import Said
from redliner.engines.offline.reading.values import (
    IncomparableError,
    Value,
    bound_broken,
    find_values,
)
from redliner.playbook.schema import Limit
from redliner.text.jurisdictions import find_jurisdictions
from redliner.text.quantities import Quantity, find_quantities
from redliner.text.sentences import Sentence

_PERIOD = "confidentiality_period"
_SPEAKS_OF_TIME = (
    r"\b(?:y(?:ea)?rs?|months?|decades?|anniversary|until|expires?|lapses?|long as"
    r"|confidentiality period is"
    r"|(?:ends?|terminates?|ceases?) (?:on|when|upon|at))\b"
)
_CARRIES_ON = r"\b(?:but|however|although|provided|except)\b…DUTY…(?:continu|surviv|remain)"
_FROM_THE_END = r"^ (?:thereafter|afterwards|(?:after|following|from)…(?:ends|terminat|expir))"
_FORUM = re.compile(r"(?i)court|forum|venue")


def judge_limit(issue: Issue, limit: Limit, said: Said) -> Judgement:
    if TOPICS[issue.topic].measure == "jurisdiction":
        return _law(issue, limit)
    values = find_values(issue.paper, issue.topic)
    if limited := [value for value in values if _is_limited(issue, limit, value.sentence)]:
        return _figures(issue, limit, limited)
    if values:
        doubt = "Check whether you need the same." if _limits_ours(issue, limit) else ""
        predicate = f"{_says(values[0])}, but the limit is meant for the other party"
        sentences = [values[0].sentence]
        return issue.judged(None if doubt else "meets", sentences, predicate, Draft(doubt=doubt))
    return _no_period(issue, limit) if issue.topic == _PERIOD else _no_figure(issue, limit, said)


def _limits_ours(issue: Issue, limit: Limit) -> bool:
    """A longest notice is a limit on our own right to act, and a shortest on theirs."""
    return bool(limit.max) == (issue.phrasing.actor == "entitled")


def _is_limited(issue: Issue, limit: Limit, sentence: Sentence) -> bool:
    return issue.favours_us(sentence) in (None, _limits_ours(issue, limit))


def _figures(issue: Issue, limit: Limit, values: Sequence[Value]) -> Judgement:
    sentences = [value.sentence for value in values]
    try:
        broken = [(value, bound) for value in values if (bound := bound_broken(value, limit))]
    except IncomparableError:
        doubt = "That cannot be compared with the playbook's limit as it is written."
        return issue.judged(None, sentences, _says(values[0]), Draft(doubt=doubt))
    if not broken:
        doubt = _outlasting(issue, values) if limit.max else ""
        return issue.judged("meets", sentences, _says(values[0]), Draft(doubt=doubt))
    first = broken[0][0]
    draft = bring_within(issue.paper, broken)
    if not draft.edits:
        draft = issue.replacement([value.sentence for value, _ in broken])
    if len({value.quantity and value.quantity.key for value in values}) > 1:
        draft = draft.doubting("The contract sets more than one figure, so check which applies.")
    if issue.topic == _PERIOD and _is_for_other_clauses(issue, first.sentence):
        draft = draft.doubting("Check that the clauses it refers to are those on confidence.")
    if issue.topic == _PERIOD and _is_enough_with_the_term(issue, first, broken[0][1]):
        draft = draft.doubting("It runs on from the agreement's own term, which may be enough.")
    predicate = f"{_says(first)}, and the playbook asks for {_described(limit)}"
    draft = draft.doubting(_outlasting(issue, values))
    return issue.judged("deviates", [first.sentence, *sentences], predicate, draft)


def _outlasting(issue: Issue, values: Sequence[Value]) -> str:
    """A doubt where the only period is the agreement's own, and confidence survives it."""
    paper = issue.paper
    if issue.topic != _PERIOD or values != find_values(paper, "agreement_term"):
        return ""
    dated = {value.sentence for value in values}
    survival = [s for s in paper.sightings("survival").affirming if s not in dated]
    survival += [s for s in dated if finds(_CARRIES_ON, plain(s.text))]
    return (
        f"{paper.cite(survival[0])} lets duties outlast that, with no end date." if survival else ""
    )


def _is_enough_with_the_term(issue: Issue, value: Value, least: Quantity) -> bool:
    """Whether a period that is too short reaches the least once the term before it is added."""
    period, words = value.quantity, plain(value.sentence.text[value.end :])
    terms = [v.quantity for v in find_values(issue.paper, "agreement_term") if v != value]
    if not period or period.key >= least.key or not finds(_FROM_THE_END, words):
        return False
    return any(term and term.key[1] + period.key[1] >= least.key[1] for term in terms)


def _is_for_other_clauses(issue: Issue, sentence: Sentence) -> bool:
    """Whether the sentence sets a period for named clauses, none of which is about secrecy."""
    cited = [
        paragraph.text
        for reference in find_references(sentence.paragraph, sentence.text)
        for target in issue.paper.contract.numbered(reference.number)
        for paragraph in issue.paper.outline.branch(target)
    ]
    is_secrecy = (finds("confiden|secre|disclose", plain(t)) for t in (sentence.text, *cited))
    return bool(cited) and not any(is_secrecy)


def _no_period(issue: Issue, limit: Limit) -> Judgement:
    mentions = issue.paper.sightings(_PERIOD).mentioning
    survival = issue.paper.sightings("survival").affirming if limit.max else ()
    return issue.silence(
        [*survival, *(s for s in mentions if finds(_SPEAKS_OF_TIME, plain(s.text)))]
    )


def _no_figure(issue: Issue, limit: Limit, said: Said) -> Judgement:
    """What is left to show: a plain term with no figure, or a figure in words that come close."""
    topic = TOPICS[issue.topic]
    if said.plain and said.stance == "denies" and not issue.is_needed:
        is_our_right = issue.phrasing.actor == "entitled" and _limits_ours(issue, limit)
        if is_our_right and any(_is_limited(issue, limit, s) for s in said.sentences):
            draft = Draft(doubt="Check whether you need that right.")
            return issue.judged("deviates", said.sentences, "rules this out", draft)
        return issue.judged("meets", said.sentences, "rules this out")
    if limited := [s for s in said.sentences if said.plain and _is_limited(issue, limit, s)]:
        doubt = "It gives no figure that can be held against the limit."
        return issue.judged(None, limited, "deals with this", Draft(doubt=doubt))
    cued = [s for s in said.sentences if any(cue in plain(s.text) for cue in topic.cues)]
    near = [
        sentence
        for sentence in (*cued, *issue.paper.suspects(issue.topic))
        if any(q.measure == topic.measure for q in find_quantities(sentence.text))
    ]
    return issue.silence([*said.sentences, *near] if issue.is_needed else near)


def _law(issue: Issue, limit: Limit) -> Judgement:
    paper, laws = issue.paper, law.laws_chosen(issue.paper)
    acceptable = [place.name for words in limit.one_of for place in find_jurisdictions(words)]
    seen = paper.sightings(issue.topic)
    if not seen.affirming:
        wording = issue.ask.wording and law.nearest_home(paper, issue.ask.wording, acceptable)
        at_home = replace(issue, ask=replace(issue.ask, wording=wording))
        return at_home.silence(
            [*seen.mentioning, *law.forum_sentences(paper), *law.laws_named(paper)]
        )
    sentences = [choice.sentence for choice in laws] or seen.affirming
    if len({choice.name for choice in laws}) != 1 or not acceptable:
        doubt = "It does not name one law that can be held against the playbook's list."
        return issue.judged(None, sentences, "deals with this", Draft(doubt=doubt))
    predicate = f"chooses the law of {laws[0].name}"
    if laws[0].name not in acceptable:
        return issue.judged(
            "deviates", sentences, predicate, law.change_law(paper, laws, acceptable)
        )
    abroad = [court for court in law.courts_chosen(paper) if court.name not in acceptable]
    if abroad and _FORUM.search(issue.ask.position):
        draft = Draft(doubt=f"But disputes are to be heard in {abroad[0].name}.")
        return issue.judged("deviates", [*sentences, abroad[0].sentence], predicate, draft)
    return issue.judged("meets", sentences, predicate)


def _says(value: Value) -> str:
    return f"says “{value.words}”" if value.quantity else "sets no end date"


def _described(limit: Limit) -> str:
    bounds = (limit.min and f"at least {limit.min}", limit.max and f"at most {limit.max}")
    return " and ".join(filter(None, bounds)) or " or ".join(limit.one_of)
