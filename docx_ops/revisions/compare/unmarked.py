"""Differences that tracked changes cannot show, a sentence for each kind."""

from collections.abc import Iterator

from docx_ops.package.names import P_PR, R_PR, SECT_PR, VAL, child, tags, w
from docx_ops.revisions.compare.atoms import HYPERLINK
from docx_ops.revisions.compare.draft import Draft, words_in
from docx_ops.revisions.compare.formatting import appearance
from docx_ops.revisions.compare.importing import STYLE_ID, STYLE_REFERENCES, by


def layout_notices(old: Draft, new: Draft, lists: dict[str, str]) -> Iterator[str]:
    if _pages(old) != _pages(new):
        yield "The page size, margins or columns differ. That is not marked."
    if names := _redefined_styles(old, new, lists):
        yield f"These styles are defined differently, which is not marked: {', '.join(names)}."
    olds, news = _addresses(old), _addresses(new)
    for words in news:
        if words in olds and olds[words] != news[words]:
            now = ", ".join(sorted(news[words]))
            yield f"The link “{words}” now leads to {now}. That is not marked."


def _pages(draft: Draft) -> set[object]:
    kinds = tags("pgSz pgMar cols")
    return {
        (setting.tag, name, setting.get(name))
        for section in draft.main.iter(SECT_PR)
        for setting in section.iterchildren(*kinds)
        for name in tags("w h top right bottom left num")
        if setting.get(name) not in (None, "1")
    }


def _redefined_styles(old: Draft, new: Draft, lists: dict[str, str]) -> list[str]:
    olds, news = (by(d.package.companion("styles"), w("style"), STYLE_ID) for d in (old, new))
    used = {reference.get(VAL, "") for reference in new.main.iter(*STYLE_REFERENCES)}
    used |= {name for name, style in news.items() if style.get(w("default"))}
    return sorted(
        name
        for name in used & olds.keys() & news.keys()
        if any(
            appearance(child(olds[name], kind)) != appearance(child(news[name], kind), lists)
            for kind in (P_PR, R_PR)
        )
    )


def _addresses(draft: Draft) -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for link in (link for root in draft.roots.values() for link in root.iter(HYPERLINK)):
        if addresses := set(draft.linked(link)):
            found.setdefault(" ".join(words_in(link)), set()).update(addresses)
    return found
