"""Everything that is known about a document, each part worked out when first asked for."""

from collections.abc import Iterator
from functools import cached_property

from docx_ops.package.names import R_PR, TC, Element, T, w
from docx_ops.package.parts import Package
from docx_ops.reading.comments import Comment, read_comments
from docx_ops.reading.faint import may_void
from docx_ops.reading.numbering import Number, Numbering
from docx_ops.reading.options import Options
from docx_ops.reading.quote_marks import QuoteStyle
from docx_ops.reading.sections import shown_margins
from docx_ops.reading.stories import Passage, Stories
from docx_ops.reading.styles import Styles


class Index:
    def __init__(self, data: bytes, name: str = "", prefix: str = "") -> None:
        self.name = name
        self.package = Package(data)
        self.stories = Stories(self.package, prefix)
        # Parsed now, so that a damaged file is refused when opened and not halfway through a job.
        self.styles = Styles(self.package.companion("styles"))
        self.numbering = Numbering(self.package.companion("numbering"), self.styles)
        self.options = Options(self.styles)
        self.settings = self.package.companion("settings")
        self.comments: dict[str, Comment] = read_comments(self.package, self.stories)
        body = self.stories.main.root
        self.quotes = QuoteStyle(lambda: "".join([t.text or "" for t in body.iter(T)]))

    @cached_property
    def unshown(self) -> set[str]:
        """The names of the header and footer parts that are on no page."""
        shown = shown_margins(self.stories.main.root, self.settings)
        links = self.package.relationships(self.package.main)
        return set(self.package.related("header", "footer")) - {
            r.target for r in links if r.id in shown
        }

    @cached_property
    def cells(self) -> dict[Element, tuple[int, int, int]]:
        """The table, row and column of each `w:tc`. A table within a table is part of its cell."""
        found = {}
        roots = dict.fromkeys(
            p.last.getroottree().getroot() for p in self.stories.passages.values()
        )
        tables = (table for root in roots for table in _outermost(root, w("tbl")))
        for number, table in enumerate(tables):
            for row, tr in enumerate(_outermost(table, w("tr"))):
                for column, tc in enumerate(_outermost(tr, TC)):
                    found.update(dict.fromkeys(tc.iter(TC), (number, row, column)))
        return found

    @cached_property
    def styles_may_void(self) -> bool:
        """Whether any style might keep words from showing or counting."""
        looks = (look for style in self.styles.all for look in style.iterchildren(R_PR))
        return any(map(may_void, looks))

    @cached_property
    def numbers(self) -> dict[Passage, Number]:
        return self.numbering.numbers(self.stories.passages.values())


def _outermost(parent: Element, tag: str) -> Iterator[Element]:
    return (each for each in parent.iter(tag) if next(each.iterancestors(tag), None) is None)
