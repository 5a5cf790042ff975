"""A round on a point as a lawyer would note it: "Asked for 2 years; they offered 3 years"."""

from collections.abc import Iterator
from typing import NamedTuple

from redliner.negotiation.alignment import differences, words
from redliner.negotiation.exchanges import Exchange
from redliner.negotiation.sentences import gist
from redliner.outcomes import Round
from redliner.text.quantities import find_quantities

_LONGEST_QUOTE = 160
_MOST_CHANGES = 3
_MOST_WORDS_BETWEEN = 3


class _Rewording(NamedTuple):
    """Words that went and those that came, each ready to print, or ""."""

    old: str
    new: str


def narrate(exchange: Exchange, number: int, reply: str, *, untracked: bool) -> Round:
    """`reply` is what they wrote on the clause, and `untracked` says that they hid their change."""
    asked, answered = _asked(exchange), _answered(exchange)
    if untracked and exchange.they_changed:
        answered += " without tracking it"
    if reply and (exchange.they_changed or exchange.we_changed):
        answered += f" and replied {quoted(reply)}"
    elif reply:
        answered = f"replied {quoted(reply)}"
    decision = exchange.last.decision
    chose = decision if exchange.we_changed or _conceded(exchange) else None
    return Round(
        asked=_sentence(asked),
        answered=_sentence(answered),
        fallback=chose.fallback if chose else None,
        chosen_by=chose.by if chose else None,
        conceded=_conceded(exchange),
        number=number,
        summary=_sentence("; ".join(filter(None, (asked, answered and f"they {answered}")))),
        own_wording=exchange.we_changed and _is_own_wording(exchange),
        received=exchange.received,
        sent=exchange.sent,
        returned=exchange.returned,
    )


def quoted(text: str) -> str:
    """In quote marks, on one line, and without its middle if it is long."""
    text = " ".join(text.split())
    if len(text) > _LONGEST_QUOTE:
        opening, closing = text[: _LONGEST_QUOTE * 2 // 3], text[-_LONGEST_QUOTE // 3 :]
        text = f"{opening.rsplit(' ', 1)[0]} … {closing.split(' ', 1)[-1]}"
    return f"“{text}”"


def _conceded(exchange: Exchange) -> bool:
    last = exchange.last
    return bool(last.decision and not last.edits and not exchange.we_changed)


def _is_own_wording(exchange: Exchange) -> bool:
    """Whether a person wrote what we asked, in this round or when we first asked for it."""
    decision = exchange.last.decision
    before = (turn for turn in exchange.last.history if gist(turn.sent) == gist(exchange.sent))
    return bool(decision and decision.action == "wording") or any(t.own_wording for t in before)


def _asked(exchange: Exchange) -> str:
    history = exchange.last.history
    if not exchange.we_changed:
        if exchange.comment:
            return f"commented {quoted(exchange.comment)}"
        if _conceded(exchange):
            return "accepted their wording" if history else "left their wording as it was"
        return ""
    again = (
        " again" if any(t.summary and gist(t.sent) == gist(exchange.sent) for t in history) else ""
    )
    if not exchange.sent:
        return f"struck the clause{again}"
    if not exchange.received:
        return "put the clause back" if again else f"added {quoted(exchange.sent)}"
    return told(exchange.received, exchange.sent, f"asked{again} for", again)


def _answered(exchange: Exchange) -> str:
    sent, returned, history = exchange.sent, exchange.returned, exchange.last.history
    if not exchange.they_changed:
        return "let it stand" if exchange.we_changed else "did not answer" * bool(exchange.comment)
    if not returned:
        return "struck the clause"
    theirs = (exchange.received, *(t for turn in history for t in (turn.received, turn.returned)))
    is_back = gist(returned) in map(gist, theirs)
    if not sent:
        return f"{'put back' if is_back else 'added'} {quoted(returned)}"
    if is_back:
        return told(sent, returned, "went back to")
    if exchange.we_changed and _keeps_ours(exchange):
        return f"let it stand, but {told(sent, returned, '')}"
    return told(sent, returned, "offered" if exchange.we_changed or exchange.comment else "")


def _keeps_ours(exchange: Exchange) -> bool:
    """Whether their changes all lie clear of the words that we changed."""
    ours = list(differences(exchange.received, exchange.sent, 0, 0))
    return not any(
        theirs.start <= own.new_end and own.new_start <= theirs.end
        for theirs in differences(exchange.sent, exchange.returned, 0, 0)
        for own in ours
    )


def told(before: str, after: str, verb: str, again: str = "") -> str:
    """Each difference in a few words. With no verb, a change is told with the words it replaced."""
    changes = list(dict.fromkeys(_rewordings(before, after)))
    if len(changes) > _MOST_CHANGES:
        return f"{verb or 'reworded it to'} {quoted(after)}"
    swaps = [new if verb else f"{old} to {new}" for old, new in changes if old and new]
    added = [new for old, new in changes if not old]
    struck = [old for old, new in changes if not new]
    parts = (
        swaps and f"{verb or 'changed'} {' and '.join(swaps)}",
        added and f"{'put back' if verb == 'went back to' else 'added'} {' and '.join(added)}",
        struck and f"struck {' and '.join(struck)}{again}",
    )
    return ", and ".join(part for part in parts if part)


def _rewordings(before: str, after: str) -> Iterator[_Rewording]:
    stretches: list[list[int]] = []
    for start, end, new_start, new_end in differences(before, after, 0, 0):
        if stretches and len(words(before[stretches[-1][1] : start])) <= _MOST_WORDS_BETWEEN:
            stretches[-1][1::2] = end, new_end
        else:
            stretches.append([start, end, new_start, new_end])
    for start, end, new_start, new_end in stretches:
        old, new = before[start:end], after[new_start:new_end]
        # Punctuation that follows from a clause being added or struck is not worth a mention.
        if len(stretches) == 1 or any(map(str.isalnum, old + new)):
            yield _Rewording(_named(before, start, end), _named(after, new_start, new_end))


def _named(text: str, start: int, end: int) -> str:
    """A figure stands bare and whole, with its unit. Any other words are quoted."""
    changed = text[start:end].strip()
    if not changed:
        return ""
    start = text.index(changed, start)
    end = start + len(changed)
    figures = [q for q in find_quantities(text) if q.start < end and start < q.end]
    if len(figures) == 1 and figures[0].start <= start and end <= figures[0].end:
        return text[figures[0].start : figures[0].end]
    edges = [start, end, *(at for figure in figures for at in (figure.start, figure.end))]
    return quoted(text[min(edges) : max(edges)])


def _sentence(phrase: str) -> str:
    stop = "" if not phrase or phrase.endswith((".”", "?”", "!”")) else "."
    return f"{phrase[:1].upper()}{phrase[1:]}{stop}"
