"""A party in the other's place: one that pays, notifies or needs the consent of itself."""

from collections import Counter
from collections.abc import Iterator

import regex as re

from redliner.contract import Contract
from redliner.contract.parties import find_parties
from redliner.proofreading.note import Slip, Span

_MODAL = r"(?:shall|will|must|may|agrees|hereby|undertakes)\b"
_SUBJECT = re.compile(
    rf"(?<!\p{{Lu}}[\w-]* |[\w-])(?:The )?([ei2]?-?\p{{Lu}}[\w&-]*(?: \p{{Lu}}[\w&-]*){{0,2}}),? "
    rf"(?={_MODAL}(?! (?:not )?(?:be|mean|have the mean|include|remain|appl|survive|continue)))"
)
_NOT_A_PARTY = re.compile(
    r"(?i)\b(?:agreement|each|either|neither|both|no|it|this|such|any|nothing|term|section)\b"
    r"|^part(?:y|ies)$"
)
_FEWEST_ACTS = 2
_DEALS = r"(?:pay|reimburse|indemnify|notify|inform|advise|invoice|give|provide|grants?|send|hold)"
# What stands between a party and the next one that is named, where that must be another.
_TOWARDS = re.compile(
    rf""" ,?\ {_MODAL} (?: \ to | \ not | \ \w+ly | ,?\ (?:defend|protect|indemnify|and) | , )*
            \ {_DEALS} (?:\ harmless)? (?:\ to)? \ (?:the\ )? $
      | ,?\ {_MODAL} (?:(?!\b(?:if|unless|that|which|receipt|{_MODAL}))[^;()])*?
        \b(?: (?:by|give|giving|upon|provide)\ (?:[\w’']+\ ){{0,4}} notice\ to
            | without\ (?:\w+\ ){{0,5}}(?:consent|approval)\ of ) \ (?:the\ )? $""",
    re.VERBOSE,
)
_WITHOUT = re.compile(
    rf",? {_MODAL}(?:(?!{_MODAL})[^;])*\bwithout (?:first )?(?:obtaining )?(?:the )?$"
)
_LEAVE = re.compile(r"['’]s? (?:\w+ ){0,3}(?:consent|approval|permission)")
_GOES_ON = re.compile(r"['’]|[ -]\p{Lu}|,? (?:and|or) (?:the )?\p{Lu}|\(s\)|/")
_JOINED = re.compile(r"\b(?:and|or|nor|of|by|to|for|with|from) (?:the )?$|/$")
_REACH = 300


def party_pattern(contract: Contract) -> re.Pattern[str]:
    """Matches the names of the opening words, and any other that often acts."""
    acts = Counter(_SUBJECT.findall(contract.text))
    names = {name for name in acts if acts[name] >= _FEWEST_ACTS or name.endswith(" Party")}
    names = {name for name in names if not _NOT_A_PARTY.search(name)}
    names |= {party.short_name for party in find_parties(contract) if party.short_name}
    longest_first = sorted(names, key=lambda name: (-len(name), name))
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})s?(?!\w)")


def misplaced_parties(contract: Contract, names: re.Pattern[str]) -> Iterator[Slip]:
    """These have no fix, since either name may be the wrong one."""
    for sentence in contract.sentences:
        paragraph = contract.paragraph(sentence.paragraph)
        found = names.finditer(paragraph.text, sentence.start, sentence.end)
        spans = [Span(paragraph, *each.span()) for each in found]
        for at, span in enumerate(spans):
            earlier = reversed(spans[max(0, at - 2) : at])
            if any(_is_towards_itself(actor, span, n) for n, actor in enumerate(earlier)):
                statement = f"“{span.text}” is on both sides of this. Is another party meant?"
                yield Slip("wrong_party", statement, span)


def _is_towards_itself(actor: Span, other: Span, skipped: int) -> bool:
    if actor.text != other.text or other.start - actor.end > _REACH:
        return False
    if _JOINED.search(actor.before(10)):
        return False
    between = actor.after(other.start - actor.end)
    if _LEAVE.match(other.after(60)):
        return bool(_WITHOUT.match(between))
    return not (skipped or _GOES_ON.match(other.after(16))) and bool(_TOWARDS.match(between))
