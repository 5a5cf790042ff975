"""A PDF as a .docx with real paragraphs. The stages, in `convert`, run in a child process."""

import sys

from docx_ops import DocxError
from redliner.intake import child

MOST_PAGES = 500
MOST_SECONDS = 120
MOST_MEMORY = 2 * 1024**3
REFUSED = 3  # the child's exit status when its output is a sentence for the user
DAMAGED = "This PDF is damaged or too complex to read; ask for a fresh copy or the Word file."


def pdf_to_docx(data: bytes) -> bytes:
    """Raises `DocxError` for a scan, a redline, and an encrypted, damaged or oversized file."""
    # -P keeps a module in the folder of contracts from being imported.
    status, output = child.run([sys.executable, "-P", "-m", __name__], MOST_SECONDS, data)
    if status:
        raise DocxError(output.decode() if status == REFUSED else DAMAGED)
    return output
