"""What a paragraph or run inherits from its styles."""

import re

from docx_ops.package.names import (
    P_PR,
    R_PR,
    TBL,
    VAL,
    Element,
    ancestor,
    child,
    is_on,
    tags,
    value,
    w,
)

VANISH = w("vanish")
STRIKES = tags("strike dstrike")
_EMPHASIS = tags("b i u")
_RUN_STYLE = w("rStyle")
_HEADING_NAME = re.compile(r"heading ?\d|title", re.IGNORECASE)
_BODY_TEXT_LEVEL = "9"
_LONGEST_CHAIN = 50


class Styles:
    def __init__(self, root: Element | None) -> None:
        styles = [] if root is None else list(root.iterchildren(w("style")))
        self._by_id = {style.get(w("styleId")): style for style in styles}
        defaults = (
            style.get(w("styleId"))
            for style in styles
            if style.get(w("type")) == "paragraph" and is_on(style.get(w("default"), "0"))
        )
        self._default = next(defaults, None)
        self.all = styles
        self._latest: tuple[Element | None, list[Element]] = None, []
        self._chains: dict[str | None, list[Element]] = {None: []}
        self._inherited: dict[tuple[Element, ...], dict[object, Element]] = {}
        self._tables: dict[Element, list[Element]] = {}
        self._headings: dict[tuple[str | None, str | None], bool] = {}

    def __contains__(self, style_id: str) -> bool:
        return style_id in self._by_id

    def chain(self, style_id: str | None) -> list[Element]:
        """A style and those that it is based on, nearest first."""
        if style_id not in self._chains:
            chain: list[Element] = []
            style = self._by_id.get(style_id)
            while style is not None and style not in chain and len(chain) < _LONGEST_CHAIN:
                chain.append(style)
                style = self._by_id.get(value(style, w("basedOn")) or "")
            self._chains[style_id] = chain
        return self._chains[style_id]

    def of(self, paragraph: Element) -> list[Element]:
        """Remembered for one paragraph, since each of its runs asks in turn."""
        asked, chain = self._latest
        if asked is not paragraph:
            chain = self.chain(value(paragraph, P_PR, w("pStyle"))) or self.chain(self._default)
            self._latest = paragraph, chain
        return chain

    def setting(self, paragraph: Element, *path: str) -> str | None:
        """A paragraph property's value, wherever it is set."""
        values = (value(holder, P_PR, *path) for holder in (paragraph, *self.of(paragraph)))
        return next((found for found in values if found is not None), None)

    def is_heading(self, paragraph: Element) -> bool:
        kind = value(paragraph, P_PR, w("pStyle")), value(paragraph, P_PR, w("outlineLvl"))
        if kind not in self._headings:
            level = self.setting(paragraph, w("outlineLvl"))
            names = (kind[0], *(value(style, w("name")) for style in self.of(paragraph)))
            is_named = any(_HEADING_NAME.fullmatch(name or "") for name in names)
            self._headings[kind] = is_named if level is None else level != _BODY_TEXT_LEVEL
        return self._headings[kind]

    def outline_level(self, paragraph: Element) -> int:
        """From 0, which body text has too."""
        level = self.setting(paragraph, w("outlineLvl")) or ""
        return int(level) if re.fullmatch("[0-8]", level) else 0

    def is_emphasised(self, look: Element | None, paragraph: Element) -> bool:
        switches = map(self._run_settings(look, paragraph).get, _EMPHASIS)
        return any(switch is not None and is_on(switch.get(VAL)) for switch in switches)

    def is_set(self, tag: str, look: Element | None, paragraph: Element) -> bool:
        """Whether a run with the properties `look` has this switch on."""
        switch = self.run_setting(tag, look, paragraph)
        return switch is not None and is_on(switch.get(VAL))

    def run_setting(self, tag: str, look: Element | None, paragraph: Element) -> Element | None:
        """A run property, wherever it is set."""
        return self._run_settings(look, paragraph).get(tag)

    def of_table(self, table: Element) -> list[Element]:
        """Remembered, since lxml looks through all the rows for a second `w:tblPr`."""
        if table not in self._tables:
            self._tables[table] = self.chain(value(table, w("tblPr"), w("tblStyle")))
        return self._tables[table]

    def _run_settings(self, look: Element | None, paragraph: Element) -> dict[object, Element]:
        """By tag: a run's own, then its style's, its paragraph's and its table's."""
        own = _by_tag(look)
        style, table = own.get(_RUN_STYLE), ancestor(paragraph, TBL)
        styles = (
            *self.chain(None if style is None else style.get(VAL)),
            *self.of(paragraph),
            *(() if table is None else self.of_table(table)),
        )
        if styles not in self._inherited:
            looks = (_by_tag(child(each, R_PR)) for each in reversed(styles))
            self._inherited[styles] = {tag: e for each in looks for tag, e in each.items()}
        return self._inherited[styles] | own


def _by_tag(properties: Element | None) -> dict[object, Element]:
    """Of two with one tag, the first."""
    return {} if properties is None else {e.tag: e for e in reversed(properties)}
