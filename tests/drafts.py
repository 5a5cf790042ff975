"""Quick contracts for tests."""

from io import BytesIO

import docx as python_docx


def docx(*paragraphs):
    """A Word file with one plain paragraph for each text."""
    document = python_docx.Document()
    for text in paragraphs:
        document.add_paragraph(text)
    document.save(saved := BytesIO())
    return saved.getvalue()
