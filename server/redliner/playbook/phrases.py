"""The words by which a position or a standard form is matched to a topic. See phrases.toml."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import regex as re

from redliner.contract.topics import TOPICS, Topic

NEGATION = re.compile(
    r"\b(?:not?|never|nor|neither|cannot|\w+n['’]t|delete|strike|remove|reject|resist|avoid)\b",
    re.IGNORECASE,
)
_SKIP = r"(?:(?!\b(?:not|no|never|cannot)\b)[^.]){0,200}?"


@dataclass(frozen=True, slots=True)
class Phrases:
    topic: Topic
    title: str
    says: str = ""
    about: str = ""
    unless: str = ""
    clause: str = ""
    protects: bool = False

    @property
    def is_only_a_value(self) -> bool:
        """Whether every contract has it, so that a point without a limit would check nothing."""
        return self.topic.id in ("governing_law", "confidentiality_period", "payment_period")

    def affirmed_in(self, sentence: str) -> bool:
        found = _search(self.says, sentence)
        if not found or NEGATION.search(sentence, 0, found.start()):
            return False
        return not _search(self.unless, sentence)

    def is_subject_of(self, words: str) -> bool:
        return bool(_search(self.about, words)) and not _search(self.unless, words)


@cache
def all_phrases() -> dict[str, Phrases]:
    tables = tomllib.loads(files(__package__).joinpath("phrases.toml").read_text("utf-8"))
    return {name: Phrases(TOPICS[name], **table) for name, table in tables.items()}


def _search(pattern: str, text: str) -> re.Match[str] | None:
    return _compiled(pattern).search(text) if pattern else None


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.replace("~", _SKIP), re.IGNORECASE)
