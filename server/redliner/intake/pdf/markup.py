"""Underlined, struck and invisible words, and telling that a page shows a redline."""

from bisect import bisect_left
from collections.abc import Sequence

import regex as re

from redliner.intake.pdf.shapes import Box, Page, Word

_ADDRESS = re.compile(r"@|://|www\.|\.(?:com|org|net|gov)\b")


def mark_words(page: Page, backgrounds: Sequence[Box]) -> None:
    """A PDF has no underline or strike, only lines that happen to pass under or through words."""
    rules = sorted(page.rules, key=_middle)
    middles = list(map(_middle, rules))

    def lined(word: Word, above: float, below: float, reach: float) -> bool:
        """Whether lines at this height, in font sizes from the baseline, span most of the word."""
        first, last = (
            bisect_left(middles, word.baseline + n * word.look.size) for n in (above, below)
        )
        near = (rule for rule in rules[first:last] if rule.width < reach)
        covered = sum(max(0, min(r.right, word.right) - max(r.left, word.left)) for r in near)
        return covered > 0.6 * (word.right - word.left)

    for word in page.words:
        if rules and lined(word, -0.45, -0.15, page.width) and any(map(str.isalnum, word.text)):
            word.look = word.look._replace(struck=True)
        elif rules and lined(word, -0.05, 0.22, 0.9 * page.width):
            word.look = word.look._replace(underlined=True)
        if min(word.look.colour) > 245 and not any(_holds(box, word) for box in backgrounds):
            word.look = word.look._replace(hidden=True)


def shows_redline(page: Page) -> bool:
    """Words struck in colour, a proofreader's marks, or coloured insertions beside a change bar."""
    coloured = [word for word in page.words if _is_coloured(word) and not word.look.hidden]
    if page.has_edit_marks or any(word.look.struck for word in coloured):
        return True
    added = [word for word in coloured if word.look.underlined and not _ADDRESS.search(word.text)]
    return bool(added) and any(
        bar.top <= word.baseline <= bar.bottom for bar in _change_bars(page) for word in added
    )


def _change_bars(page: Page) -> list[Box]:
    """Vertical lines in a margin that are no side of a table or a frame."""
    left, right = min(word.left for word in page.words), max(word.right for word in page.words)
    return [
        bar
        for bar in page.bars
        if not left - 3 < bar.left < right + 3
        and not any(rule.left - 2 < bar.left < rule.right + 2 for rule in page.rules)
    ]


def _is_coloured(word: Word) -> bool:
    return max(word.look.colour) - min(word.look.colour) > 60


def _holds(box: Box, word: Word) -> bool:
    return (
        box.left <= (word.left + word.right) / 2 <= box.right
        and box.top <= word.baseline <= box.bottom + 1
    )


def _middle(rule: Box) -> float:
    return (rule.top + rule.bottom) / 2
