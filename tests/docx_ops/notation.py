"""A tiny notation for Word files, and for reading a redline back.

A string is a paragraph. In it `|` splits a run, and `{kind:argument words}` marks words up:

    b i u hidden                      formatting        reformat:Ann   bold, as a tracked change
    ins:Ann del:Ann to:Ann from:Ann   revisions         comment:Ann    a comment on the words
    field:CODE simple:CODE            fields            begin:CODE end a field's two halves
    link sdt bound tag bookmark       containers        note box       a footnote, a text box
    picture equation symbol:F0FE      objects           strike dstrike rtl   more formatting
    white tiny marked wingdings       colour, size, a black highlight, a font
    tick:1 choice:0 one,two           form fields       list locked    content controls

`p`, `table`, `row` and `control` make other blocks, `docx` makes the file and `markup` reads one.
"""

import zipfile
from io import BytesIO
from itertools import count
from typing import NamedTuple
from xml.sax.saxutils import escape

import regex as re

from docx_ops import Document
from tests.docx_ops import boilerplate as xml

THEN = "2026-03-01T09:00:00Z"
_MARKUP = re.compile(r"\{(\w+)(?::([^ {}]+))? ?|(\})|\||([^{}|]+)")
_LOOKS = {"b": "<w:b/>", "i": "<w:i/>", "hidden": "<w:vanish/>", "u": '<w:u w:val="single"/>'}
_LOOKS |= {name: f"<w:{name}/>" for name in ("strike", "dstrike", "rtl")}
_LOOKS |= {"white": '<w:color w:val="FFFFFF"/>', "tiny": '<w:sz w:val="2"/>'}
_LOOKS |= {"marked": '<w:highlight w:val="black"/>', "wingdings": '<w:rFonts w:ascii="Wingdings"/>'}
_REVISIONS = {"ins": "ins", "del": "del", "to": "moveTo", "from": "moveFrom"}
_CHARACTERS = {"\t": "<w:tab/>", "\n": "<w:br/>", "\u2011": "<w:noBreakHyphen/>"}


class Block(NamedTuple):
    kind: str
    content: object
    options: dict


def p(text="", **options):
    """Options: `style`, `number` (list id, level), `section`, `mark` ("ins:Ann"), `realigned`,
    `runs_in`."""
    return Block("paragraph", text, options)


def table(*rows):
    return Block("table", rows, {})


def row(*cells, mark=""):
    """A cell is a block or a list of blocks."""
    return Block("row", cells, {"mark": mark})


def control(*blocks):
    return Block("control", blocks, {})


def raw(source):
    return Block("raw", source, {})


def docx(*blocks, header=None, lists=xml.LISTS, settings="", parts=None):
    """`parts` adds or replaces parts by name; None leaves one out."""
    builder = _Builder()
    body = builder.blocks(blocks)
    companions = {
        "styles": ("styles", xml.STYLES),
        "numbering": ("numbering", lists),
        "settings": ("settings", settings),
        "header": ("hdr", header and builder.blocks([header])),
        "footnotes": ("footnotes", "".join(builder.notes) or None),
        "comments": ("comments", "".join(builder.comments) or None),
    }
    return pack(xml.package(body, companions) | (parts or {}))


