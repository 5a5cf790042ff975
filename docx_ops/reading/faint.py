"""Words that cannot be seen though they are not formatted as hidden: white on white, or tiny."""

import re
from itertools import chain, islice

from docx_ops.package.names import P_PR, TBL, TC, TC_PR, VAL, Element, ancestor, child, tags, w
from docx_ops.reading.styles import STRIKES, VANISH, Styles

COLOUR, SIZE, _SHADING = tags("color sz shd")
_WHITE = re.compile("(?:F[5-9A-F]){3}", re.IGNORECASE)
_TINY = re.compile("[0-4]")  # half-points
_PAGE = 30  # paragraphs


def may_void(element: Element) -> bool:
    """Whether anything in it is faint, hidden or crossed out, as a quick test."""
    settings = element.iter(COLOUR, SIZE, VANISH, *STRIKES)
    return any(e.tag not in (COLOUR, SIZE) or _is_white(e) or _is_tiny(e) for e in settings)


def faint_settings(look: Element | None, paragraph: Element, styles: Styles) -> list[str]:
    """Which of `COLOUR` and `SIZE` keep a run with the properties `look` from being seen."""
    is_white = _is_white(styles.run_setting(COLOUR, look, paragraph))
    found = [COLOUR] if is_white and not _has_background(look, paragraph, styles) else []
    return found + [SIZE] * _is_tiny(styles.run_setting(SIZE, look, paragraph))


def _is_white(setting: Element | None) -> bool:
    return setting is not None and setting.tag == COLOUR and _matches(_WHITE, setting)


def _is_tiny(setting: Element | None) -> bool:
    return setting is not None and setting.tag == SIZE and _matches(_TINY, setting)


def _matches(pattern: re.Pattern[str], setting: Element) -> bool:
    return pattern.fullmatch(setting.get(VAL, "")) is not None


def _has_background(look: Element | None, paragraph: Element, styles: Styles) -> bool:
    """In doubt it has one: a text box, a header or a cover page may lie over any picture."""
    root = paragraph.getroottree().getroot()
    if root.tag in tags("hdr ftr") or ancestor(paragraph, "{*}txbxContent") is not None:
        return True
    highlight = styles.run_setting(w("highlight"), look, paragraph)
    if highlight is not None and highlight.get(VAL) not in ("none", "white"):
        return True
    shadings = [
        styles.run_setting(_SHADING, look, paragraph),
        *(child(holder, P_PR, _SHADING) for holder in (paragraph, *styles.of(paragraph))),
        *(child(cell, TC_PR, _SHADING) for cell in paragraph.iterancestors(TC)),
    ]
    for table in paragraph.iterancestors(TBL):
        shadings.append(child(table, w("tblPr"), _SHADING))
        shadings += [shading for s in styles.of_table(table) for shading in s.iter(_SHADING)]
    page = child(root, w("background"))
    return (
        any(map(_is_dark, shadings))
        or (page is not None and not _WHITE.fullmatch(page.get(w("color"), "FFFFFF")))
        or styles.is_heading(paragraph)
        or _is_near_a_shape(paragraph)
    )


def _is_dark(shading: Element | None) -> bool:
    if shading is None:
        return False
    fill = shading.get(w("fill"), "auto")
    is_plain = shading.get(VAL, "clear") in ("clear", "nil")
    return not (is_plain and (fill == "auto" or _WHITE.fullmatch(fill)))


def _is_near_a_shape(paragraph: Element) -> bool:
    """Whether a floating picture or shape hangs from about the same page."""
    block = [paragraph, *paragraph.iterancestors(TBL)][-1]
    sides = (islice(block.itersiblings(preceding=back), _PAGE) for back in (True, False))
    return any(
        next(near.iter("{*}anchor", w("pict")), None) is not None for near in chain([block], *sides)
    )
