"""A duty that falls due on an event which a distant clause deems to have happened."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import regex as re

from redliner.proofreading.conflicts.clash import Clash
from redliner.proofreading.conflicts.statements import Statement, are_distant, clashing
from redliner.proofreading.conflicts.subjects import GENERAL, ROLES, content_words
from redliner.text.patterns import Pattern

_EVENT = r"(?P<event>[A-Z][\w-]{2,30}(?: (?:of )?[A-Z][\w-]{1,30}){0,3})"
_DEEMING = (
    # "A Default is deemed to occur when ..."
    Pattern(
        rf"^(?:An? |The )?[“\"]?{_EVENT}[”\"]? (?:(?:also )?(?:occurs|arises|is triggered)\b"
        r"|(?:is|shall be|will be) (?:deemed|treated|taken) (?:to|as) (?:have |having )?"
        r"(?:occur|take|happen|been|given))"
    ),
    # "... constitutes a Default"
    Pattern(
        r"\b(?:(?:is|are|be) (?:deemed|treated as|considered)(?: to be| to constitute)?"
        r"|constitutes?|counts? as|amounts? to|triggers?) "
        rf"(?:an? |(?=Acceptance))[“\"]?{_EVENT}"
    ),
    # "... is deemed accepted"
    Pattern(
        r"\b(?:is|are|be) (?:deemed|treated as)(?: to| having| have| be| been){0,3} "
        r"(?P<event>accept)ed\b"
    ),
    # "... is an Exit Event"
    Pattern(r"\b(?:is|be) an? [“\"]?(?P<event>(?:[A-Z][\w-]{2,30} ){1,3}(?:Event|Default))\b"),
)
_WAITING = re.compile(
    r"\b(?i:on|upon|if|following|after|when|once|in the event of|days of|from) "
    r"(?:the occurrence of |there is )?(?:an? |any |the )?"
    rf"(?:{_EVENT}|(?P<plain>acceptance)\b(?! of (?:the |an? )?(?:invoice|order|offer)))"
)
_COSTLY = Pattern(
    r"\b(?:(?:shall|must|will) (?:\w+ ){0,2}(?:(?:re)?pay|transfer|assign|forfeit|release|buy)"
    r"|(?:becomes?|falls?|is|are|be) (?:\w+ )?(?:due|payable)|forfeits|vests? in)\b"
)
_SIGNPOSTED = Pattern(r"\b(?:clause|section|article|paragraph|schedule) \d|as defined|deemed")
_DEEMS = Pattern(
    r"deemed|treated|taken|considered|constitut|counts? as|amounts? to|trigger|occurs|arises|event"
    r"|default"
)


def trigger_in(statement: Statement) -> str:
    """A summary, if the sentence sets off an event or waits for one."""
    if _deemed(statement):
        return "An event is deemed to happen."
    return "A duty falls due on an event." if _awaited(statement) else ""


def distant_triggers(statements: Sequence[Statement]) -> Iterator[Clash]:
    events: dict[str, tuple[list[Statement], list[Statement]]] = defaultdict(lambda: ([], []))
    for statement in statements:
        if event := _deemed(statement):
            events[event][1].append(statement)
        for event in _awaited(statement):
            events[event][0].append(statement)
    for event, (duties, triggers) in events.items():
        for duty, trigger in clashing(duties, triggers, are_distant):
            why = (
                f"A duty falls due on “{event}”, and a distant clause that it does not mention "
                "says what counts as that."
            )
            yield Clash("distant_trigger", why, (duty.quote, trigger.quote))


def _deemed(statement: Statement) -> str:
    if not _DEEMS.search(statement.lower) or re.search(
        r"\b(?:not|no|nothing) (?:\w+ ){0,2}(?:deemed|constitut|be an?)|\bonly\b", statement.lower
    ):
        return ""
    found = next(filter(None, (deeming.search(statement.text) for deeming in _DEEMING)), None)
    is_event = found and not content_words(found["event"]) <= ROLES | GENERAL
    return _name(found["event"]) if found and is_event else ""


def _awaited(statement: Statement) -> list[str]:
    if not _COSTLY.search(statement.lower) or _SIGNPOSTED.search(statement.lower):
        return []
    return [_name(found["event"] or found["plain"]) for found in _WAITING.finditer(statement.text)]


def _name(event: str) -> str:
    return "Acceptance" if event.lower().startswith("accept") else event
