"""Run-in headings, and which formatting new words take."""

import re
from collections import Counter
from collections.abc import Sequence

from docx_ops.package.names import AUTHOR, DATE, P_PR, R_PR, REVISIONS, Element, child, tags
from docx_ops.reading.content import Content, Piece
from docx_ops.reading.folding import TOKEN
from docx_ops.reading.styles import Styles

Look = Element | None
Styled = list[tuple[str, Look]]

_REVISIONS = frozenset(REVISIONS)
_SPECIAL = frozenset(tags("rStyle vertAlign highlight shd color caps smallCaps strike"))
_TYPED_NUMBER = re.compile(
    r"""
    \s*+ (?:
        (?: (?: (?:Section|Article|Clause|§) \s )? \d{1,3} (?:\.\d{1,3}){0,8} [.):]?   # 4.2
          | \(? (?: [A-Za-z]{1,2} | [ivxlIVXL]{1,6} | \d{1,3} ) [.)]                   # (b)  iv.
        ) \s++
    )?
    """,
    re.VERBOSE,
)
_RUN_IN_HEADING = re.compile(r"(?P<words>[^\W\d_][^.:\n\t]{0,80}+)(?P<stop>[.:])\s++\S")
_DEFINED_TERM = re.compile(r"[\"“„«‘'](?P<words>[^\"“”«»\n]{1,80}?)(?P<stop>[\"”“»’'])\s")
_MOST_HEADING_WORDS = 8
_MOST_TITLE_WORDS = 12


def signature(properties: Element | None) -> list[object]:
    """Properties as a value to compare. Revision ids are no part of it."""
    if properties is None:
        return []
    described: list[object] = []
    for setting in properties:
        tag = setting.tag
        if tag in _REVISIONS:
            described.append((tag, setting.get(AUTHOR), setting.get(DATE), signature(setting)))
        elif len(setting):
            described.append((tag, setting.items(), signature(setting)))
        elif tag != R_PR:
            described.append((tag, setting.items()))
    return described


def commonest(pieces: Sequence[Piece]) -> Look:
    """The look that most of these characters have."""
    if len(pieces) < 2:
        return pieces[0].look if pieces else None
    weights: Counter[str] = Counter()
    looks: dict[str, Look] = {}
    for piece in pieces:
        key = repr(signature(piece.look))
        looks.setdefault(key, piece.look)
        weights[key] += len(piece.text.strip())
    return looks[weights.most_common(1)[0][0]]


def for_replacement(text: str, struck: Sequence[Piece]) -> Styled:
    """Word for word if there are as many words as before, so a replaced bold word stays bold."""
    if len(struck) > 1:
        owners = [piece for piece in struck for _ in piece.text]
        old = [owners[t.start()].look for t in TOKEN.finditer("".join(p.text for p in struck))]
        new = list(TOKEN.finditer(text))
        if len(old) == len(new) > 1 and any(signature(o) != signature(old[0]) for o in old):
            return _word_for_word(text, new, old)
    return [(text, commonest(struck))]


def _word_for_word(text: str, words: list[re.Match[str]], looks: list[Look]) -> Styled:
    edges = [0]
    for n in range(1, len(words)):
        # A space between two looks goes with the simpler one.
        simpler_follows = len(signature(looks[n])) < len(signature(looks[n - 1]))
        edges.append(words[n - 1].end() if simpler_follows else words[n].start())
    return [(text[a:b], look) for a, b, look in zip(edges, [*edges[1:], None], looks, strict=True)]


def between(before: Look, after: Look, paragraph: Element, styles: Styles) -> Look:
    """Words added beside a heading, a defined term or a link are not part of it."""

    def stands_out(look: Look) -> int:
        special = sum(setting.tag in _SPECIAL for setting in (() if look is None else look))
        return special + 2 * styles.is_emphasised(look, paragraph)

    return min(before, after, key=stands_out)


def lead(content: Content, paragraph: Element, styles: Styles) -> tuple[int, int]:
    """Where the emphasised words that a paragraph starts with lie, after any typed number."""
    start = _after_number(content.text)
    start += content.text[start : start + 1] in set("\"“„«‘'")
    end = start
    for piece in content.pieces:
        if piece.end > start and piece.text.strip():
            if not styles.is_emphasised(piece.look, paragraph):
                break
            end = piece.start + len(piece.text.rstrip())
    else:
        return (0, len(content.text)) if end > start else (0, 0)
    return start, end


def is_title(content: Content, paragraph: Element, styles: Styles) -> bool:
    """Whether a paragraph is a heading and nothing more, whatever its style is called."""
    if not 0 < len(content.text.split()) <= _MOST_TITLE_WORDS:
        return False
    if styles.is_heading(paragraph) and not content.text.rstrip().endswith((".", ";", ":", ",")):
        return True
    return not content.text[lead(content, paragraph, styles)[1] :].strip(" .:\t")


def reads_as_title(text: str) -> bool:
    words = text[_after_number(text) :].split()
    return len(words) <= _MOST_HEADING_WORDS and not text.rstrip().endswith((".", ";", ":", ","))


def run_in_heading(text: str) -> re.Match[str] | None:
    """The "Heading." or “Defined Term” that new words begin with."""
    start = _after_number(text)
    found = _RUN_IN_HEADING.match(text, start) or _DEFINED_TERM.match(text, start)
    return found if found and len(found["words"].split()) <= _MOST_HEADING_WORDS else None


def for_paragraph(text: str, like: Content, paragraph: Element, styles: Styles) -> Styled:
    """A new paragraph's words, with the look of its like's number, run-in heading and body."""
    pieces = [piece for piece in like.pieces if piece.text]
    if not pieces:
        return [(text, child(paragraph, P_PR, R_PR))]
    start, end = lead(like, paragraph, styles)
    body = commonest([piece for piece in pieces if piece.start >= end] or pieces)
    number = _after_number(text)
    styled = [(text[:number], pieces[0].look if _after_number(like.text) else body)]
    heading = run_in_heading(text)
    if heading is None or not start < end < len(like.text):
        return [*styled, (text[number:], body)]
    look = commonest([piece for piece in pieces if piece.end > start and piece.start < end])
    # The full stop or the quote marks are emphasised if the like's are.
    has_stop = not like.text[end - 1].isalnum()
    first = number if has_stop else heading.start("words")
    last = heading.end("stop" if has_stop else "words")
    return [*styled, (text[number:first], body), (text[first:last], look), (text[last:], body)]


def _after_number(text: str) -> int:
    found = _TYPED_NUMBER.match(text)
    return found.end() if found else 0
