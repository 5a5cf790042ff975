from dataclasses import replace

import pytest

from docx_ops import Document, Edit
from redliner.contract import Quote
from redliner.engines.protocol import Ambiguity, Assessment, EngineError
from redliner.errors import RedlinerError
from tests.drafts import docx
from tests.scripted_engine import TERM, ScriptedEngine, home_of, meets, playbook, run, swap

NDA = Document(
    docx(
        "1. The Recipient shall keep the information secret for five years.",
        "2. This Agreement is governed by the laws of the State of Oregon.",
        "3. The laws of the State of Oregon govern this Agreement and any dispute about it.",
    )
)
GOOD = swap(NDA, "five years", "two years", comment="Two years is usual.")
ADDING = Edit("insert_after", NDA.paragraphs[-1].id, new_text="4. Notices go by post.")


def decided(*answers, point=TERM):
    engine = ScriptedEngine({"term": answers})
    return run(NDA, engine, playbook(point)).points[0], engine.questions


def test_a_sound_answer_lands_with_its_comment():
    result, questions = decided(GOOD)
    assert (result.outcome, result.code, len(questions)) == ("changed", None, 1)
    assert [(e.new_text, e.comment) for e in result.edits] == [("two years", "Two years is usual.")]


BAD = {
    "QUOTE_NOT_FOUND": replace(GOOD, quotes=(Quote(NDA.paragraphs[0].id, "for six years"),)),
    "TEXT_NOT_FOUND": replace(GOOD, edits=(replace(GOOD.edits[0], old_text="six years"),)),
    "MARKUP": swap(NDA, "five years", "two years.},"),
    "UNDEFINED_TERM": swap(NDA, "five years", "the Secrecy Period"),
    "BROKEN_REFERENCE": swap(NDA, "five years", "the time in clause 9"),
    "INTERNAL_TEXT": swap(NDA, "five years", "three years"),
    "UNREADABLE_REPLY": EngineError("UNREADABLE_REPLY", "The reply was cut off."),
}


@pytest.mark.parametrize("code", BAD)
def test_a_failed_check_is_shown_to_the_engine_and_its_mended_answer_lands(code):
    result, questions = decided(BAD[code], GOOD)
    assert result.outcome == "changed"
    assert [fault.code for fault in questions[1].faults] == [code]


@pytest.mark.parametrize("code", BAD)
def test_a_second_failure_goes_to_a_person_with_nothing_drafted(code):
    result, questions = decided(BAD[code])
    assert (result.outcome, result.code, len(questions)) == ("for_person", code, 2)
    assert result.edits == result.proposal == ()
    assert result.reason.endswith(".")


@pytest.mark.parametrize(
    "answer", [replace(GOOD, quotes=()), replace(GOOD, playbook_quote="lasts for ever")]
)
def test_a_verdict_needs_true_quotes_of_both_texts(answer):
    result, _ = decided(answer)
    assert (result.code, result.verdict) == ("QUOTE_NOT_FOUND", None)


def test_a_spent_budget_is_not_asked_twice():
    result, questions = decided(EngineError("BUDGET", "The ceiling is reached."))
    assert (result.code, len(questions)) == ("BUDGET", 1)


def test_an_unsure_edit_waits_as_a_proposal_beside_the_drafted_fallbacks():
    result, _ = decided(replace(GOOD, sure=False))
    assert (result.outcome, result.code, result.edits) == ("for_person", "NEEDS_REVIEW", ())
    assert result.proposal[0].new_text == "two years"
    with_limit, without = result.fallbacks
    assert "three years" in with_limit.edits[0].new_text
    assert (without.edits, without.approver) == ((), "Chief Risk Officer")


def test_a_point_that_is_met_is_never_edited():
    result, _ = decided(replace(meets(NDA, "five years"), edits=GOOD.edits))
    assert (result.outcome, result.edits) == ("no_change", ())


@pytest.mark.parametrize(("required", "outcome"), [(True, "changed"), (False, "no_change")])
def test_silence_is_filled_only_where_the_point_is_required(required, outcome):
    point = {
        "id": "term",
        "title": "Notices",
        "position": "Notices go by post.",
        "required": required,
    }
    result, _ = decided(Assessment("missing", 0.9, True, edits=(ADDING,)), point=point)
    assert (result.outcome, bool(result.edits)) == (outcome, required)


def test_an_underspecified_point_carries_its_question():
    ambiguity = Ambiguity(("From signing.", "From disclosure."), "No start is given.", "From when?")
    result, _ = decided(Assessment("underspecified", 0.8, True, ambiguity=ambiguity))
    assert (result.code, result.ambiguity.question) == ("UNDERSPECIFIED", "From when?")


def test_a_position_with_no_criterion_gets_clauses_and_no_verdict():
    result, _ = decided(
        GOOD, point={"id": "term", "title": "T", "position": "The term is reasonable."}
    )
    assert (result.outcome, result.verdict, result.quotes) == ("for_person", None, GOOD.quotes)
    assert result.edits == result.proposal == ()


def test_of_two_points_on_the_same_words_the_higher_priority_lands():
    urgent = {"id": "urgent", "title": "Urgent", "position": "One year.", "priority": "high"}
    engine = ScriptedEngine({"term": [GOOD], "urgent": [swap(NDA, "five years", "one year")]})
    term, first = run(NDA, engine, playbook(TERM, urgent)).points
    assert (first.outcome, term.outcome, term.code) == ("changed", "for_person", "CHANGES_OVERLAP")


def test_an_edit_that_would_create_a_conflict_goes_to_a_person():
    law = {"id": "law", "title": "Law", "position": "Delaware law governs."}
    one = swap(NDA, "Oregon", "Delaware")
    other = Edit("replace", home_of(NDA, "any dispute"), "Oregon", "Delaware")
    for edits, outcome in ((one.edits, "for_person"), ((*one.edits, other), "changed")):
        engine = ScriptedEngine({"term": [GOOD], "law": [replace(one, edits=edits)]})
        assert [p.outcome for p in run(NDA, engine, playbook(TERM, law)).points] == [
            "changed",
            outcome,
        ]


def test_what_stops_the_engine_for_good_ends_the_review_with_its_sentence():
    with pytest.raises(RedlinerError, match="key was refused"):
        decided(RedlinerError("The key was refused."))
