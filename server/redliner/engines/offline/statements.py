"""Judging a point that wants a topic's statement to hold, or not to."""

import regex as re

from redliner.engines.offline.drafting.drafts import Draft
from redliner.engines.offline.drafting.striking import strike
from redliner.engines.offline.issue import Issue, Judgement
from redliner.engines.offline.reading.phrasing import finds, follows, in_full
from redliner.engines.offline.reading.stances import Said
from redliner.text.sentences import Sentence

_ONE_SIDED = re.compile(
    r"(?i)\b(?:recipient|discloser|(?:receiving|disclosing) party|customer|supplier|we|us|our)\b"
)
_CONFIRM = "Please confirm that before changing it."


def judge_statement(issue: Issue, said: Said) -> Judgement:
    if said.stance == "silent" and issue.ask.want and not issue.is_needed:
        # Silence will do, so only what could be a denial is worth the lawyer's time.
        return _ruled_out(issue) or issue.silence(list(filter(_is_negative, said.sentences)))
    if said.stance == "silent":
        suspects = issue.paper.suspects(issue.topic)
        return issue.silence([s for s in (*said.sentences, *suspects) if not issue.is_harmless(s)])
    if (said.stance == "affirms") == issue.ask.want:
        return _agreed(issue, said)
    return _denied(issue, said) if issue.ask.want else _unwanted(issue, said)


def _is_negative(sentence: Sentence) -> bool:
    return finds(r"NOT|\bno\b|\bnot\b(?<!or not)", in_full(sentence))


def _ruled_out(issue: Issue) -> Judgement | None:
    """As keeping a backup is by "return all copies". That is for a person to judge."""
    rules = issue.phrasing.implied
    sentences = [s for s in issue.paper.contract.sentences if rules and follows(rules, in_full(s))]
    if not sentences:
        return None
    draft = issue.insertion().doubting(_CONFIRM)
    return issue.judged("deviates", sentences[:3], "seems not to allow for this", draft)


def _agreed(issue: Issue, said: Said) -> Judgement:
    sentences = said.sentences
    if issue.ask.want and said.plain and all(issue.favours_us(s) is False for s in sentences):
        draft = Draft(issue.insertion().edits, "Check whether you need the same.")
        predicate = "deals with this, but only in the other side's favour"
        return issue.judged("deviates", sentences, predicate, draft)
    # Where silence would do as well, it does not matter which of the two this is.
    is_moot = not (said.plain or issue.is_needed or any(map(_is_negative, sentences)))
    if is_moot or (said.sure and not said.contested):
        return issue.judged("meets", sentences, "meets the position")
    draft = Draft(doubt="Please confirm that it does.")
    return issue.judged("meets", sentences, "seems to meet the position", draft)


def _denied(issue: Issue, said: Said) -> Judgement:
    if said.plain:
        draft = issue.replacement(said.sentences).doubting("" if said.sure else _CONFIRM)
        return issue.judged("deviates", said.sentences, "says the opposite", draft)
    # Ruled out only by implication, as advisers are by "only to its employees".
    overrides = issue.wording and issue.wording.overrides
    hints = issue.paper.sightings(issue.topic).mentioning or issue.paper.suspects(issue.topic)
    is_safe = overrides and issue.is_needed and not hints
    draft = issue.insertion().doubting("" if is_safe else _CONFIRM)
    predicate = "does not allow for this" if is_safe else "seems not to allow for this"
    return issue.judged("deviates", said.sentences, predicate, draft)


def _unwanted(issue: Issue, said: Said) -> Judgement:
    paper, phrasing = issue.paper, issue.phrasing
    against = [sentence for sentence in said.sentences if not issue.favours_us(sentence)]
    if not against:
        doubt = "" if _ONE_SIDED.search(issue.ask.position) else "You may want to keep it."
        return issue.judged(
            "meets", said.sentences, "has this only in your favour", Draft(doubt=doubt)
        )
    if phrasing.removable and not issue.ask.wording:
        draft = strike(paper, issue.topic, against, issue.taken)
    else:
        draft = issue.replacement(against)
    if not (said.plain and said.sure):
        predicate = "seems to depart from the position"
        return issue.judged("deviates", against, predicate, Draft(draft.edits, _CONFIRM))
    if phrasing.actor and not phrasing.removable:
        draft = draft.doubting("Other terms may depend on it, so check them too.")
    # An NDA's burdens fall on the recipient unless it says otherwise.
    is_recipient = paper.kind == "nda" and paper.party and "recipient" in paper.party.roles
    is_unclear = not all(paper.sides.subject_of(in_full(sentence)) for sentence in against)
    if phrasing.actor and is_unclear and not is_recipient:
        draft = draft.doubting("Check which party it binds.")
    return issue.judged("deviates", against, phrasing.risk or "departs from the position", draft)
