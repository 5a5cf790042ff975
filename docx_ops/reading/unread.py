"""What a page shows that is not among the paragraphs."""

import re
from collections.abc import Iterator

from docx_ops.package.names import DEL, Element, ancestor, w

_PAGE_SIZED = 4_200_000, 5_500_000  # EMUs: about 12 by 15 cm


def unread(body: Element) -> Iterator[str]:
    """A sentence for each kind."""
    if next(body.iter(w("altChunk")), None) is not None:
        yield (
            "This document holds embedded content that Word imports on opening, and it was not"
            " read. Open the file in Word, save it, and review that copy."
        )
    pages = [drawing for drawing in body.iter(w("drawing")) if _is_page(drawing)]
    names = (found.get("name", "") for page in pages for found in page.iter("{*}docPr"))
    which = ", ".join(name.lower() for name in names if re.fullmatch(r"Page \d{1,4}", name))
    if pages:
        some = "One page is" if len(pages) == 1 else f"{len(pages)} pages are"
        yield f"{some} scanned or drawn{which and f' ({which})'}, and any text there was not read."


def _is_page(drawing: Element) -> bool:
    """Whether a drawing is a picture in the run of the text that fills most of a page."""
    extent = drawing.find("{*}inline/{*}extent")
    if extent is None or drawing.find(".//{*}blip") is None or ancestor(drawing, DEL) is not None:
        return False
    sides = sorted(int(side[:12]) for side in extent.values() if side.isdecimal())
    return len(sides) == 2 and sides[0] >= _PAGE_SIZED[0] and sides[1] >= _PAGE_SIZED[1]
