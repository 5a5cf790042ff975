"""Judging how long confidence lasts, which an NDA may leave to its term or to a survival clause."""

from collections.abc import Sequence
from dataclasses import replace

import regex as re

from redliner.contract.references import find_references
from redliner.drafting.paper import Paper
from redliner.engines.offline.figures import Figure, figures_in, judge_figures
from redliner.engines.offline.inquiry import SURE, Inquiry, Judgement
from redliner.playbook.schema import Limit
from redliner.text.sentences import Sentence
from redliner.topics.provisions import LIKELY, Provision
from redliner.topics.values import FOR_EVER

_SHORTEST_DAYS, _MAYBE = 90, 0.3
_LIMB = re.compile(r";|\bprovided\b(?=,| that| however)|\bexcept\b|\bsave\b|\bbut\b|, and\b|, or\b")
_CARVED_OUT = re.compile(r"trade secret|personal (?:data|information)|source code")
_SET_ASIDE = re.compile(r"(?:other than|not|excluding|including|\(except)\b[^,;)]{0,50}$")
_CARRIES_ON = re.compile(
    r"(?i)\b(?:but|however|although|provided|except)\b.{0,300}(?:continu|surviv|remain)"
)
_FROM_THE_END = re.compile(
    r"(?i) (?:thereafter|afterwards|(?:after|following|from).{0,60}(?:ends|terminat|expir))"
)
_ENDS_ON = re.compile(
    r"(?i)\b(?:continu|surviv|expir|terminat|ceas|last|remain|end)\w*\b[^.]{0,60}"
    r"(?:\b20\d\d\b|[_\]☐]\W*(?:\w+ )?(?:year|month)|\b(?:for|until)\W*$)"
)
_OF_SECRECY = re.compile(r"(?i)confiden|secre|obligations")
_FURTHER = re.compile(r"(?i)\b(?:a further|an additional|thereafter for)\b")
_SECRECY = re.compile(r"(?i)confiden|secre|disclose")


def judge_period(inquiry: Inquiry, limit: Limit) -> Judgement:
    own = _periods(figures_in(inquiry.reading.provisions))
    own += _periods(_endless(inquiry, own)) if limit.max else []
    term = _periods(figures_in(inquiry.reader.provisions("agreement_term")))
    term = [f for f in term if f.chance >= LIKELY and inquiry.paper.kind == "nda"]
    if _is_the_only_period(inquiry, own, term):
        own = [replace(own[0], chance=max(own[0].chance, SURE))]
    if term and not any(figure.chance >= LIKELY for figure in own):
        return _by_its_term(inquiry, limit, own, term)
    judgement = judge_figures(inquiry, limit, own)
    if judgement.verdict == "missing" and (dated := _dated(inquiry)):
        return inquiry.silence(judgement.confidence, dated[:2])
    if judgement.verdict == "missing" and limit.max and (survival := _survival(inquiry, ())):
        return inquiry.silence(judgement.confidence, survival[:1])
    return _checking_the_swap(inquiry, judgement, term) if judgement.swaps else judgement


def _by_its_term(
    inquiry: Inquiry, limit: Limit, faint: Sequence[Figure], term: Sequence[Figure]
) -> Judgement:
    """Where confidence has no period of its own, it lasts as long as the agreement."""
    spans = {(figure.provision.sentence, figure.value) for figure in term}
    others = [f for f in faint if (f.provision.sentence, f.value) not in spans]
    judgement = judge_figures(inquiry, limit, [*term, *others])
    if judgement.swaps and any(figure.chance >= _MAYBE for figure in others):
        judgement = judgement.doubting("The contract sets another period too, so check both.")
    return _outlasting(inquiry, judgement, term) if limit.max or judgement.swaps else judgement


