"""What the stages hand on. Lengths are in points, from the top left of the upright page."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

_T = TypeVar("_T")


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top


class Look(NamedTuple):
    font: str
    size: float
    bold: bool = False
    italic: bool = False
    colour: tuple[int, int, int] = (0, 0, 0)
    hidden: bool = False
    underlined: bool = False
    struck: bool = False


@dataclass(slots=True)
class Word:
    """Characters of one look with no space among them. `gap` is the white space before them.

    A line's first word has a space only if the file has one at the end of the line before.
    """

    text: str
    look: Look
    left: float
    right: float
    baseline: float
    gap: str = " "


@dataclass(slots=True)
class Page:
    """`asides` are texts that are no part of the flow: watermarks, and what the file calls so.

    `rules` are the horizontal lines and `bars` the vertical ones. A page that cannot be read has no
    words but a `picture`, as a PNG file.
    """

    number: int
    width: float
    height: float
    words: list[Word] = field(default_factory=list)
    asides: list[str] = field(default_factory=list)
    rules: list[Box] = field(default_factory=list)
    bars: list[Box] = field(default_factory=list)
    has_edit_marks: bool = False
    picture: bytes = b""


@dataclass(eq=False, slots=True)
class Line:
    """Words on one baseline with no wide gap. `sheet` changes at each break between pages."""

    words: list[Word]
    page: Page
    sheet: int = 0

    @property
    def text(self) -> str:
        return text_of(self.words)

    @property
    def left(self) -> float:
        return min(self.words[0].left, self.words[-1].left)

    @property
    def right(self) -> float:
        return max(self.words[0].right, self.words[-1].right)

    @property
    def baseline(self) -> float:
        return self._main.baseline

    @property
    def size(self) -> float:
        return self._main.look.size

    @property
    def top(self) -> float:
        return self.baseline - 0.75 * self.size

    @property
    def _main(self) -> Word:
        return max(self.words[:4], key=lambda word: len(word.text))


@dataclass(slots=True)
class Prose:
    """A paragraph, set between `left` and `right`."""

    lines: list[Line]
    left: float
    right: float


@dataclass(slots=True)
class Table:
    """Each row has a cell for each of `edges`, the columns' left sides."""

    rows: list[list[list[Prose]]]
    edges: list[float]
    is_ruled: bool


Block = Prose | Table | Page


def text_of(words: Iterable[Word]) -> str:
    return "".join([word.gap + word.text for word in words]).lstrip()


def commonest(values: Iterable[_T], default: _T) -> _T:
    return next((value for value, _ in Counter(values).most_common(1)), default)
