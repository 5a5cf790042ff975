"""The child process: a PDF on standard input, a .docx or a refusal on standard output."""

import sys

from docx_ops import DocxError
from redliner.intake.pdf import MOST_MEMORY, MOST_SECONDS, REFUSED
from redliner.intake.pdf.convert import convert

if sys.platform == "linux":
    import resource

    # The limit on time also ends a child whose parent has gone.
    for kind, most in ((resource.RLIMIT_AS, MOST_MEMORY), (resource.RLIMIT_CPU, MOST_SECONDS + 5)):
        limits = (limit for limit in resource.getrlimit(kind) if limit != resource.RLIM_INFINITY)
        resource.setrlimit(kind, (min([most, *limits]),) * 2)

try:
    sys.stdout.buffer.write(convert(sys.stdin.buffer.read()))
except DocxError as refusal:
    sys.stdout.buffer.write(str(refusal).encode())
    sys.exit(REFUSED)
