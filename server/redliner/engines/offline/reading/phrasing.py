"""Rules for how contracts phrase each topic. They back the classifier up, and go where it cannot.

A trained model finds what a clause is about; an edit needs to know exactly what it says. So each
topic in phrasing.toml has:

    about, within     broad patterns, both of which any sentence on the topic matches
    unless            a pattern for sentences that use those words for something else
    affirms, denies   rules for a sentence that plainly takes that stance; a denial is tried first
    suspect           loose rules for an NDA's sentence that might, if no topic explains it, be this
    hints             the same for any other contract
    implied           rules for a sentence that denies it in effect, where none affirms it
    value             rules for the figure that a limit applies to, written §, any other being ¤
    denial_prevails   whether one denial outweighs a sentence that affirms
    actor             whether the party that the sentence speaks of is "bound" or "entitled"
    removable         whether a sentence on it can be struck and leave a working contract
    near              the topics beside which a missing clause belongs
    risk              how to describe the clause when no point covers it

A rule is a list of patterns that must all be found, or not found if one opens with "!". Patterns
see lower-case text with straight quote marks. In them, a word in capitals is shorthand, "…" is a
gap of some words, and a backtick is an apostrophe.
"""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal

import regex as re

from redliner.contract.topics import TOPICS
from redliner.text.patterns import Pattern
from redliner.text.sentences import Sentence

Rules = Sequence[Sequence[str]]

_GAP = 150
LONGEST_SENTENCE = 3000
_PLAIN = dict(zip("“”‘’\xa0\t\n‑–", "\"\"''   --", strict=True))
_TABLES = tomllib.loads(files(__package__).joinpath("phrasing.toml").read_text("utf-8"))
_SHORTHAND: dict[str, str] = _TABLES.pop("shorthand")


@dataclass(frozen=True, slots=True)
class Phrasing:
    about: str
    within: str = ""
    unless: str = ""
    affirms: Rules = ()
    denies: Rules = ()
    value: Rules = ()
    suspect: Rules = ()
    hints: Rules = ()
    implied: Rules = ()
    denial_prevails: bool = False
    actor: Literal["bound", "entitled"] | None = None
    removable: bool = False
    near: Sequence[str] = ()
    risk: str = ""

    def mentioned_in(self, words: str, lead_in: str = "") -> bool:
        if not finds(self.about, words):
            return False
        is_within = finds(self.within, f"{plain(lead_in)} {words}")
        return is_within and not (self.unless and finds(self.unless, words))

    def stance_of(self, words: str) -> Literal["affirms", "denies"] | None:
        if follows(self.denies, words):
            return "denies"
        if not follows(self.affirms, words):
            return None
        # "Nothing obliges it not to compete" has all the words of a promise, and is none.
        return None if self.actor == "bound" and finds("DISCLAIMED", words[:200]) else "affirms"


PHRASINGS = {topic: Phrasing(**table) for topic, table in _TABLES.items()}


def plain(text: str) -> str:
    """The text as patterns see it."""
    for mark, instead in _PLAIN.items():  # Much faster than `str.translate`.
        text = text.replace(mark, instead)
    return text.lower()


def in_full(sentence: Sentence) -> str:
    """A sentence as patterns see it, after the words that lead in to its list."""
    return f"{plain(sentence.lead_in).rstrip(':-— ')} {plain(sentence.text)}".lstrip()


def names_topic(topic: str, heading: str) -> bool:
    """Whether a heading's plain words are about the topic."""
    return PHRASINGS[topic].mentioned_in(heading) or any(
        cue in heading for cue in TOPICS[topic].cues
    )


def follows(rules: Rules, words: str) -> bool:
    """A sentence that runs on for pages follows no rule: it can only be mentioned."""
    return len(words) <= LONGEST_SENTENCE and any(
        all(finds(test.removeprefix("!"), words) != test.startswith("!") for test in rule)
        for rule in rules
    )


def finds(pattern: str, words: str) -> bool:
    return compiled(pattern).search(words) is not None


@cache
def compiled(pattern: str) -> Pattern:
    spelt_out = re.sub(r"[A-Z]{3,}", lambda name: _SHORTHAND[name[0]], pattern)
    gapped = re.sub("…+", lambda gap: f"[^¤§]{{0,{_GAP * len(gap[0])}}}?", spelt_out)
    return Pattern(gapped.replace("`", "'"))
