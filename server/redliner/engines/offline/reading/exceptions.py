"""An NDA's exceptions. One is known to be missing only if all that are there are recognised."""

import regex as re

from redliner.engines.offline.reading.paper import Paper
from redliner.engines.offline.reading.phrasing import PHRASINGS, finds, plain
from redliner.text.sentences import Sentence

EXCEPTIONS = ("public_information", "third_party_source", "independent_development")

_OPENS = re.compile(
    r"(?:not (?:include|apply|extend|cover)|no (?:obligations?|duty)|excludes?|not confidential)"
    r"(?:(?: to)? what(?:ever)?\b|[^.;:]{0,80}?\b(?:information|anything|materials?)\b"
    r"[^.;:,]{0,30}?(?:\b(?:that|which|if)\b|:))"
)
_NEXT = re.compile(r";|\(\w{1,3}\)|(?:,| or| and)(?: or| and)? (?:that|which|what) ")
_OTHER_USUAL = (
    r"already|before|prior|previously|possess|\bknown?\b|\bknew\b|approv|consent|authori[sz]|agree"
    r"|release|LAW|without (?:\w+ ){0,2}restriction|:$"
)
_FEWEST_WORDS = 3


def unexplained_exceptions(paper: Paper) -> list[Sentence]:
    """Sentences with an exception in unfamiliar words, which may be the one that seems missing."""
    return [
        sentence
        for sentence in paper.contract.sentences
        if any(not _is_familiar(limb) for limb in _limbs(sentence))
    ]


def _limbs(sentence: Sentence) -> list[str]:
    words = plain(sentence.text)
    if _OPENS.search(plain(sentence.lead_in)):
        return [words]
    opening = _OPENS.search(words)
    limbs = _NEXT.split(words[opening.end() :]) if opening else []
    return [limb for limb in limbs if len(limb.split()) >= _FEWEST_WORDS]


def _is_familiar(limb: str) -> bool:
    known = (
        _OTHER_USUAL,
        r"\bcan (?:show|prove|demonstrate)\W*$",
        *(PHRASINGS[t].about for t in EXCEPTIONS),
    )
    return any(finds(pattern, limb) for pattern in known)
