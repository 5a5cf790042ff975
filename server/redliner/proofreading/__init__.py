"""What is wrong with a contract on its own terms, whatever the playbook."""

from redliner.proofreading.note import Note, NoteKind
from redliner.proofreading.notes import proofread, require_text

__all__ = ["Note", "NoteKind", "proofread", "require_text"]
