"""Both proofs, on generated documents and edits, round after round."""

from datetime import UTC, datetime
from itertools import pairwise

import regex as re
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from docx_ops import Document, Edit, fold
from tests.docx_ops.notation import control, docx, p, row, table, texts
from tests.docx_ops.oracle import appearance, broken_rules

NOW = datetime(2026, 6, 1, tzinfo=UTC)
SEEDED = settings(
    # Shrinking a whole document takes minutes.
    phases=[Phase.generate],
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)

words = st.lists(
    st.sampled_from(
        ["pay ", "the ", "Fees", " ", "in 30 ", "days. ", "\t", "“A”", "付款", "שלם ", "|"]
    ),
    min_size=1,
    max_size=4,
).map("".join)


def marked(kinds, inner):
    return st.builds("{{{} {}}}".format, st.sampled_from(kinds.split()), inner)


def joined(*choices):
    return st.lists(st.one_of(*choices), min_size=1, max_size=4).map("".join)


runs = joined(words, marked("b i reformat:Ann hidden", words), marked("field:REF", words))
revised = joined(
    runs,
    marked("ins:Ann del:Ann to:Ann from:Ann", runs),
    marked("ins:Ann", joined(words, marked("del:Bob", words))),
)
inline = joined(
    words,
    revised,
    marked("link sdt tag simple:REF bookmark comment:Ann", revised),
    marked("note box", words),
    st.just("{picture}"),
)
paragraphs = st.builds(
    p,
    st.one_of(words, inline, inline, st.just("")),
    style=st.sampled_from(["", "", "Heading", "Clause"]),
    section=st.sampled_from([False] * 7 + [True]),
    mark=st.sampled_from([""] * 6 + ["ins:Ann", "del:Ann", "ins:Ann del:Bob"]),
    realigned=st.sampled_from([""] * 7 + ["Ann"]),
)
several = st.lists(paragraphs, min_size=1, max_size=3)
rows = st.builds(row, several, mark=st.sampled_from(["", "", "", "ins:Ann", "del:Ann"]))
blocks = st.one_of(
    paragraphs,
    paragraphs,
    st.builds(table, rows),
    several.map(lambda inner: control(*inner)),
)
documents = st.builds(
    lambda body, last: docx(*body, last), st.lists(blocks, max_size=4), paragraphs
)
new_words = st.lists(st.sampled_from(["not", "the", "Fees", "60", "<&>", "支付"]), max_size=4).map(
    " ".join
)


@st.composite
def edits_for(draw, document):
    paragraph = draw(st.sampled_from(document.paragraphs))
    comment = draw(st.sampled_from(["", "", "Why?"]))
    reply_to = draw(st.sampled_from([None, *(c.id for c in document.comments)]))
    op = draw(st.sampled_from(["replace"] * 3 + ["insert_after", "delete_paragraph", "comment"]))
    old, occurrence, like = "", None, None
    if op in ("replace", "comment") and paragraph.text:
        start = draw(st.integers(0, len(paragraph.text) - 1))
        old = paragraph.text[start : draw(st.integers(start + 1, len(paragraph.text)))]
        occurrence = draw(st.integers(1, max(len(paragraph.find(old)), 1)))
    elif op == "insert_after":
        like = draw(st.sampled_from([None, *(other.id for other in document.paragraphs)]))
    kept = old[: draw(st.sampled_from([0, len(old) // 2, len(old)]))] if op == "replace" else ""
    return Edit(op, paragraph.id, old, kept + draw(new_words), occurrence, like, comment, reply_to)


def placeable(document, edits):
    while problems := document.check(edits):
        edits = [edit for n, edit in enumerate(edits) if n != problems[0].edit]
    return edits


def asked_for(document, edits):
    """The words that the edits ask for, worked out from the edits alone."""
    placements, result = document.place(edits), []
    for paragraph in document.paragraphs:
        own = [placement for placement in placements if placement.edit.paragraph == paragraph.id]
        text = paragraph.text
        for placement in sorted(own, key=lambda placement: -placement.start):
            if placement.edit.op == "replace":
                text = text[: placement.start] + placement.edit.new_text + text[placement.end :]
        if all(placement.edit.op != "delete_paragraph" for placement in own):
            result.append(text)
        result += [
            placement.edit.new_text for placement in own if placement.edit.op == "insert_after"
        ]
    return result


def squeezed(paragraphs):
    return [re.sub(r"\s", "", fold(text)) for text in paragraphs if text.strip()]


def one_round(data, draw, author):
    document = Document(data)
    edits = placeable(document, draw(st.lists(edits_for(document), min_size=1, max_size=6)))
    redlined = document.redline(edits, author=author, date=NOW)

    assert broken_rules(redlined) == []
    assert appearance(Document(redlined).reject(author)) == appearance(data)
    accepted = Document(redlined).accept()
    assert texts(accepted) == texts(redlined)
    assert broken_rules(accepted) == []
    assert not Document(accepted).revisions
    if is_simple(document, edits):
        assert squeezed(texts(accepted)) == squeezed(asked_for(document, edits))
    return redlined


def is_simple(document, edits):
    """Not if paragraphs come or go near notes or text boxes, or two edits quote the same words."""
    replacements = [placed for placed in document.place(edits) if placed.edit.op == "replace"]
    spans = sorted((placed.edit.paragraph, placed.start, placed.end) for placed in replacements)
    if any(a[0] == b[0] and b[1] < a[2] for a, b in pairwise(spans)):
        return False
    return len(replacements) == len(edits) or all(x.story == "body" for x in document.paragraphs)


@settings(SEEDED, max_examples=120)
@given(documents, st.data())
def test_rejecting_restores_and_accepting_gives_the_plan_for_two_authors_in_turn(data, choices):
    one_round(one_round(data, choices.draw, "First"), choices.draw, "Second")


@settings(SEEDED, max_examples=200)
@given(st.text("ab 1.,’'\t\u00a0\u00ad-–付", min_size=1), st.data())
def test_whatever_is_found_folds_to_the_words_sought(text, choices):
    paragraph = Document(docx(text)).paragraphs[0]
    sought = text[choices.draw(st.integers(0, len(text) - 1)) :]
    assert all(fold(text[start:end]) == fold(sought) for start, end in paragraph.find(sought))
    assert paragraph.find(text) or not fold(text)
