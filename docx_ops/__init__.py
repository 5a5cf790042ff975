"""Read Word files and write tracked changes that are proven before they are handed over.

document = Document.open("nda.docx")
edit = Edit("replace", "p12", old_text="five years", new_text="two years")
data = document.redline([edit], author="Ada Counsel")
"""

from docx_ops.document import Document
from docx_ops.edits import Edit, Placement, Problem, Splice
from docx_ops.errors import DocxError, EditsRefusedError
from docx_ops.folding import fold
from docx_ops.history import Revision, Span, Stamp, TrackedParagraph
from docx_ops.paragraph import Paragraph
from docx_ops.threads import Comment

__all__ = [
    "Comment",
    "Document",
    "DocxError",
    "Edit",
    "EditsRefusedError",
    "Paragraph",
    "Placement",
    "Problem",
    "Revision",
    "Span",
    "Splice",
    "Stamp",
    "TrackedParagraph",
    "fold",
]
