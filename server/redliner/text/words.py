"""Words and their stems, and the words that say nothing by themselves."""

from functools import lru_cache

import regex as re
from snowballstemmer import stemmer

WORD = re.compile(r"[^\W_]+")
STOP_WORDS = frozenset(
    """a an and any are as at be by for from has have if in is it its of on or our s shall so such
    that the their this to us we which will with""".split()  # noqa: SIM905
)


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """The same for "terminate", "terminates" and "termination". `word` is in lower case."""
    # A stemmer holds the word that it is working on, so threads cannot share one.
    return str(stemmer("english").stemWord(word))


def telling_words(text: str) -> list[str]:
    """The words in lower case, less the stop words."""
    return [word for word in WORD.findall(text.lower()) if word not in STOP_WORDS]


def telling_stems(text: str) -> list[str]:
    return [stem(word) for word in telling_words(text)]
