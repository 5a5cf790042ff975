"""The paragraphs and tables of a Markdown or plain-text file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import regex as re
from markdown_it import MarkdownIt
from markdown_it.token import Token

from redliner.playbook.tables.grid import Grid, Row, tidy

_WRAPPED = re.compile(r"(?<=[^\n]{50}[^\n.:;])\n(?![\n(•*-]|\d+[.)])|\n(?=[a-z]{2})")


@dataclass(frozen=True, slots=True)
class Block:
    """A paragraph, in the shape that `split_sentences` reads."""

    id: str
    text: str
    is_heading: bool = False
    lead: str = ""
    label: str = ""
    story: str = "body"


def read_plain(text: str) -> list[Block]:
    lines = "\n".join(tidy(line) for line in text.splitlines())
    paragraphs = filter(None, _WRAPPED.sub(" ", lines).splitlines())
    return [Block(str(n), paragraph) for n, paragraph in enumerate(paragraphs)]


def read_markdown(text: str) -> tuple[list[Block], list[Grid]]:
    # Indented text in a contract is a sub-clause, never code.
    tokens = MarkdownIt().enable("table").disable("code").parse(text)
    blocks: list[Block] = []
    grids: list[Grid] = []
    label = ""
    for at, (before, token) in enumerate(pairwise([Token("", "", 0), *tokens])):
        if token.type == "list_item_open":
            label = f"{token.info}." if token.info else ""
        elif token.type == "table_open":
            rows = tuple(_rows(tokens, at))
            grids.append(Grid(f"Table {len(grids) + 1}", rows, blocks[-1].text if blocks else ""))
        elif token.type == "inline" and before.tag not in ("td", "th"):
            for line in _words(token).splitlines():
                blocks.append(Block(str(len(blocks)), line, before.type == "heading_open", label))
                label = ""
    return blocks, grids


def _rows(tokens: Sequence[Token], at: int) -> Iterator[Row]:
    cells: list[str] = []
    line = 0
    while (token := tokens[at := at + 1]).type != "table_close":
        if token.type == "tr_open" and token.map:
            cells, line = [], token.map[0] + 1
        elif token.type == "inline":
            cells.append(_words(token))
        elif token.type == "tr_close" and any(cells):
            yield Row(f"Line {line}", tuple(cells))


def _words(inline: Token) -> str:
    text = tidy("".join(map(_piece, inline.children or ())))
    return _WRAPPED.sub(" ", text)


def _piece(token: Token) -> str:
    if token.type in ("text", "code_inline"):
        return token.content
    return "\n" if token.type.endswith("break") or token.content.startswith("<br") else ""
