"""Small PDFs, written by hand. Places are in points from the top left of a Letter page."""

import random
import textwrap

HEIGHT = 792
SCAN = "q 612 0 0 792 0 0 cm BI /W 2 /H 1 /BPC 8 /CS /G /F /AHx ID C0F0> EI Q"


def text(words, top, left=72, *, bold=False, size=10, before=""):
    """Courier, whose characters are 0.6 of its size wide."""
    words = words.replace("(", r"\(").replace(")", r"\)")
    font = "B" if bold else "R"
    return f"q {before} BT /{font} {size} Tf {left} {HEIGHT - top} Td ({words}) Tj ET Q"


def prose(words, top, left=72, width=78):
    lines = textwrap.wrap(words, width, break_on_hyphens=False)
    return "\n".join(text(line, top + 12 * n, left) for n, line in enumerate(lines))


def line(left, top, right, bottom):
    return f"{left} {HEIGHT - top} m {right} {HEIGHT - bottom} l S"


def pdf(*pages, page_entries="", trailer="", more=()):
    """Each page is a list of drawing commands. `more` are objects 5 and on."""
    first = 5 + len(more)
    kids = " ".join(f"{first + 2 * n} 0 R" for n in range(len(pages)))
    font = "<< /Type /Font /Subtype /Type1 /BaseFont /{} /Encoding /WinAnsiEncoding >>"
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>",
        font.format("Courier"),
        font.format("Courier-Bold"),
        *more,
    ]
    for n, commands in enumerate(pages):
        objects += [
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 {HEIGHT}] {page_entries}"
            f" /Resources << /Font << /R 3 0 R /B 4 0 R >> >> /Contents {first + 2 * n + 1} 0 R >>",
            stream("\n".join(commands)),
        ]
    body, table = "%PDF-1.4\n", "0000000000 65535 f \n"
    for number, source in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{source}\nendobj\n"
    size = len(objects) + 1
    ending = f"trailer\n<< /Size {size} /Root 1 0 R {trailer} >>\nstartxref\n{len(body)}\n%%EOF"
    return f"{body}xref\n0 {size}\n{table}{ending}".encode("cp1252")


def stream(content, entries=""):
    return f"<< {entries} /Length {len(content)} >>\nstream\n{content}\nendstream"


def mutated(data, seed):
    """The file cut off, or with some bytes changed, repeated or removed."""
    chance, data = random.Random(seed), bytearray(data)
    if seed % 5 == 0:
        return bytes(data[: chance.randrange(10, len(data))])
    for _ in range(chance.choice([1, 4, 30])):
        at = chance.randrange(10, len(data))
        piece = data[at : at + chance.choice([1, 1, 40])]
        changes = [chance.randbytes(len(piece)), piece * 2, b"", b"9" * len(piece)]
        data[at : at + len(piece)] = chance.choice(changes)
    return bytes(data)
