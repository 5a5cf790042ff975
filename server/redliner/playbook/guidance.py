"""Read a page of advice to negotiators as positions. None of it ever becomes wording."""

from collections.abc import Sequence
from itertools import groupby

import regex as re

from redliner.errors import RedlinerError
from redliner.playbook.matching import needs_a_clause, read_asks
from redliner.playbook.naming import opening_words, titled_ids
from redliner.playbook.problems import validated
from redliner.playbook.reading import joined
from redliner.playbook.schema import Imported
from redliner.text.sentences import Sentence

_ADVISES = re.compile(
    r"""\b(?:push(?:es|ed|ing)?\s?back
      | if\s(?:pressed|pushed|they\s(?:resist|insist|refuse|object))
      | the\sother\sside
      | we\s(?:can|will|could|may)\s(?:go\s(?:up|down)|concede|live\swith|give\s\w+\sup)
      | we\s(?:always|never|prefer|must\salways) | our\s(?:preferred|standard|opening)\sposition
      | (?:always|never)\s(?:ask|insist|accept|agree|strike) | escalate\s(?:to|any)
      | reviewers?\sshould
    )\b""",
    re.VERBOSE | re.IGNORECASE,
)
# What we would settle for is no position: a position shapes what the other side reads.
_CONCEDES = re.compile(
    r"""^(?:if|where|when|should)\b.{0,40}\b(?:push|press|resist|insist|refuse|object)
      | \bwe\s(?:can|will|could|may)\s(?:\w+\s)?
        (?:go\s(?:up|down)|concede|live\swith|settle|give\s\w+\sup)
      | \b(?:fall-?\s?back|walk[-\s]away|last\sresort|at\sa\spush)\b""",
    re.VERBOSE | re.IGNORECASE,
)
_TITLED = re.compile(r"(?i)\b(?:guidelines?|guidance|playbook|checklist|how to|cheat sheet)\b")
_SHOULD = re.compile(r"(?i)(?<=\w )should\b")
_ASIDE = re.compile(r"(?i),? \b(?:although|though|because|since|but|if (?:they|pressed|pushed))\b")
_HOW_IT_WAS_READ = (
    "This file reads as guidance, so the opening of each item became a position, and the rest is "
    "kept as internal. Nothing in it will be inserted. Check each point, and add wording."
)


def is_guidance(title: str, sentences: Sequence[Sentence]) -> bool:
    advice = sum(bool(_ADVISES.search(s.text)) for s in sentences)
    shoulds = sum(bool(_SHOULD.search(s.text)) for s in sentences)
    return (
        bool(_TITLED.search(title)) or advice * 20 > len(sentences) or shoulds * 4 > len(sentences)
    )


def read_guidance(sentences: Sequence[Sentence], name: str) -> Imported:
    items: list[list[Sentence]] = []
    for _, paragraph in groupby(sentences, lambda sentence: sentence.paragraph):
        item = list(paragraph)
        if not _CONCEDES.search(_opening(item)):
            items.append(item)
        elif items:
            items[-1] += item
    if not items:
        raise RedlinerError("It reads as guidance on what to concede, and states no position.")
    fields = titled_ids([_fields(item) for item in items])
    playbook = validated({"name": name, "points": fields}, lambda _: "The guidance")
    asks = (
        [ask.model_copy(update={"required": needs_a_clause(ask)}) for ask in read_asks(point)]
        for point in playbook.points
    )
    return Imported(joined(playbook, asks), (_HOW_IT_WAS_READ,))


def _opening(item: Sequence[Sentence]) -> str:
    return str(_ASIDE.split(item[0].text)[0] or item[0].text)


def _fields(item: Sequence[Sentence]) -> dict[str, object]:
    position = _opening(item)
    rest = " ".join(sentence.text for sentence in item).removeprefix(position).strip(" ,")
    title = item[0].heading or opening_words(position)
    return {"title": title, "position": position, "rationale": rest}
