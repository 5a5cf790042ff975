"""Telling that a contract is written in English and in another language."""

from collections import Counter

import regex as re

_STRETCH = re.compile(r"[^.;\n/。；]+")
_WORD = re.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]{1,2}|\p{L}[\p{L}\p{M}]*")
_OTHER_SCRIPT = re.compile(r"\P{Latin}")
_ENGLISH = frozenset(
    """the and or of to shall will may any all with by that this from which not its such is are be
    for on at as it you your we our under each other including""".split()  # noqa: SIM905
)
_OTHER_PREVAILS = re.compile(
    r"\b(?!English)[A-Z][a-z]+(?:ese|ish|an|ch|ic|ai|ek|ew)(?:[ -]language)? (?:version|text)"
    r"(?: of this \w+)? (?:(?:shall|will) )?(?:prevail|govern|control|take precedence)"
)
_SHORTEST_PROSE = 6
_SENTENCE = 8
_FEWEST_WORDS = 25


def has_other_script(text: str) -> bool:
    """Whether it holds a sentence's worth of words in a script other than Latin."""
    return sum(bool(_OTHER_SCRIPT.match(word)) for word in _WORD.findall(text)) >= _SENTENCE


def is_bilingual(text: str) -> bool:
    """Whether each language has a sixth of the prose, or another version is said to prevail."""
    words: Counter[str] = Counter()
    for stretch in _STRETCH.finditer(text):
        found = _WORD.findall(stretch[0])
        latin = [word for word in found if word.isascii() or not _OTHER_SCRIPT.match(word)]
        words["other"] += len(found) - len(latin)
        english = sum(word.lower() in _ENGLISH for word in latin)
        if english * 6 >= len(latin):
            words["english"] += len(latin)
        elif english * 10 < len(latin) and sum(map(str.islower, latin)) >= _SHORTEST_PROSE:
            words["other"] += len(latin)
    fewer = min(words["english"], words["other"])
    return fewer >= max(_FEWEST_WORDS, words.total() / 6) or bool(_OTHER_PREVAILS.search(text))
