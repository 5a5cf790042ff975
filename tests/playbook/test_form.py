import asyncio
import textwrap

import pytest

from docx_ops import Document
from redliner.engines.offline import OfflineEngine
from redliner.errors import RedlinerError
from redliner.playbook import Limit
from redliner.review import review
from tests.drafts import docx
from tests.playbook.files import read

FORM = [
    "1. Duties. The Receiving Party shall: (a) use the Confidential Information only for the "
    "Purpose; (b) store it in a locked room; and (c) not reverse engineer any sample.",
    "2. Advisers. The Receiving Party may disclose Confidential Information to advisers named "
    "under clause 4.",
    "3. Duration. The obligations in this Agreement continue for three (3) years.",
    "4. Notices. A party must send any notice to the other's head office by courier.",
    "5. Law. This Agreement is governed by the laws of Scotland.",
]
SAVED = {
    "form.docx": docx(*FORM),
    "form.txt": "\r\n\r\n".join(textwrap.fill(clause, 72) for clause in FORM).encode(),
    "form.md": "\n\n".join(FORM)
    .replace("Duties", "**Duties**")
    .replace("Purpose", "<u>Purpose</u>")
    .encode(),
}
PLAYBOOK = read(SAVED["form.docx"], "form.docx")
POINTS = {point.topic or point.title: point for point in PLAYBOOK.points}


def changes(*paragraphs):
    result = asyncio.run(
        review(Document(docx("Non-Disclosure Agreement", *paragraphs)), PLAYBOOK, OfflineEngine())
    )
    return {point.id: point.edits for point in result.points if point.edits}


@pytest.mark.parametrize("name", SAVED)
def test_a_form_gives_the_same_points_in_any_format(name):
    assert read(SAVED[name], name).points == PLAYBOOK.points


def test_every_position_is_a_quote_of_the_form():
    assert len(POINTS) == 6
    assert all(point.position in "\n".join(FORM) for point in POINTS.values())


def test_wording_is_the_relevant_item_with_placeholders_for_names():
    assert POINTS["no_reverse_engineering"].wording == (
        "Reverse engineering. {recipient} shall not reverse engineer any sample."
    )


def test_a_sentence_that_cites_the_forms_own_clauses_is_never_wording():
    assert POINTS["share_with_advisers"].wording is None


def test_the_forms_values_become_limits():
    assert POINTS["governing_law"].limit == Limit(one_of=["Scotland"])
    assert POINTS["confidentiality_period"].limit.max == "three (3) years"


def test_a_closing_copyright_notice_is_no_part_of_the_last_clause():
    data = docx(*FORM, "© 2031 Forms Guild. Anyone may copy and adapt these words without charge.")
    assert read(data, "form.docx").points == PLAYBOOK.points


def test_the_form_itself_gets_no_change():
    assert changes(*FORM) == {}


def test_a_contract_is_changed_only_where_the_form_speaks():
    hiring = "6. Staff. The Receiving Party shall not solicit the other party's employees."
    changed = changes(*FORM[:4], FORM[4].replace("Scotland", "Norway"), hiring)
    assert list(changed) == ["governing-law"]
    assert "Scotland" in changed["governing-law"][0].new_text


def test_a_form_with_a_negotiators_notes_is_refused():
    with pytest.raises(RedlinerError, match="not safe to use as a standard form"):
        read(docx(*FORM, "Our walk-away is five years."), "form.docx")


def test_a_document_that_is_no_contract_is_refused():
    with pytest.raises(RedlinerError, match="does not read as a contract"):
        read(b"Eggs.\n\nMilk.", "list.txt")
