"""Make words from one deal fit for the next: roles for its parties, blanks for its particulars.

Wording with a blank is never inserted, so nothing of the deal can go out unless a person types it.
"""

import regex as re

from redliner.contract.mentions import Mention
from redliner.contract.parties import OPPOSITE, find_parties
from redliner.contract.placeholders import USUAL_NAMES, USUAL_TERM, fill
from redliner.drafting.paper import Paper
from redliner.playbook import Point
from redliner.playbook.limits import described
from redliner.playbook.particulars import Particular, particulars
from redliner.playbook.wording import AFTER_A_DETERMINER, for_usual_terms
from redliner.text.jurisdictions import find_jurisdictions
from redliner.text.quantities import find_quantities

_BLANKS = {"name": "[name]", "place": "[place]", "amount": "[amount]", "figure": "[figure]"}
_PRONOUN = re.compile(r"(?i)you|your|we|us|our")


def as_wording(text: str, paper: Paper, point: Point | None, *, with_figures: bool = False) -> str:
    """What the point itself says is kept. So, `with_figures`, are periods and percentages."""
    own = _own_words(point) if point else ""
    text = _with_roles(" ".join(text.split()).translate({123: "(", 125: ")"}), paper)
    for found in reversed(particulars(text)):
        if not _is_in(found, own) and not (with_figures and _is_a_plain_figure(found)):
            text = text[: found.start] + _BLANKS[found.kind] + text[found.end :]
    return text


def as_example(text: str, paper: Paper) -> str:
    return readable(as_wording(text, paper, None))


def readable(wording: str) -> str:
    """With "the Recipient" for "{recipient}", and so on."""
    return fill(wording, USUAL_NAMES) or wording


def _own_words(point: Point) -> str:
    limit = described(point.limit.model_copy(update={"none_of": ()})) if point.limit else ""
    return "; ".join((point.position, point.wording or "", limit))


def _is_in(found: Particular, words: str) -> bool:
    if quantities := find_quantities(found.words):
        wanted = quantities[0].measure, quantities[0].key
        return any((other.measure, other.key) == wanted for other in find_quantities(words))
    if places := find_jurisdictions(found.words):
        return any(other.name == places[0].name for other in find_jurisdictions(words))
    return found.kind == "name" and bool(re.search(rf"\b{re.escape(found.words)}\b", words))


def _is_a_plain_figure(found: Particular) -> bool:
    return found.kind == "figure" and bool(find_quantities(found.words))


def _with_roles(text: str, paper: Paper) -> str:
    for party in find_parties(paper.contract):
        first_word = rf"{re.escape(party.name.split()[0])}\b(?! [A-Z])"
        called = rf"(?<!\w)(?:{re.escape(party.name)}|{first_word})"
        if party.name != party.short_name and not party.name.startswith("The "):
            text = re.sub(called, party.short_name.replace("\\", ""), text)
    for mention in reversed(paper.reader.names.mentions(text)):
        text = text[: mention.start] + _placeholder(text, mention, paper) + text[mention.end :]
    itself = re.escape(paper.names["agreement"][1:])
    return for_usual_terms(re.sub(rf"\b[Tt]{itself}\b(?! [A-Z])", "{agreement}", text))


def _placeholder(text: str, mention: Mention, paper: Paper) -> str:
    """A party's role is the one that it has here: an NDA's "Supplier" may be its recipient."""
    words = text[mention.start : mention.end]
    pair = ("recipient", "discloser") if paper.kind == "nda" else ("customer", "supplier")
    usual = USUAL_TERM.fullmatch(words)
    if (usual and usual.lastgroup in pair) or words.lower().endswith(("party", "parties")):
        return words
    is_a_name = not _PRONOUN.fullmatch(words) and not AFTER_A_DETERMINER.match(text, mention.start)
    if not is_a_name or mention.side not in ("us", "them") or not paper.party:
        return words if usual and paper.kind == "other" else _BLANKS["name"]
    roles = [role for role in paper.party.roles if role in pair]
    if len(roles) != 1:
        return f"{{{mention.side}}}"
    return f"{{{roles[0] if mention.side == 'us' else OPPOSITE[roles[0]]}}}"
