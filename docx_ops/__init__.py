"""Read Word files and write tracked changes that are proven before they are handed over.

document = Document.open("nda.docx")
edit = Edit("replace", "p12", old_text="five years", new_text="two years")
data = document.redline([edit], author="Ada Counsel")
"""

from docx_ops.document import Document, clean_copy
from docx_ops.editing.edits import Edit, Placement, Problem, Splice
from docx_ops.errors import DocxError, EditsRefusedError
from docx_ops.reading.comments import Comment
from docx_ops.reading.folding import fold
from docx_ops.reading.paragraph import Paragraph
from docx_ops.revisions.compare.blackline import Blackline
from docx_ops.revisions.compare.drafts import compare
from docx_ops.revisions.listing import Revision, Span, Stamp, TrackedParagraph

__all__ = [
    "Blackline",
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
    "clean_copy",
    "compare",
    "fold",
]
