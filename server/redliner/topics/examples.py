"""The example sentences of a topic file, in which {A} is the holder and [[…]] the value."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import regex as re

from redliner.contract.mentions import ANY_PARTIES, Mention
from redliner.topics.passages import Passage
from redliner.topics.topic import Stance, Topic

_MARKUP = re.compile(r"\{(?P<party>[AB])(?::(?P<words>[^{}]*))?\}|(?P<open>\[\[)|\]\]")
_UNNAMED = {"A": "Party", "B": "Party"}


@dataclass(frozen=True, slots=True)
class Example:
    """`holders` are where the mentions of the holder start."""

    stance: Stance
    passage: Passage
    holders: tuple[int, ...]
    values: tuple[tuple[int, int], ...]


def lines_of(block: str) -> list[str]:
    return [line.strip() for line in block.splitlines() if line.strip()]


def examples_of(topic: Topic, holder: str = "Party", other: str = "Party") -> Iterator[Example]:
    """The examples, with these names for parties that the file leaves unnamed."""
    blocks: dict[Stance, str] = {
        "affirms": topic.affirms,
        "denies": topic.denies,
        "silent": topic.lookalikes,
    }
    for stance, block in blocks.items():
        for line in lines_of(block):
            yield read_example(stance, line, {"A": holder, "B": other})


def read_example(stance: Stance, line: str, names: Mapping[str, str] = _UNNAMED) -> Example:
    text, done, opened = "", 0, 0
    mentions: list[Mention] = []
    holders, values = [], []
    for found in _MARKUP.finditer(line):
        text, done = text + line[done : found.start()], found.end()
        if found["party"]:
            words = found["words"] or names[found["party"]]
            # In "Neither party", as in a contract, only "party" is masked.
            for inner in ANY_PARTIES.mentions(words)[:1]:
                mentions.append(Mention(len(text) + inner.start, len(text) + inner.end, inner.side))
                holders += [mentions[-1].start] * (found["party"] == "A")
            text += words
        elif found["open"]:
            opened = len(text)
        else:
            values.append((opened, len(text)))
    passage = Passage(text + line[done:], tuple(mentions))
    return Example(stance, passage, tuple(holders), tuple(values))
