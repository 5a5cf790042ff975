"""From a stretch of a paragraph to the edit that names it by its words."""

import regex as re

from docx_ops import Edit, Paragraph


def splice(paragraph: Paragraph, start: int, end: int, new_text: str) -> Edit:
    """The edit that puts `new_text` in place of `paragraph.text[start:end]`."""
    text = paragraph.text
    new_text = _with_line_breaks(text[start:end], new_text)
    spans = paragraph.find(text[start:end])
    covering = (n for n, span in enumerate(spans, 1) if span[0] <= start and end <= span[1])
    if (place := next(covering, None)) is None:  # Such as words that overlap their own repeat.
        return Edit("replace", paragraph.id, text, text[:start] + new_text + text[end:])
    occurrence = place if len(spans) > 1 else None
    return Edit("replace", paragraph.id, text[start:end], new_text, occurrence)


def _with_line_breaks(old: str, new: str) -> str:
    """Opening words that stay keep the line breaks among them."""
    if "\n" not in old or "\n" in new:
        return new
    was, now = (re.split(r"(\s+)", side) for side in (old, new))
    for n in range(1, min(len(was), len(now)), 2):
        if was[n - 1] != now[n - 1]:
            break
        now[n] = was[n]
    return "".join(now)
