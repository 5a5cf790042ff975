"""A PDF as a .docx."""

from docx_ops import Document


def pdf_to_docx(data: bytes) -> bytes:
    return Document(data).data
