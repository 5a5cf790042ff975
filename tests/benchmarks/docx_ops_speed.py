"""Time open, edit, prove and save against the floor that lxml sets, and against docx-redline.

    python -m tests.benchmarks.docx_ops_speed

docx-redline is measured if it is installed; it needs Python 3.12. Each figure is the least CPU time
of several fresh processes, imports left out, and the peak memory of that process (Unix only).
"""

import json
import random
import subprocess
import sys
import tempfile
import time
import zipfile
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from lxml import etree

REPEATS = 7
SIZES = ((60, 50), (60, 500), (600, 50), (600, 500))
WORDS = (
    "the supplier shall provide services under this agreement within thirty days of written notice"
    " and customer will pay all fees due for any order unless either party terminates in accordance"
    " with clause including confidential information liability damages law data security period"
)
LOOK = '<w:rPr><w:rFonts w:ascii="Arial" w:hAnsi="Arial"/>{}<w:sz w:val="20"/></w:rPr>'


def long_texts(pages):
    """Ten paragraphs of fifty words to a page."""
    chance, words = random.Random(pages), WORDS.split()
    return [" ".join(chance.choices(words, k=50)).capitalize() + "." for _ in range(pages * 10)]


def long_document(texts):
    """In runs of 8 to 60 characters, as a much-edited contract is."""
    from tests.docx_ops.notation import docx, raw

    chance, body = random.Random(0), []
    for text in texts:
        body.append('<w:p><w:pPr><w:pStyle w:val="Clause"/></w:pPr>')
        while text:
            size, look = chance.randint(8, 60), LOOK.format("<w:b/>" * (chance.random() < 0.1))
            body.append(f'<w:r>{look}<w:t xml:space="preserve">{text[:size]}</w:t></w:r>')
            text = text[size:]
        body.append("</w:p>")
    return docx(raw("".join(body)))


def rewrites(texts, edits):
    """(paragraph's index, old text, new text). Each rewrites two places in the paragraph."""
    chance = random.Random(edits)
    for n in sorted(chance.sample(range(len(texts)), edits)):
        words = texts[n].split()
        words[chance.randrange(1, 24)] = "promptly and duly"
        words[chance.randrange(26, 49)] = "sixty"
        yield n, texts[n], " ".join(words)


def with_lxml(source, _changes, target):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            content = old.read(name)
            if name == "word/document.xml":
                content = etree.tostring(etree.fromstring(content), encoding="UTF-8")
            new.writestr(name, content)


def with_docx_ops(source, changes, target):
    from docx_ops import Document, Edit

    document = Document.open(source)
    edits = [Edit("replace", document.paragraphs[n].id, old, new) for n, old, new in changes]
    Path(target).write_bytes(document.redline(edits, author="Us"))


def with_docx_redline(source, changes, target):
    from docx_redline import Redliner

    redliner = Redliner(source, author="Us")
    paragraphs = redliner.paragraphs()
    for n, _, new in changes:
        redliner.set_paragraph_text(paragraphs[n], new)
    redliner.save(target)


WRITERS = {"lxml": with_lxml, "docx_ops": with_docx_ops, "docx_redline": with_docx_redline}


def peak_megabytes():
    # On Linux, getrusage counts what the parent held when it started this process.
    if (status := Path("/proc/self/status")).exists():
        return int(status.read_text(encoding="ascii").split("VmHWM:")[1].split()[0]) / 1024
    resource = import_module("resource")
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024**2


def measure_here(writer, folder):
    changes = json.loads(Path(folder, "changes.json").read_text(encoding="utf-8"))
    import_module(writer)
    started = time.process_time()
    WRITERS[writer](f"{folder}/in.docx", changes, f"{folder}/out.docx")
    print(json.dumps([time.process_time() - started, peak_megabytes()]))


def measure(writer, folder):
    command = [sys.executable, "-m", __spec__.name, writer, folder]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def main():
    writers = [writer for writer in WRITERS if find_spec(writer)]
    print(f"| Pages | Edits | {' | '.join(writers)} |")
    for pages, edits in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            texts = long_texts(pages)
            Path(folder, "in.docx").write_bytes(long_document(texts))
            changes = json.dumps(list(rewrites(texts, edits)))
            Path(folder, "changes.json").write_text(changes, encoding="utf-8")
            rounds = [[measure(writer, folder) for writer in writers] for _ in range(REPEATS)]
        cells = ("{:.2f} s, {:.0f} MB".format(*min(own)) for own in zip(*rounds, strict=True))
        print(f"| {pages} | {edits} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    measure_here(*sys.argv[1:]) if sys.argv[1:] else main()