def pack(parts):
    with zipfile.ZipFile(saved := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            if content is not None:
                archive.writestr(name, content)
    return saved.getvalue()


def unpack(data):
    with zipfile.ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def part(data, name="document"):
    return unpack(data)[f"word/{name}.xml"].decode()


def texts(data):
    return [paragraph.text for paragraph in Document(data).paragraphs]


def markup(data):
    """Each stored paragraph, as `Pay in [-thirty-][+sixty+] days`; a tracked mark shows as ¶."""

    def shown(text, stamped):
        text = f"[-{text}-]" if stamped.deleted else text
        return f"[+{text}+]" if stamped.inserted else text

    return [
        "".join(shown(span.text, span) for span in paragraph.spans)
        + (shown("¶", paragraph) if paragraph.inserted or paragraph.deleted else "")
        for paragraph in Document(data).tracked
    ]


def _parse(text):
    stack = [[]]
    for token in _MARKUP.finditer(text):
        if token[1]:
            stack[-1].append((token[1], token[2], inner := []))
            stack.append(inner)
        elif token[3]:
            stack.pop()
        elif token[4]:
            stack[-1].append(token[4])
    return stack[0]


class _Builder:
    def __init__(self):
        self.ids, self.notes, self.comments = count(1), [], []

    def stamp(self, author):
        return f'w:id="{next(self.ids)}" w:author="{author}" w:date="{THEN}"'

    def marks(self, marks):
        pairs = (mark.split(":") for mark in marks.split())
        return "".join(f"<w:{_REVISIONS[kind]} {self.stamp(author)}/>" for kind, author in pairs)

    def blocks(self, blocks):
        blocks = (p(block) if isinstance(block, str) else block for block in blocks)
        return "".join(getattr(self, b.kind)(b.content, **b.options) for b in blocks)

    def raw(self, source):
        return source

    def control(self, blocks):
        return xml.CONTAINERS["sdt"].format(self.blocks(blocks))

    def table(self, rows):
        return xml.TABLE.format(self.blocks(rows))

    def row(self, cells, mark):
        cells = (self.blocks(cell if isinstance(cell, list) else [cell]) for cell in cells)
        properties = f"<w:trPr>{self.marks(mark)}</w:trPr>" if mark else ""
        return f"<w:tr>{properties}{''.join(f'<w:tc>{cell}</w:tc>' for cell in cells)}</w:tr>"

    def paragraph(
        self, text, style="", number=(), section=False, mark="", realigned="", runs_in=False
    ):
        properties = "".join(
            [
                style and f'<w:pStyle w:val="{style}"/>',
                xml.NUMBER.format(*number) if number else "",
                realigned and '<w:jc w:val="center"/>',
                mark and f"<w:rPr>{self.marks(mark)}</w:rPr>",
                "<w:rPr><w:vanish/><w:specVanish/></w:rPr>" if runs_in else "",
                "<w:sectPr/>" if section else "",
                realigned and f"<w:pPrChange {self.stamp(realigned)}><w:pPr/></w:pPrChange>",
            ]
        )
        properties = properties and f"<w:pPr>{properties}</w:pPr>"
        key = f'w14:paraId="{next(self.ids):08X}"'
        return f"<w:p {key}>{properties}{self.inline(_parse(text), frozenset(), False)}</w:p>"

    def inline(self, nodes, look, deleted):
        return "".join(
            self.words(node, look, deleted)
            if isinstance(node, str)
            else self.marked(*node, look, deleted)
            for node in nodes
        )

    def run(self, content, look=frozenset()):
        properties = "".join(setting for kind, setting in _LOOKS.items() if kind in look)
        for author in look - set(_LOOKS):
            properties += f"<w:rPrChange {self.stamp(author)}><w:rPr/></w:rPrChange>"
        return f"<w:r>{properties and f'<w:rPr>{properties}</w:rPr>'}{content}</w:r>"

    def words(self, text, look, deleted):
        tag = "w:delText" if deleted else "w:t"
        leaves = (
            _CHARACTERS.get(piece) or f'<{tag} xml:space="preserve">{escape(piece)}</{tag}>'
            for piece in filter(None, re.split("([\t\n\u2011])", text))
        )
        return self.run("".join(leaves), look)

    def marked(self, kind, argument, nodes, look, deleted):
        if kind in _LOOKS or kind == "reformat":
            return self.inline(nodes, look | ({"b", argument} if argument else {kind}), deleted)
        if kind in ("note", "box"):
            return self.run(getattr(self, kind)(nodes))
        if kind in ("tick", "choice"):
            return self.form_field(argument, "".join(nodes))
        inner = self.inline(nodes, look, deleted or kind == "del")
        if kind in _REVISIONS:
            return f"<w:{_REVISIONS[kind]} {self.stamp(argument)}>{inner}</w:{_REVISIONS[kind]}>"
        if kind in ("field", "begin", "end"):
            return self.field(kind, argument, inner, deleted)
        number = next(self.ids)
        if kind == "comment":
            said = self.paragraph(f"{argument} asks why.")
            self.comments.append(xml.COMMENT.format(said, id=number, author=argument, date=THEN))
        return xml.CONTAINERS[kind].format(inner, id=number, argument=argument)

    def field(self, kind, code, result, deleted):
        begin, separate, end = (
            self.run(f'<w:fldChar w:fldCharType="{step}"/>')
            for step in ("begin", "separate", "end")
        )
        tag = "w:delInstrText" if deleted else "w:instrText"
        opening = begin + self.run(f"<{tag}>{code}</{tag}>") + separate
        return ("" if kind == "end" else opening) + result + ("" if kind == "begin" else end)

    def form_field(self, state, entries):
        listed = "".join(f'<w:listEntry w:val="{entry}"/>' for entry in entries.split(","))
        data = f'<w:ddList><w:result w:val="{state}"/>{listed}</w:ddList>'
        if not entries:
            data = f'<w:checkBox><w:sizeAuto/><w:default w:val="{state}"/></w:checkBox>'
        return (
            self.run(f'<w:fldChar w:fldCharType="begin"><w:ffData>{data}</w:ffData></w:fldChar>')
            + self.run(f"<w:instrText>FORM{'DROPDOWN' if entries else 'CHECKBOX'}</w:instrText>")
            + self.run('<w:fldChar w:fldCharType="end"/>')
        )

    def note(self, nodes):
        number, words = next(self.ids), self.inline(nodes, frozenset(), False)
        self.notes.append(xml.FOOTNOTE.format(words, id=number))
        return f'<w:footnoteReference w:id="{number}"/>'

    def box(self, nodes):
        copies = [self.inline(nodes, frozenset(), False) for _ in range(2)]
        return xml.TEXT_BOX.format(*copies, id=next(self.ids))
