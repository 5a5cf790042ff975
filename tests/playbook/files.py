"""One small playbook, saved in the ways that legal teams save one."""

import csv
from io import BytesIO, StringIO

import docx
import openpyxl

from redliner.playbook import read_playbook

HEADINGS = ["Issue", "Position", "Fallback 1", "Fallback 2", "Approver", "Comment to counterparty"]
ROWS = [
    [
        "Payment",
        "Invoices fall due in at least 45 days.",
        "30 days",
        "",
        "Renée",
        "Our norm, thanks.",
    ],
    ["Exclusivity", "No exclusivity.", "One site; six months", "One country", "", "We buy widely."],
]


def read(data, filename):
    return read_playbook(data, filename).playbook


def delimited(rows, separator=",", encoding="utf-8"):
    csv.writer(text := StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def workbook(*sheets, merge=(), prepare=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"S{number}")
        for row in rows:
            sheet.append(row)
    for cells in merge:
        sheet.merge_cells(cells)
    prepare(book)
    book.save(saved := BytesIO())
    return saved.getvalue()


def word(*blocks, prepare=lambda document: None):
    """Each block is a paragraph's text, "# a heading", or a table's rows."""
    document = docx.Document()
    for block in blocks:
        if isinstance(block, str):
            style = "Heading 2" if block.startswith("# ") else None
            document.add_paragraph(block.removeprefix("# "), style)
            continue
        table = document.add_table(len(block), max(map(len, block)))
        for row, texts in zip(table.rows, block, strict=True):
            for cell, text in zip(row.cells, texts, strict=False):
                cell.text = text
    prepare(document)
    document.save(saved := BytesIO())
    return saved.getvalue()


def point(**cells):
    """The point that one row with these headings gives."""
    return read(delimited([list(cells), list(cells.values())]), "p.csv").points[0]
