"""Reduce words to those that say what a provision is about."""

import tomllib
from importlib.resources import files

import regex as re

from redliner.text import words

_LISTS = tomllib.loads(files(__package__).joinpath("subjects.toml").read_text("utf-8"))
_WORD = re.compile(r"<\w+>|[^\W_]+")
_SAME = {words.stem(word): words.stem(same) for word, same in _LISTS["same"].items()}


def subject_stem(word: str) -> str:
    """The same for "answers", "answered" and "reply"."""
    return _SAME.get(root := words.stem(word), root)


def _stems(name: str) -> frozenset[str]:
    return frozenset(map(subject_stem, _LISTS[name].split()))


LIGHT, ROLES, GENERAL = (
    _stems("light") | set(map(subject_stem, words.STOP_WORDS)),
    _stems("roles"),
    _stems("general"),
)


def content_words(text: str) -> frozenset[str]:
    """The stems of the words in `text`, less the light ones and any masked value."""
    return frozenset(subject_stem(w) for w in _WORD.findall(text.lower()) if w[0] != "<") - LIGHT