def _checking_the_swap(inquiry: Inquiry, judgement: Judgement, term: Sequence[Figure]) -> Judgement:
    swap = judgement.swaps[0]
    if (swap.sentence, swap.value) in [(f.provision.sentence, f.value) for f in term]:
        judgement = _outlasting(inquiry, judgement, term)
    if _is_for_other_clauses(inquiry.paper, swap.sentence):
        return judgement.doubting("Check that the clauses it refers to are those on confidence.")
    if _FURTHER.search(swap.sentence.text, swap.value.end):
        return judgement.doubting("A further period follows it, so check the two together.")
    is_short = swap.value.quantity and swap.value.quantity.key < swap.bound.key
    if is_short and term and _FROM_THE_END.match(swap.sentence.text, swap.value.end):
        return judgement.doubting("It runs on from the agreement's own term, which may be enough.")
    return judgement


def _is_the_only_period(inquiry: Inquiry, own: Sequence[Figure], term: Sequence[Figure]) -> bool:
    """An NDA that sets one long period, probably for confidence, sets it for nothing else."""
    is_alone = len(own) == 1 and not term and own[0].chance >= LIKELY
    return is_alone and inquiry.paper.kind == "nda"


def _endless(inquiry: Inquiry, found: Sequence[Figure]) -> list[Figure]:
    """Any other "for ever" that is said of secrecy is worth a look, however it is put."""
    known = {(figure.provision.sentence, figure.value) for figure in found}
    sentences = (s for s in inquiry.reader.sentences if FOR_EVER.search(s.text))
    read = (inquiry.reader.provision(inquiry.topic.id, s) for s in sentences)
    return [
        Figure(provision, value, _MAYBE)
        for provision in read
        for value, _ in provision.values
        if value.is_endless
        and (provision.sentence, value) not in known
        and _OF_SECRECY.search(provision.sentence.text)
    ]


def _dated(inquiry: Inquiry) -> list[Provision]:
    """Sentences that may set the period by an end date or a blank, neither of which is a figure."""
    dated = (s for s in inquiry.reader.sentences if _ENDS_ON.search(s.text[:600]))
    return [inquiry.reader.provision(inquiry.topic.id, sentence, LIKELY) for sentence in dated]


def _periods(figures: Sequence[Figure]) -> list[Figure]:
    return [
        figure
        for figure in figures
        if (not figure.value.quantity or figure.value.quantity.key[1] >= _SHORTEST_DAYS)
        and not _is_carved_out(figure)
    ]


def _is_carved_out(figure: Figure) -> bool:
    """Whether it is the period for trade secrets or the like, which may be longer."""
    text, value = figure.text.lower(), figure.value
    earlier = [other.end for other, _ in figure.provision.values if other.end <= value.start]
    limb = _LIMB.split(text[max(earlier, default=0) : value.start])[-1]
    if any(not _SET_ASIDE.search(limb[: found.start()]) for found in _CARVED_OUT.finditer(limb)):
        return True
    rest = re.split(r"[,(]|\b(?:and|or)\b", _LIMB.split(text[value.end :])[0])[0]
    return bool(_CARVED_OUT.search(rest))


def _survival(inquiry: Inquiry, dated: Sequence[Sentence]) -> list[Provision]:
    return [
        p
        for topic in ("confidentiality_period", "survival")
        for p in inquiry.reader.affirming(topic)
        if p.sentence not in dated or _CARRIES_ON.search(p.sentence.text)
    ]


def _outlasting(inquiry: Inquiry, judgement: Judgement, term: Sequence[Figure]) -> Judgement:
    """A doubt where the only period is the agreement's own, and confidence survives it."""
    survival = _survival(inquiry, [figure.provision.sentence for figure in term])[:1]
    if not survival:
        return judgement
    doubt = (
        f"{inquiry.paper.cite(survival[0].sentence)} lets duties outlast that, with no end date."
    )
    return replace(judgement, provisions=[*judgement.provisions, *survival]).doubting(doubt)


def _is_for_other_clauses(paper: Paper, sentence: Sentence) -> bool:
    """Whether the sentence sets a period for named clauses, none of which is about secrecy."""
    cited = [
        paragraph.text
        for reference in find_references(sentence.paragraph, sentence.text)
        for target in paper.contract.numbered(reference.number, sentence.paragraph)
        for paragraph in paper.outline.branch(target)
    ]
    return bool(cited) and not any(map(_SECRECY.search, (sentence.text, *cited)))
