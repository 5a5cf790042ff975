"""Whatever file the other side sent, as a Word document."""

from redliner.intake.formats import SUFFIXES, Converted, open_document, read_document, was_pdf

__all__ = ["SUFFIXES", "Converted", "open_document", "read_document", "was_pdf"]
