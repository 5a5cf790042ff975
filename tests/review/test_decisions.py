from dataclasses import replace

import pytest

from docx_ops import Document, DocxError, Edit
from redliner.engines.protocol import Assessment
from redliner.errors import RedlinerError
from redliner.review.decisions import Choice, settle, weigh
from redliner.review.plan import plan
from tests.drafts import docx
from tests.scripted_engine import TERM, ScriptedEngine, playbook, run, swap

NDA = Document(
    docx("1. The Recipient shall keep the information secret for five years at its cost.")
)
HOME = NDA.paragraphs[0].id
BOOK = playbook(TERM, {"id": "cost", "title": "Cost", "position": "They pay."})


@pytest.fixture
def review():
    unsure = swap(NDA, "five years", "two years", sure=False)
    engine = ScriptedEngine({"term": [unsure], "cost": [swap(NDA, "its cost", "no cost")]})
    return run(NDA, engine, BOOK)


def wording(old, new):
    return Choice("term", "wording", edits=(Edit("replace", HOME, old, new),))


def new_words(review, *choices):
    for choice in choices:
        review = settle(review, [weigh(NDA, BOOK, review, choice, "Ada").decision])
    return [splice.text for edit in plan(NDA, review) for splice in edit.placement.splices]


@pytest.mark.parametrize(
    ("choices", "expected"),
    [
        ([], ["no"]),
        ([Choice("term", "proposal")], ["two", "no"]),
        ([Choice("term", "fallback", 1)], ["three", "no"]),
        ([wording("five", "six")], ["six", "no"]),
        ([Choice("term", "proposal"), Choice("term", "leave")], ["no"]),
        ([Choice("cost", "leave")], []),
        ([Choice("cost", "leave"), Choice("cost", "proposal")], ["no"]),
    ],
)
def test_decisions_change_the_edit_list(review, choices, expected):
    assert new_words(review, *choices) == expected


@pytest.mark.parametrize(
    ("choice", "blocks", "warnings"),
    [
        (wording("nine", "six"), ["TEXT_NOT_FOUND"], []),
        (wording("its cost", "their cost"), ["CHANGES_OVERLAP"], []),
        (wording("five years", "six years}"), [], ["MARKUP"]),
        (wording("five years", "three years"), [], ["INTERNAL_TEXT"]),
        (Choice("term", "fallback", 1), [], []),
        (Choice("term", "fallback", 2), ["NO_CHANGE"], []),
        (replace(wording("five years", "four years"), action="fallback", fallback=2), [], []),
    ],
)
def test_only_placement_blocks_a_persons_wording(review, choice, blocks, warnings):
    weighed = weigh(NDA, BOOK, review, choice, "Ada")
    assert [fault.code for fault in weighed.blocks] == blocks
    assert [fault.code for fault in weighed.warnings] == warnings


@pytest.mark.parametrize("choice", [Choice("nothing", "leave"), Choice("term", "fallback", 7)])
def test_a_choice_of_what_is_not_there_is_refused(review, choice):
    with pytest.raises(RedlinerError, match="has no"):
        weigh(NDA, BOOK, review, choice, "Ada")


def test_an_author_that_no_file_could_carry_is_refused_before_any_question():
    engine = ScriptedEngine({"term": [swap(NDA, "five years", "two years")]})
    with pytest.raises(DocxError, match="author"):
        run(NDA, engine, author="Ada\x07")
    assert engine.questions == []
    assert run(NDA, engine, author="Ada\xa0Counsel").author == "Ada Counsel"


def test_new_clauses_with_typed_numbers_are_counted_on_and_close_up_when_one_is_withdrawn():
    def adding(*texts):
        edits = tuple(Edit("insert_after", HOME, new_text=text) for text in texts)
        return [Assessment("missing", 0.9, True, edits=edits)]

    answers = {
        "a": adding("2. Post", "3. Fax"),
        "b": adding("2. Waiver", "2.1 Delay waives nothing."),
    }
    book = playbook(
        *({"id": n, "title": "Zz", "position": "Qq.", "required": True} for n in answers)
    )
    review = run(NDA, ScriptedEngine(answers), book)
    assert new_words(review) == ["2. Post", "3. Fax", "4. Waiver", "4.1 Delay waives nothing."]
    assert new_words(review, Choice("a", "leave")) == ["2. Waiver", "2.1 Delay waives nothing."]
