"""Reduce words to those that say what a provision is about."""

import re
import tomllib
from functools import lru_cache
from importlib.resources import files

_LISTS = tomllib.loads(files(__package__).joinpath("words.toml").read_text("utf-8"))
_WORD = re.compile(r"<\w+>|[^\W_]+")
_ENDING = re.compile(r"(?<=\w{3})(?:ies|ied|ing|ed|es|(?<!s)s|e|y)$")
_SAME = {_ENDING.sub("", word): _ENDING.sub("", same) for word, same in _LISTS["same"].items()}


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """The same for "answers", "answered" and "reply"."""
    return _SAME.get(root := _ENDING.sub("", word), root)


def _stems(name: str) -> frozenset[str]:
    return frozenset(map(stem, _LISTS[name].split()))


LIGHT, ROLES, GENERAL = _stems("light") | {"s"}, _stems("roles"), _stems("general")


def content_words(text: str) -> frozenset[str]:
    """The stems of the words in `text`, less the light ones and any masked value."""
    return frozenset(stem(w) for w in _WORD.findall(text.lower()) if w[0] != "<") - LIGHT
