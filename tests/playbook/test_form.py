import asyncio
import textwrap

import pytest

from docx_ops import Document
from redliner.engines.offline import OfflineEngine
from redliner.errors import RedlinerError
from redliner.playbook import Limit, to_yaml
from redliner.review import review
from tests.drafts import docx
from tests.engines.offline.reviewing import nda, reviewed
from tests.playbook.files import read, word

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
        "No reverse engineering. {recipient} shall not reverse engineer any sample."
    )


def test_a_sentence_that_cites_the_forms_own_clauses_is_never_wording():
    assert [p.wording for p in PLAYBOOK.points if "clause 4" in p.position] == [None]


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


OPENING = (
    "This Agreement is made between Benton Labs Limited (the “Company”) and [name] (the “Client”), "
    "who will disclose information to the Company."
)
OUR_RIGHTS = [
    "1. Compelled Disclosure. The Company may disclose Confidential Information to the extent "
    "required by law.",
    "2. Backups. The Company may retain copies held in routine backups.",
    "3. Duties. The Company shall not reverse engineer any sample.",
]
PERIOD = "4. Term. The obligations of confidentiality continue for two (2) years from today"


def asked(form):
    """What the form would write into paper that calls the other side “the Company”."""
    theirs = nda(compelled="", term="")
    result = reviewed(theirs.replace("Discloser", "Company"), read(docx(*form), "f.docx"), "Birch")
    return {
        point.title: " ".join(edit.new_text for edit in point.edits or point.proposal)
        for point in result.review.points
    }


@pytest.mark.parametrize("opening", [[OPENING], []], ids=["introduced", "never introduced"])
def test_our_rights_are_written_for_us_where_their_paper_calls_them_what_ours_calls_us(opening):
    form = [*opening, *OUR_RIGHTS, FORM[4]]
    assert "The Recipient may disclose" in asked(form)["Compelled disclosure"]
    assert "Company" not in to_yaml(read(docx(*form), "f.docx"))


def test_their_having_our_forms_words_for_themselves_does_not_meet_the_point():
    theirs = OUR_RIGHTS[0].partition("Disclosure. ")[2]
    playbook = read(docx(OPENING, *OUR_RIGHTS), "f.docx")
    paper = nda(compelled="", extra=theirs).replace("Discloser", "Company")
    assert (
        "own words" not in reviewed(paper, playbook, "Birch").point("compelled-disclosure").reason
    )


@pytest.mark.parametrize(
    "clause",
    [
        "5. Gifts. We shall give you a calendar and a diary at the start of each year.",
        "5. Tools. The Company shall keep all Company Tools in the shed behind its office.",
        "5. Venue. The parties shall meet at the place that is shown on the Cover Page.",
    ],
)
def test_words_that_could_mean_something_else_in_their_paper_are_never_wording(clause):
    points = read(docx(OPENING, *OUR_RIGHTS, clause), "f.docx").points
    assert (clause[-30:] in points[-1].position, points[-1].wording) == (True, None)


def test_an_item_is_not_parted_from_those_that_it_depends_on():
    clause = (
        "6. Use. The Receiving Party shall use the Confidential Information only (a) for the "
        "Purpose or (b) to defend a claim."
    )
    points = read(docx(*FORM[1:], clause), "f.docx").points
    assert points[-1].wording.endswith("only (a) for {purpose} or (b) to defend a claim.")


@pytest.mark.parametrize(
    "clause",
    [
        f"{PERIOD}.",
        f"{PERIOD}, and for trade secrets in perpetuity.",
        "4. Term. This Agreement shall remain in force for a term of two (2) years.",
    ],
)
def test_the_forms_period_is_asked_for_where_theirs_has_none(clause):
    assert "two (2) years" in " ".join(asked([OPENING, *OUR_RIGHTS, clause]).values())


@pytest.mark.parametrize("title", ["MUTUAL NON-DISCLOSURE AGREEMENT", "Benton Standard NDA (2031)"])
def test_neither_the_title_nor_the_naming_of_the_parties_is_a_point(title):
    unheaded = "The Company shall lock the boiler house at the end of each day."
    playbook = read(word(f"# {title}", OPENING, unheaded, *OUR_RIGHTS), "f.docx")
    assert [point.title for point in playbook.points][:2] == [
        "The Recipient shall lock the boiler…",
        "Compelled disclosure",
    ]


GUIDANCE = [
    "Confidentiality must last at most two years, because our archive is purged.",
    "If they insist we can go up to five years.",
    "The Recipient may disclose Confidential Information where the law requires.",
    "English law must govern.",
]


@pytest.mark.parametrize("lines", [GUIDANCE, GUIDANCE[:1] + GUIDANCE[2:]], ids=["plain", "quiet"])
def test_guidance_is_read_as_positions_and_none_of_it_is_wording(lines):
    points = read(docx(*lines), "notes.docx").points
    assert [point.topic for point in points] == [
        "confidentiality_period",
        "compelled_disclosure",
        "governing_law",
    ]
    assert {point.wording for point in points} == {None}
    assert points[0].position == "Confidentiality must last at most two years"
    assert ("five years" in points[0].rationale) == (lines is GUIDANCE)
