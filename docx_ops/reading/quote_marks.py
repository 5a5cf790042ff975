"""Writing new quote marks the way that the document writes its own."""

import re
from collections.abc import Callable

# Each style's opening and closing mark, and the characters that give it away.
_DOUBLE = {'""': '"', "“”": "”", "„“": "„", "«»": "«"}
_SINGLE = {"''": "'", "‘’": "’"}
_FAMILIES = ((re.compile('["“”]'), _DOUBLE), (re.compile("['‘’]"), _SINGLE))
_OPENERS = "([{/—–-\"'“‘„«"


class QuoteStyle:
    """The paragraph's own marks decide; failing those, the whole document's."""

    def __init__(self, whole_text: Callable[[], str]) -> None:
        self._whole_text = whole_text
        self._usual: list[str | None] = []

    def apply(self, new: str, paragraph: str, before: str = "") -> str:
        """Restyle `new`, which will follow the character `before` in `paragraph`."""
        for family, (marks, styles) in enumerate(_FAMILIES):
            if marks.search(new) and (style := _commonest(styles, paragraph) or self._of(family)):
                new = _restyle(new, before, marks, style)
        return new

    def _of(self, family: int) -> str | None:
        if not self._usual:
            text = self._whole_text()
            double, single = (_commonest(styles, text) for _, styles in _FAMILIES)
            self._usual = [
                double or (single and {"''": '""'}.get(single, "“”")),
                single or (double and {'""': "''"}.get(double, "‘’")),
            ]
        return self._usual[family]


def _commonest(styles: dict[str, str], text: str) -> str | None:
    counts = {style: text.count(sign) for style, sign in styles.items()}
    best = max(reversed(counts), key=counts.__getitem__)
    return best if counts[best] else None


def _restyle(text: str, before: str, marks: re.Pattern[str], style: str) -> str:
    def styled(mark: re.Match[str]) -> str:
        if mark[0] in style:
            return mark[0]
        previous = text[mark.start() - 1] if mark.start() else before
        opens = not previous.strip() or previous in _OPENERS
        return style[0] if opens and mark[0] not in "”’" else style[1]

    return marks.sub(styled, text)
