from functools import partial

import pytest

from docx_ops import Document, Edit
from redliner.contract import Contract
from redliner.contract.parties import choose_party
from redliner.drafting.paper import Paper
from redliner.errors import RedlinerError
from redliner.playbook import Limit, to_yaml
from redliner.playbook.reading import revised
from redliner.teaching.learning import learn
from redliner.teaching.lessons import Lesson, taught
from redliner.teaching.reuse import as_wording
from redliner.topics.model import Model
from tests.drafts import docx
from tests.engines.offline.reviewing import nda, reviewed
from tests.teaching.past_deals import FILES, PLAYBOOK, SECRETS, paragraphs, redline, signed


def learned(files, playbook=PLAYBOOK, author=None):
    openers = [(name, partial(Document, data)) for name, data in files.items()]
    return learn(playbook, openers, "Benton", author)


LESSONS = learned(FILES).lessons
TAUGHT = taught(PLAYBOOK, LESSONS)
POINTS = {point.topic or point.title: point for point in TAUGHT.points}


def test_what_our_lawyers_wrote_becomes_wording_in_roles():
    assert POINTS["share_with_advisers"].wording == (
        "{recipient} may disclose {confidential_information} to its professional advisers."
    )


def test_a_clause_becomes_an_example_without_its_particulars():
    assert POINTS["confidentiality_period"].examples == (
        "The Recipient shall keep the Confidential Information about [name] confidential for "
        "[figure] from [figure].",
    )
    assert POINTS["confidentiality_period"].wording is None


def test_a_figure_that_was_signed_becomes_a_fallback_in_its_place():
    limits = [fallback.limit.max for fallback in POINTS["confidentiality_period"].fallbacks]
    assert limits == ["three (3) years", "4 years"]


@pytest.mark.parametrize("years", ["two (2)", "four (4)", "seven (7)", "ten (10)"])
def test_no_fallback_is_proposed_that_we_have_already_or_would_walk_away_from(years):
    kinds = [lesson.kind for lesson in learned({"a.docx": signed("Orion", years)}).lessons]
    assert kinds == ["example"]


def test_a_change_that_recurs_becomes_a_point_that_waits_to_be_confirmed():
    damages, law = POINTS["liquidated_damages"], POINTS["governing_law"]
    assert (damages.want, damages.confirmed) == (False, False)
    assert (law.limit, law.confirmed) == (Limit(one_of=["Delaware"]), False)
    assert POINTS["Visits"].wording == (
        "{recipient} may choose to wear the badges and helmets of {discloser} in the boiler house."
    )
    assert len(POINTS) == 5
    assert revised(PLAYBOOK, TAUGHT) == TAUGHT


def test_a_clause_that_was_struck_for_a_stub_is_unwanted_and_has_no_wording():
    def stubbed(them):
        document = Document(docx(*paragraphs(them)))
        words = document.paragraph("p5").text.partition("Damages. ")[2]
        return document.redline([Edit("replace", "p5", words, "Not used.")], author="Ines")

    lessons = learned({name: stubbed(name) for name in ("Orion", "Zephyr")}).lessons
    [point] = [lesson.new for lesson in lessons if lesson.new]
    assert (point.topic, point.want, point.wording) == ("liquidated_damages", False, None)


def test_a_figure_that_our_lawyers_keep_writing_is_a_limit_however_they_spell_it():
    files = {"a": redline("Orion"), "b": redline("Zephyr", years="2")}
    lessons = learned(files, PLAYBOOK.with_points(PLAYBOOK.points[1:])).lessons
    limits = {lesson.new.topic: lesson.new.limit for lesson in lessons if lesson.new}
    assert limits["confidentiality_period"] == Limit(max="two (2) years")


def test_a_change_in_one_deal_or_in_two_copies_of_it_makes_no_point():
    result = learned({"a.docx": FILES["orion.docx"], "b.docx": FILES["orion.docx"]})
    assert "point" not in {lesson.kind for lesson in result.lessons}
    assert result.left_out == ("b.docx was left out. It says the same as a.docx.",)


def test_nothing_of_another_deal_is_kept():
    assert [secret for secret in SECRETS if secret in to_yaml(TAUGHT)] == []


def test_the_taught_playbook_writes_what_the_lawyers_did():
    point = reviewed(nda(sharing=""), TAUGHT, "Recipient").point("advisers")
    wanted = "The Recipient may disclose Confidential Information to its professional advisers."
    assert [edit.new_text for edit in point.edits or point.proposal] == [wanted]


def test_a_second_reading_of_the_same_files_proposes_nothing_that_it_has():
    again = [lesson for lesson in learned(FILES, TAUGHT).lessons if lesson.kind != "example"]
    assert [(lesson.point, lesson.text) for lesson in again] == [("governing-law", "Texas.")]
    assert taught(TAUGHT, LESSONS) == TAUGHT


def test_the_other_sides_changes_are_never_learned():
    answer = Edit("replace", "p3", "secret,", "secret at all costs,")
    files = {"a.docx": Document(redline("Orion")).redline([answer], author="Theo")}
    assert "Say which is your lawyer" in learned(files).left_out[0]
    assert "none by “Ada”" in learned(files, author="Ada").left_out[0]
    texts = [lesson.text for lesson in learned(files, author="Theo").lessons]
    assert not any("may disclose" in text and "{" in text for text in texts)


def test_a_file_that_cannot_be_read_is_named_and_the_rest_are_used():
    result = learned({"bad.docx": b"junk", "good.docx": FILES["orion.docx"]})
    assert (result.read, result.left_out[0][:22]) == (("good.docx",), "bad.docx was left out.")


@pytest.mark.parametrize(
    ("text", "wording"),
    [
        (
            "Orion Freight Inc. may tell Benton’s staff.",
            "{discloser} may tell {recipient}’s staff.",
        ),
        ("Write to jo@orion.com or Mr Achterberg.", "Write to [name] or [name]."),
        (
            "Kowalski pays €9k in Bavaria by 1 May 2031.",
            "[name] pays [amount] in [name] by [figure].",
        ),
        ("It lasts two (2) years, not 3 years.", "It lasts two (2) years, not [figure]."),
        ("Personal Data stays under Section 4.2.", "Personal Data stays under Section [figure]."),
        ("THE GOODS OF VANTREX ARE SOLD AS IS.", "THE GOODS OF [name] ARE SOLD AS IS."),
        ("Each Receiving Party tells the Discloser.", "Each Receiving Party tells {discloser}."),
        ("You shall tell us of {it}.", "[name] shall tell [name] of (it)."),
    ],
)
def test_only_what_the_point_itself_says_survives_into_wording(text, wording):
    contract = Contract.of(Document(docx(*paragraphs("Orion"))))
    paper = Paper(contract, choose_party(contract, "Benton", "recipient")[0], Model.shipped())
    assert as_wording(text, paper, PLAYBOOK.points[0]) == wording


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"text": "The duty ends after 48 months."}, "“48 months” is internal"),
        ({"text": "The {buyer} may."}, "{buyer} is not a placeholder"),
        ({"text": "The {buyer} may.", "kind": "fallback"}, "{buyer} is not a placeholder"),
        ({"point": "gone"}, "has no point"),
    ],
)
def test_a_lesson_that_would_do_harm_is_refused(fields, cause):
    lesson = Lesson(**{"kind": "wording", "point": "term", "title": "Term", "text": "A"} | fields)
    with pytest.raises(RedlinerError, match=cause):
        taught(PLAYBOOK, [lesson])
