"""Where one text stands on one point: which sentences deal with it, and whether they meet it."""

from dataclasses import dataclass

from redliner.drafting.paper import Paper
from redliner.engines.offline.inquiry import SURE, Inquiry
from redliner.engines.offline.judging import judge
from redliner.engines.offline.places import places_chosen
from redliner.playbook import Limit, Point
from redliner.playbook.agreement import values_in
from redliner.playbook.bounds import read_bounds
from redliner.playbook.limits import described, multiple_in
from redliner.teaching.reuse import readable
from redliner.text.quantities import find_quantities
from redliner.text.sentences import Sentence
from redliner.text.words import telling_stems
from redliner.topics import TOPICS, Topic
from redliner.topics.provisions import LIKELY
from redliner.topics.values import Value

_SAME_SUBJECT, _SAME_CLAUSE = 0.25, 0.5


@dataclass(frozen=True, slots=True)
class Standing:
    """`is_sure` that the first sentence is on the point. `meets` is None if it is not known.

    `settled_for` is the limit that a departure would meet.
    """

    sentences: tuple[Sentence, ...]
    is_sure: bool = True
    meets: bool | None = None
    settled_for: Limit | None = None


def standing(paper: Paper, point: Point) -> Standing:
    if point.topic is None:
        return Standing(_alike(paper, point))
    inquiry = Inquiry(paper, paper.reader, point.ask, TOPICS[point.topic])
    judgement = judge(inquiry)
    likely = (p.sentence for p in judgement.provisions if p.bearing >= LIKELY)
    sentences = tuple(dict.fromkeys(likely))
    if not sentences or judgement.verdict not in ("meets", "deviates"):
        return Standing(sentences, is_sure=False)
    is_sure = judgement.provisions[0].bearing >= SURE
    if judgement.verdict == "meets":
        return Standing(sentences, is_sure, meets=True)
    limit = None
    if len(judgement.swaps) == 1:
        swap = judgement.swaps[0]
        words = figure_words(swap.sentence, swap.value, inquiry.topic)
        if words and swap.value.quantity:
            is_above = swap.value.quantity.key > swap.bound.key
            limit = Limit(max=words) if is_above else Limit(min=words)
    elif point.limit and point.limit.one_of:
        places = {choice.name for choice in places_chosen(inquiry)}
        if len(places) == 1 and places.isdisjoint(point.limit.none_of):
            limit = Limit(one_of=tuple(places))
    return Standing(sentences, is_sure, meets=False, settled_for=limit)


def figure_words(sentence: Sentence, value: Value, topic: Topic) -> str | None:
    """The value as a limit writes it, such as "1% per month". None if that cannot be done."""
    text = sentence.text
    if not value.is_a_figure or multiple_in(text) != 1:
        return None
    end = next((q.start for q in find_quantities(text) if q.start >= value.end), len(text))
    bounds = read_bounds(text[value.start : end], topic.measure)
    return (bounds.limit.target or bounds.limit.max or bounds.limit.min) if bounds else None


def limit_key(limit: Limit) -> tuple[object, ...]:
    """The same for "at most two (2) years" and "at most 24 months"."""
    return bool(limit.min), bool(limit.max), frozenset(values_in(described(limit)))


def _alike(paper: Paper, point: Point) -> tuple[Sentence, ...]:
    """For a point with no test: what stands under its title, or is like its words.

    A fair likeness counts only in a sentence that has a word of the title.
    """
    title = set(telling_stems(point.title))
    texts = (f"{point.title}. {point.position}", readable(point.wording or ""), *point.examples)
    alike = (
        sentence
        for text in filter(None, texts)
        for sentence, likeness in paper.reader.most_like(text, _SAME_SUBJECT)
        if likeness >= _SAME_CLAUSE or title & {*telling_stems(sentence.text)}
    )
    headed = (s for s in paper.reader.sentences if title and set(telling_stems(s.heading)) == title)
    return tuple(dict.fromkeys((*alike, *headed)))
