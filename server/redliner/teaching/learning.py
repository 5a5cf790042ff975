"""What past deals can teach a playbook. Nothing here changes it: a person accepts each lesson."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from docx_ops import Document, DocxError
from redliner.errors import RedlinerError
from redliner.playbook import Limit, Playbook, Point
from redliner.playbook.agreement import disagreements, passes
from redliner.playbook.limits import described
from redliner.playbook.schema import blank_in
from redliner.teaching.deals import Change, PastDeal, likeness, past_deal, text_of
from redliner.teaching.habits import new_points
from redliner.teaching.lessons import Lesson, gives_away
from redliner.teaching.reuse import as_example, readable
from redliner.teaching.sightings import Sighting, files_of, grouped, shared_wording
from redliner.teaching.standing import Standing, limit_key, standing
from redliner.text.quantities import find_quantities
from redliner.topics import TOPICS

MOST_FILES = 200

_MOST_EXAMPLES, _MOST_FALLBACKS = 3, 2
_SHORTEST_EXAMPLE, _USUAL_EXAMPLE, _LONGEST_EXAMPLE = 30, 220, 1500
_SAME = 0.7


@dataclass(frozen=True, slots=True)
class Learned:
    """`left_out` has a sentence for each file that could not be used."""

    lessons: tuple[Lesson, ...]
    read: tuple[str, ...]
    left_out: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class _Evidence:
    """One point in one deal. `changes` are our lawyer's to its clause."""

    deal: PastDeal
    received: Standing
    sent: Standing
    changes: tuple[Change, ...]

    @property
    def is_agreed(self) -> bool:
        """Whether our lawyer worded the clause, or it was signed and is plainly the one."""
        return bool(self.changes) or (self.deal.is_signed and self.sent.is_sure)


def learn(
    playbook: Playbook,
    files: Sequence[tuple[str, Callable[[], Document]]],
    party: str | None = None,
    author: str | None = None,
) -> Learned:
    """Each file is a name and a way to open it. One without tracked changes counts as signed."""
    if len(files) > MOST_FILES:
        raise RedlinerError(f"Learn from at most {MOST_FILES} files at a time.")
    deals: dict[tuple[str, str], PastDeal] = {}
    left_out = []
    for name, opened in files:
        try:
            deal = past_deal(name, opened(), playbook.side, party, author)
        except (DocxError, RedlinerError) as reason:
            left_out.append(f"{name} was left out. {reason}")
            continue
        first = deals.setdefault((deal.received.contract.text, deal.sent.contract.text), deal)
        if first is not deal:
            left_out.append(f"{name} was left out. It says the same as {first.file}.")
    lessons = tuple(_lessons(playbook, list(deals.values())))
    return Learned(lessons, tuple(deal.file for deal in deals.values()), tuple(left_out))


def _lessons(playbook: Playbook, deals: Sequence[PastDeal]) -> Iterator[Lesson]:
    explained: set[tuple[str, Change]] = set()
    for point in playbook.points:
        evidence = [_evidence(point, deal) for deal in deals]
        explained.update((e.deal.file, change) for e in evidence for change in e.changes)
        yield from _examples(point, evidence)
        wordings = (w for w in _wordings(point, evidence) if not gives_away(playbook, w))
        yield from [*wordings][:1]
        fallbacks = [*_limits(point, evidence), *_concessions(point, evidence)]
        yield from fallbacks[:_MOST_FALLBACKS]
    others = [
        (d, change) for d in deals for change in d.changes if (d.file, change) not in explained
    ]
    yield from new_points(playbook, others)


def _evidence(point: Point, deal: PastDeal) -> _Evidence:
    sent = standing(deal.sent, point)
    received = sent if deal.is_signed else standing(deal.received, point)
    changes = (
        change
        for change in deal.changes
        if {*change.struck} & {*received.sentences} or {*change.written} & {*sent.sentences}
    )
    return _Evidence(deal, received, sent, tuple(changes))


