"""From a stretch of a paragraph to the edit that names it by its words."""

from docx_ops import Edit, Paragraph


def splice(paragraph: Paragraph, start: int, end: int, new_text: str) -> Edit:
    """The edit that puts `new_text` in place of `paragraph.text[start:end]`."""
    text = paragraph.text
    spans = paragraph.find(text[start:end])
    covering = (n for n, span in enumerate(spans, 1) if span[0] <= start and end <= span[1])
    if (place := next(covering, None)) is None:  # Such as words that overlap their own repeat.
        return Edit("replace", paragraph.id, text, text[:start] + new_text + text[end:])
    occurrence = place if len(spans) > 1 else None
    return Edit("replace", paragraph.id, text[start:end], new_text, occurrence)
