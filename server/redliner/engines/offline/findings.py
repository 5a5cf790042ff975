"""What each clause does, for the reconciler and for showing risks that no point covers."""

from collections.abc import Iterator, Mapping, Sequence

from redliner.contract import Quote
from redliner.contract.references import find_references
from redliner.drafting.paper import Paper
from redliner.engines.offline.inquiry import SURE
from redliner.engines.protocol import Finding
from redliner.text.quantities import find_quantities
from redliner.topics import TOPICS, Topic
from redliner.topics.provisions import Provision

_SIDE_NAMES = {"us": "your side", "them": "the other side", "both": "both parties", None: ""}
_ALARMING = 0.7


def find_all(
    paper: Paper, asked: set[str], shown_for: Mapping[str, Sequence[Quote]]
) -> Iterator[Finding]:
    """A finding for each sentence that probably affirms a topic.

    `asked` are the playbook's topics, and `shown_for` has each point's quotes by its id.
    """
    flagged: set[Quote] = set()
    for name in paper.reader.topics_in_sight() if paper.is_english else ():
        topic, clauses = TOPICS[name], set[str]()
        for provision in paper.reader.affirming(name):
            quote = Quote(provision.sentence.paragraph, provision.sentence.text)
            points = tuple(point for point, quotes in shown_for.items() if quote in quotes)
            clause = paper.contract.number(quote.paragraph).partition(".")[0] or quote.paragraph
            is_new = not (name in asked or points or quote in flagged or clause in clauses)
            if risky := is_new and _is_risk(paper, topic, provision):
                clauses.add(clause)
                flagged.add(quote)
            yield _finding(paper, topic, provision, points, risky=risky)


def _is_risk(paper: Paper, topic: Topic, provision: Provision) -> bool:
    """Whether an onerous clause falls on us. One from another kind of contract has to be plain."""
    is_at_home = topic.kind in ("any", "nda" if paper.kind == "nda" else "commercial")
    harmless = "them" if topic.party == "bound" else "us"
    is_sure = provision.affirming >= (_ALARMING if is_at_home else SURE)
    return bool(topic.risk) and is_sure and provision.holder.side != harmless


def _finding(
    paper: Paper, topic: Topic, provision: Provision, points: tuple[str, ...], *, risky: bool
) -> Finding:
    sentence = provision.sentence
    text = sentence.text
    figures = {q.measure: text[q.start : q.end] for q in reversed(find_quantities(text))}
    risk = f"{paper.cite(sentence)} falls under no point. {topic.name}: {topic.risk}"
    return Finding(
        Quote(sentence.paragraph, text),
        summary=risk if risky else topic.statement,
        category=topic.id,
        points=points,
        risky=risky,
        party=_SIDE_NAMES[provision.holder.side],
        amount=figures.get("amount") or figures.get("percentage", ""),
        duration=figures.get("duration", ""),
        references=tuple(found.number for found in find_references(sentence.paragraph, text)),
        terms=tuple(term for term in paper.contract.terms if term in text),
    )