def _examples(point: Point, evidence: Sequence[_Evidence]) -> Iterator[Lesson]:
    """Clauses that our lawyer changed, then those of a usual length that the reader is sure of."""
    changed = [(e.deal, s) for e in evidence for change in e.changes for s in change.struck]
    seen = [(e.deal, s) for e in evidence if e.received.is_sure for s in e.received.sentences[:1]]
    seen.sort(key=lambda found: abs(len(found[1].lead_in + found[1].text) - _USUAL_EXAMPLE))
    known = [*point.examples, readable(point.wording or "")]
    most = len(known) + _MOST_EXAMPLES
    for deal, sentence in (*changed, *seen):
        words = f"{sentence.lead_in} {sentence.text}"
        if len(known) == most or not _SHORTEST_EXAMPLE <= len(words) <= _LONGEST_EXAMPLE:
            continue
        text = as_example(words, deal.received)
        if all(likeness(text, other) < _SAME for other in known):
            known.append(text)
            yield _lesson("example", point, text, (deal.file,))


def _wordings(point: Point, evidence: Sequence[_Evidence]) -> Iterator[Lesson]:
    """What our lawyers wrote to meet the point. To displace its wording, it has to recur."""
    met = [e for e in evidence if e.sent.meets or point.topic is None]
    for group in grouped(_written(point, met)):
        text = shared_wording(group)
        is_new = likeness(readable(text or ""), readable(point.wording or "")) < _SAME
        if text and is_new and (not point.wording or len(files_of(group)) > 1):
            doubts = set(disagreements(point.model_copy(update={"wording": text})))
            if doubts <= set(disagreements(point)):
                yield _lesson("wording", point, text, files_of(group))


def _limits(point: Point, evidence: Sequence[_Evidence]) -> Iterator[Lesson]:
    """Figures and places short of the position that were signed, or that our lawyer offered."""
    groups: dict[object, list[tuple[Limit, PastDeal]]] = {}
    for each in evidence:
        if (limit := each.sent.settled_for) and each.is_agreed:
            groups.setdefault(limit_key(limit), []).append((limit, each.deal))
    for group in sorted(groups.values(), key=len, reverse=True):
        limit, deals = group[0][0], [deal for _, deal in group]
        is_a_sum = any(q.measure == "amount" for q in find_quantities(described(limit)))
        if _is_a_new_step(point, limit) and not (is_a_sum and len({d.parties for d in deals}) < 2):
            text = f"{described(limit)[0].upper()}{described(limit)[1:]}."
            lesson = _lesson("fallback", point, text, tuple(deal.file for deal in deals))
            yield lesson.model_copy(update={"limit": limit})


def _is_a_new_step(point: Point, limit: Limit) -> bool:
    """False if the playbook has that fallback already, or would walk away from it."""
    topic = TOPICS[point.topic or ""]
    known = (described(fallback.limit) for fallback in point.fallbacks if fallback.limit)
    exactly = Limit(one_of=limit.one_of, target=limit.max or limit.min)
    return not any(passes(words, exactly, topic) for words in known) and not passes(
        point.walk_away or "", limit, topic
    )


def _concessions(point: Point, evidence: Sequence[_Evidence]) -> Iterator[Lesson]:
    """Words short of the position that our lawyer wrote, or that were signed more than once."""
    short = [e for e in evidence if e.sent.meets is False]
    if point.limit and point.limit.has_bounds:
        return
    signed = [
        Sighting.of(e.deal, e.sent.sentences[:1], point)
        for e in short
        if e.deal.is_signed and e.is_agreed
    ]
    recurring = (group for group in grouped(signed) if len(files_of(group)) > 1)
    known = [readable(fallback.wording or "") for fallback in point.fallbacks]
    for group in (*grouped(_written(point, short)), *recurring):
        text = shared_wording(group)
        if text and not blank_in(text) and all(likeness(readable(text), k) < _SAME for k in known):
            known.append(readable(text))
            yield _lesson("fallback", point, text, files_of(group))


def _written(point: Point, evidence: Iterable[_Evidence]) -> Iterator[Sighting]:
    for each in evidence:
        for change in each.changes:
            is_on_it = point.topic is None or {*change.written} & {*each.sent.sentences}
            if is_on_it and text_of(change.written):
                yield Sighting.of(each.deal, change.written, point)


def _lesson(kind: str, point: Point, text: str, sources: tuple[str, ...]) -> Lesson:
    fields = {"kind": kind, "point": point.id, "title": point.title, "text": text}
    return Lesson.model_validate({**fields, "sources": sources})
