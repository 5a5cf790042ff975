"""A paragraph's mark, and the paragraphs and tables on either side of it."""

from collections.abc import Iterator

from docx_ops.package.names import (
    CUSTOM_XML,
    P_PR,
    R_PR,
    REMOVED,
    SDT,
    SDT_CONTENT,
    SECT_PR,
    TBL,
    Element,
    P,
    child,
    tags,
)

_WRAPPERS = (SDT, SDT_CONTENT, CUSTOM_XML)
BLOCKS = (P, TBL, *_WRAPPERS)
STYLE_SEPARATOR = tags("vanish specVanish")


def neighbours(block: Element, *, backwards: bool = False) -> Iterator[Element]:
    """The paragraphs and tables that follow in this cell, note or body, wrapped or not."""
    outer: Element | None = block
    while outer is not None and (outer is block or outer.tag in _WRAPPERS):
        for sibling in outer.itersiblings(*BLOCKS, preceding=backwards):
            yield from _within(sibling, backwards)
        outer = outer.getparent()


def _within(block: Element, backwards: bool) -> Iterator[Element]:
    if block.tag in _WRAPPERS:
        for inner in block.iterchildren(*BLOCKS, reversed=backwards):
            yield from _within(inner, backwards)
    else:
        yield block


def following(block: Element) -> Element | None:
    return next(neighbours(block), None)


def is_last(paragraph: Element) -> bool:
    """Whether the paragraph ends its cell, note, content control or body."""
    return next(paragraph.itersiblings(*BLOCKS), None) is None


def ends_section(paragraph: Element) -> bool:
    return child(paragraph, P_PR, SECT_PR) is not None


def runs_in(paragraph: Element) -> bool:
    """Whether its mark is a style separator, so that the next paragraph shows on the same line."""
    return all(child(paragraph, P_PR, R_PR, tag) is not None for tag in STYLE_SEPARATOR)


def mark_revision(paragraph: Element, kinds: tuple[str, ...]) -> Element | None:
    properties = child(paragraph, P_PR, R_PR)
    return None if properties is None else next(properties.iterchildren(*kinds), None)


def mark_is_deleted(paragraph: Element) -> bool:
    return mark_revision(paragraph, REMOVED) is not None
