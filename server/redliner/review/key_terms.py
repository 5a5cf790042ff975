"""The terms that a business asks about first, as the reader finds them."""

from redliner.contract import Quote
from redliner.drafting.paper import Paper
from redliner.outcomes import KeyTerm
from redliner.review.deal import Ranking
from redliner.topics import TOPICS
from redliner.topics.provisions import LIKELY, Provision

# By topic: what to call it, and the kind of contract in which its absence is worth a line.
_TERMS = {
    "effective_date": ("Start", ""),
    "agreement_term": ("Term", "any"),
    "renewal": ("Renewal", "commercial"),
    "renewal_notice": ("Notice to stop a renewal", ""),
    "termination_for_convenience": ("Leaving early", "commercial"),
    "minimum_commitment": ("Minimum commitment", ""),
    "payment_period": ("Time to pay", "commercial"),
    "price_increase": ("Price increases", ""),
    "cap_size": ("Liability cap", "commercial"),
    "uptime": ("Availability", ""),
    "exclusivity": ("Exclusivity", ""),
    "limited_use": ("Use of the information", "nda"),
    "confidentiality_period": ("Length of confidentiality", "nda"),
    "governing_law": ("Governing law", "any"),
    "venue": ("Courts", ""),
    "arbitration": ("Arbitration", ""),
}
# With no figure to bear it out, a sentence has to be more than likely to go before the business.
_SURE = 0.7


def key_terms(paper: Paper, ranking: Ranking) -> tuple[KeyTerm, ...]:
    """In a deal, those of the document that prevails."""
    if not paper.is_english:
        return ()
    terms = []
    for topic, (name, expected_in) in _TERMS.items():
        if expected_in == "nda" and TOPICS[topic].measure is None and paper.kind != "nda":
            continue
        found = [_term(name, topic, p) for p in _provisions(paper, ranking, topic)]
        is_expected = expected_in in ("any", paper.kind)
        terms += found or ([KeyTerm(name, topic)] if is_expected else [])
    return tuple(terms)


def _provisions(paper: Paper, ranking: Ranking, topic: str) -> list[Provision]:
    """The likeliest, with a figure if any has one.

    A second follows if it sets another figure, for the other party or in another document.
    """
    standing = ranking.standing(topic)

    def scope(provision: Provision) -> tuple[str | None, str]:
        return provision.holder.side, paper.contract.document_of(provision.sentence.paragraph)

    if not (valued := list(filter(_figures, standing))):
        return [provision for provision in standing[:1] if provision.bearing >= _SURE]
    first = valued[0]
    rivals = [p for p in valued if _figures(p) != _figures(first) and scope(p) != scope(first)]
    return [first, *rivals[:1]]


def _term(name: str, topic: str, provision: Provision) -> KeyTerm:
    sentence = provision.sentence
    return KeyTerm(name, topic, Quote(sentence.paragraph, sentence.text), _figures(provision))


def _figures(provision: Provision) -> tuple[str, ...]:
    text = provision.sentence.text
    return tuple(text[v.start : v.end] for v, chance in provision.values if chance >= LIKELY)
