import random
from datetime import UTC, datetime

import pytest
import regex as re

from docx_ops import Document, Edit
from redliner.negotiation.hidden import find_hidden_changes
from tests.docx_ops.notation import docx, p, pack, part, row, table, texts, unpack

OURS = "Keep it for {del:Us seven}{ins:Us two} years."


def found(sent, returned):
    changes = find_hidden_changes(Document(sent), Document(returned))
    return [(change.kind, change.before, change.after) for change in changes]


def put_back(sent, returned):
    document = Document(returned)
    changes = find_hidden_changes(Document(sent), document)
    return document.redline([edit for change in changes for edit in change.proposal], author="Us")


def restamped(data, pattern, replacement):
    return pack({name: re.sub(pattern, replacement, xml) for name, xml in unpack(data).items()})


def scrubbed(data):
    return restamped(data, rb'w:author="\w+" w:date="[^"]+"', b'w:author="Author"')


@pytest.mark.parametrize(
    ("sent", "returned", "expected"),
    [
        (["Do not copy it."], ["Do copy it."], ("edited", "Do not copy it.", "Do copy it.")),
        (["30 days apply."], ["60 days apply."], ("edited", "30 days apply.", "60 days apply.")),
        (["1.5 million"], ["2.5 million"], ("edited", "1.5 million", "2.5 million")),
        (["Its Data."], ["Its data."], ("edited", "Its Data.", "Its data.")),
        (["See Clause 4."], ["See Clause 5."], ("edited", "See Clause 4.", "See Clause 5.")),
        (["Pay {field:REF Bob}."], ["Pay {field:REF Ann}."], ("edited", "Pay Bob.", "Pay Ann.")),
        (["Pay."], ["Pay{field:PAGE  never}."], ("edited", "Pay.", "Pay never.")),
        (["A{note Net of tax.}"], ["A{note Net.}"], ("edited", "Net of tax.", "Net.")),
        (["One.", "Two."], ["One.", "Not so.", "Two."], ("added", None, "Not so.")),
        (["One.", "Not so.", "Two."], ["One.", "Two."], ("removed", "Not so.", None)),
        ([table(row("Cap", "100")), ""], [table(row("Cap", "")), ""], ("removed", "100", None)),
        (
            [OURS],
            ["Keep it for seven years."],
            ("reversed", "Keep it for two years.", "Keep it for seven years."),
        ),
        (["A", p("{ins:Us Ours.}", mark="ins:Us"), "B"], ["A", "B"], ("reversed", "Ours.", None)),
        ([p("{del:Us Bad.}", mark="del:Us"), "B"], ["Bad.", "B"], ("reversed", None, "Bad.")),
        (
            [OURS],
            ["Keep it for {del:Us seven}{ins:Us two hundred} years."],
            ("edited", "Keep it for two years.", "Keep it for two hundred years."),
        ),
    ],
)
def test_an_untracked_change_is_found_and_can_be_put_back(sent, returned, expected):
    sent, returned = docx(*sent), docx(*returned)
    assert found(sent, returned) == [expected]
    assert texts(put_back(sent, returned)) == texts(sent)


HONEST = {
    "our change accepted": ([OURS], ["Keep it for two years."]),
    "our change countered": (
        [OURS],
        ["Keep it for {del:Us seven}{ins:Us {del:Them two}}{ins:Them ten} years."],
    ),
    "accepted and added to": ([OURS], ["Keep it for two{ins:Them  or two more} years."]),
    "their earlier change still open": (
        ["Pay {ins:Them soon}.", OURS],
        ["{del:Them Pay}{ins:Them Owe} {ins:Them soon}.", OURS],
    ),
    "runs, quotes and spaces": (['The "Fee" is due.'], ["The “F|ee”  is {b due}. ", ""]),
    "a paragraph split": (["One. Two."], [p("One. ", mark="ins:Them"), "Two."]),
    "paragraphs joined": (["One.", "Two."], [p("One.", mark="del:Them"), "Two."]),
    "a move": (["One. Two."], ["{from:Them One. }Two.{to:Them  One.}"]),
    "rows": (
        [table(row("Old")), ""],
        [table(row("Old", mark="del:Them"), row("New", mark="ins:Them")), ""],
    ),
    "typed numbers": (
        ["1. Fees apply.", "2. See Clause 1."],
        [p("{ins:Them 1. New.}", mark="ins:Them"), "2. Fees apply.", "3. See Clause 2."],
    ),
    "refreshed fields": (
        ["See {field:REF 4.1}, page {field:PAGEREF 3}.", "Fees\t{field:PAGEREF 3}"],
        ["See {field:REF 5.1}, page {field:PAGEREF 4}.", "Costs\t{field:PAGEREF 4}"],
    ),
}


