"""What each clause does, for the reconciler and for showing risks that no point covers."""

from collections.abc import Iterator, Mapping, Sequence

from redliner.contract import Quote
from redliner.contract.references import find_references
from redliner.contract.topics import TOPICS
from redliner.engines.offline.reading.paper import Paper
from redliner.engines.offline.reading.phrasing import PHRASINGS, in_full
from redliner.engines.offline.reading.values import find_values
from redliner.engines.protocol import Finding
from redliner.text.quantities import find_quantities
from redliner.text.sentences import Sentence

_SIDE_NAMES = {"us": "your side", "them": "the other side", "both": "both parties", None: ""}


def find_all(paper: Paper, decided_on: Mapping[str, Sequence[Quote]]) -> Iterator[Finding]:
    """A finding for each sentence that plainly affirms a topic or sets its figure.

    `decided_on` has, by the id of each point that the contract deals with, the words that do.
    """
    asked = {ask.topic for ask in paper.asks}
    for topic in TOPICS.values() if paper.is_english else ():
        if topic.id not in asked and topic.kind not in ("any", _kind(paper)):
            continue
        figures = (
            [value.sentence for value in find_values(paper, topic.id)] if topic.measure else []
        )
        shown: set[str] = set()
        affirming = dict.fromkeys(paper.sightings(topic.id).affirming)
        for sentence in affirming | dict.fromkeys(figures):
            clause = (
                paper.contract.number(sentence.paragraph).partition(".")[0] or sentence.paragraph
            )
            risky = (
                topic.id not in asked
                and clause not in shown
                and sentence in affirming
                and _is_risk(paper, topic.id, sentence)
            )
            shown.update([clause] * risky)
            quote = Quote(sentence.paragraph, sentence.text)
            points = tuple(point for point, quotes in decided_on.items() if quote in quotes)
            yield _finding(paper, topic.id, sentence, points, risky=risky and not points)


def _kind(paper: Paper) -> str:
    return "nda" if paper.kind == "nda" else "commercial"


def _is_risk(paper: Paper, topic: str, sentence: Sentence) -> bool:
    phrasing = PHRASINGS[topic]
    if not phrasing.risk:
        return False
    harmless = {"bound": "them", "entitled": "us", None: ""}[phrasing.actor]
    return paper.sides.subject_of(in_full(sentence)) != harmless


def _finding(
    paper: Paper, topic: str, sentence: Sentence, points: tuple[str, ...], *, risky: bool
) -> Finding:
    text = sentence.text
    figures = {q.measure: text[q.start : q.end] for q in reversed(find_quantities(text))}
    risk = f"{paper.cite(sentence)} {PHRASINGS[topic].risk}, and no point covers that."
    return Finding(
        Quote(sentence.paragraph, text),
        summary=risk if risky else TOPICS[topic].statement,
        category=topic,
        points=points,
        risky=risky,
        party=_SIDE_NAMES[paper.sides.subject_of(in_full(sentence))],
        amount=figures.get("amount") or figures.get("percentage", ""),
        duration=figures.get("duration", ""),
        references=tuple(found.number for found in find_references(sentence.paragraph, text)),
        terms=tuple(term for term in paper.contract.terms if term in text),
    )
