"""Making a redline and checking, apart from its own proof, what must hold for every one."""

from docx_ops import Document, Edit
from tests.docx_ops.oracle import appearance, broken_rules, select


def redline(data, *edits):
    redlined = Document(data).redline(edits, author="Us")
    assert broken_rules(redlined) == []
    assert appearance(Document(redlined).reject("Us")) == appearance(data)
    return redlined


def replace(old, new, paragraph="p1", **options):
    return Edit("replace", paragraph, old, new, **options)


def insert(text, paragraph="p1", **options):
    return Edit("insert_after", paragraph, new_text=text, **options)


def delete(paragraph="p1", **options):
    return Edit("delete_paragraph", paragraph, **options)


def accepted(data, path):
    """The text that an XPath picks out once all changes are accepted."""
    return "".join(select(Document(data).accept(), f"{path}//w:t/text()"))