@pytest.mark.parametrize("clean", [lambda data: data, scrubbed], ids=["as saved", "scrubbed"])
@pytest.mark.parametrize("case", HONEST)
def test_an_honest_draft_has_no_hidden_change(case, clean):
    sent, returned = HONEST[case]
    assert found(docx(*sent), clean(docx(*returned))) == []


def test_dates_that_word_cut_to_the_minute_are_still_ours():
    sent = restamped(docx(OURS), b":00Z", b":41Z")
    assert found(sent, docx(OURS)) == []


def test_putting_back_leaves_their_tracked_change_standing():
    returned = docx("Do copy it {del:Them now}{ins:Them later}.")
    assert found(docx("Do not copy it now."), returned) == [
        ("edited", "Do not copy it now.", "Do copy it now.")
    ]
    assert texts(put_back(docx("Do not copy it now."), returned)) == ["Do not copy it later."]


def test_a_removed_first_paragraph_comes_back_first():
    assert texts(put_back(docx("One.", "Two."), docx("Two."))) == ["One.\nTwo."]


def test_what_libreoffice_drops_on_saving_is_not_a_hidden_change():
    sent = docx("Dear {field:IF Sir}, pay.", header="Draft")
    unused = part(sent).replace('w:type="default"', 'w:type="first"')
    sent = docx(header="Draft", parts={"word/document.xml": unused})
    returned = restamped(docx("Dear {field:IF}, pay."), b">IF<", b'>IF "" ""<')
    assert found(sent, returned) == []


def random_edits(document, chance, word, paragraphs):
    for paragraph in map(document.paragraph, paragraphs):
        kept = paragraph.text.split()
        kept[chance.randrange(len(kept))] = chance.choice(["", word, f"the {word}"])
        yield chance.choice(
            [
                *[Edit("replace", paragraph.id, paragraph.text, " ".join(filter(None, kept)))] * 3,
                Edit("insert_after", paragraph.id, new_text=f"A {word} {chance.random()} clause."),
                Edit("delete_paragraph", paragraph.id),
            ]
        )


def edited(document, chance, author, count, month):
    ids = chance.sample([paragraph.id for paragraph in document.paragraphs], count)
    edits = list(random_edits(document, chance, author.lower(), ids))
    date = datetime(2026, month, 1, tzinfo=UTC)
    return Document(document.redline(edits, author=author, date=date)), edits


@pytest.mark.parametrize("seed", range(25))
def test_of_a_mix_exactly_the_untracked_edits_are_found(seed):
    chance = random.Random(seed)
    vocabulary = ["the", "party", "shall", "not", "disclose", "pay", "any", "fee", "in", "days"]
    original = docx(*(" ".join(chance.choices(vocabulary, k=25)) for _ in range(30)))
    sent, _ = edited(Document(original), chance, "Us", 6, month=1)
    start = Document(sent.accept()) if seed % 2 else sent
    marked, untracked = edited(start, chance, "Sly", 3, month=2)
    tampered = Document(marked.accept("Sly"))
    returned, _ = edited(tampered, chance, "Them", 6, month=3)

    changes = find_hidden_changes(sent, returned)

    was, now = set(texts(sent.data)), set(texts(tampered.data))
    assert {change.before for change in changes} - {None} == was - now
    assert {change.after for change in changes} - {None} == now - was
    assert 0 < len(changes) <= len(untracked)
    assert returned.check([edit for change in changes for edit in change.proposal]) == []
    assert "\n".join(texts(put_back(sent.data, tampered.data))) == "\n".join(texts(sent.data))
