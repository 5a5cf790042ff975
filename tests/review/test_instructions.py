"""One-off requests: with a review, and on one that has run."""

import asyncio
from dataclasses import replace

import pytest
import regex as re

from docx_ops import Document
from redliner.engines.choose import open_engine
from redliner.errors import RedlinerError
from redliner.outcomes import Decision
from redliner.playbook import Playbook
from redliner.review import afterwards
from redliner.review.decisions import settle
from redliner.review.instructions import NEEDS_A_MODEL
from redliner.review.redrafting import redraft
from redliner.settings import Settings
from tests.drafts import docx
from tests.long_contracts import filler
from tests.model_reviews import NDA, PERIOD, reviewed
from tests.scripted_model import HttpError, swap

BOOK = Playbook(side="recipient", points=[PERIOD])
ASKED = "Let advisers see it too, they are desperate to sign this quarter"


def instructed(settings, instruction, contract=NDA):
    return reviewed(settings, contract=contract, instructions=(instruction,)).points[-1]


def answering(new, **fields):
    return lambda call: (
        swap(call, "its staff", new, **fields)
        if call.point.startswith("request")
        else swap(call, "five years", "two years")
    )


def test_a_request_is_tracked_like_any_point(model):
    model.script["assess"] = answering("its staff and advisers", comment="Advisers need access.")
    point = instructed(model.settings(), ASKED)
    assert (point.outcome, point.edits[0].comment) == ("changed", "Advisers need access.")


def test_the_request_itself_never_goes_out(model):
    model.script["assess"] = answering(
        "its advisers", comment="You are desperate to sign this quarter."
    )
    point = instructed(model.settings(), ASKED)
    assert (point.outcome, point.comment, point.edits[0].comment) == ("changed", "", "")
    model.script["assess"] = answering("its advisers, as they are desperate to sign this quarter")
    point = instructed(model.settings(), ASKED)
    assert (point.code, point.edits, point.proposal) == ("INTERNAL_TEXT", (), ())


def test_a_request_may_leave_the_judgement_to_the_drafter(model):
    model.script["assess"] = answering("its staff and advisers")
    assert instructed(model.settings(), "Make the sharing clause less onerous").outcome == "changed"


def test_dictated_words_do_go_out(model):
    model.script["assess"] = answering("its staff and our outside auditors")
    assert instructed(model.settings(), "Add “and our outside auditors”").outcome == "changed"


def test_a_request_in_a_long_contract_reads_the_clause_that_it_names(model):
    instructed(model.settings(), "make clause 9 mutual", (NDA[0], *filler(range(1, 21))))
    call = next(call for call in model.asked("assess") if call.point.startswith("request"))
    assert {"9.1", "9.6"} <= {paragraph.get("clause") for paragraph in call.paragraphs}


def test_offline_a_position_is_run_and_anything_else_needs_a_model():
    law = instructed(Settings(), "Governing law is New York")
    assert "New York" in (law.edits or law.proposal)[0].new_text
    other = instructed(Settings(), "make clause 2 mutual")
    assert (other.outcome, other.reason, other.proposal) == ("for_person", NEEDS_A_MODEL, ())
    assert [quote.text[:2] for quote in other.quotes] == ["2."]
    assert instructed(Settings(), "be nicer about the staff").quotes == ()


@pytest.mark.parametrize(("asked", "outcome"), [("one", "no_change"), ("three", "for_person")])
def test_a_request_goes_before_the_playbooks_point_on_the_same_words(asked, outcome):
    period = PERIOD | {"topic": "confidentiality_period", "limit": {"max": "2 years"}}
    request = f"Confidentiality lasts at most {asked} years"
    review = reviewed(Settings(), [period | {"priority": "high"}], instructions=(request,))
    point, made = review.points
    assert asked in made.edits[0].new_text
    assert (point.outcome, point.edits) == (outcome, ())
    withdrawn = settle(review, [Decision(made.id, "leave", "Ada")])
    assert withdrawn.points[0].outcome == "for_person"


@pytest.mark.parametrize(
    "words", ["Keep the non-solicit but only for senior staff", "No non-solicit, and net 60 days"]
)
def test_offline_a_request_is_not_half_done(words):
    hiring = "4. The Recipient shall not solicit or hire any employee of the Discloser."
    assert instructed(Settings(), words, (*NDA, hiring)).reason == NEEDS_A_MODEL


@pytest.mark.parametrize("words", [" ", "x" * 2001, "a\x00b"])
def test_an_empty_or_endless_request_is_refused(words):
    with pytest.raises(RedlinerError, match="A request is"):
        instructed(Settings(), words)


def later(model, review, step, *arguments):
    async def run():
        async with open_engine(model.settings()) as engine:
            case = await afterwards.reopen(Document(docx(*NDA)), BOOK, review, engine)
            return await step(case, review, *arguments)

    return asyncio.run(run())


@pytest.fixture
def done(model):
    model.script["assess"] = answering("its staff and advisers")
    return reviewed(model.settings())


def test_a_later_request_works_on_the_selected_clause(model, done):
    selected = Document(docx(*NDA)).paragraphs[2].id
    added = later(model, done, afterwards.request, "Add advisers", [selected])
    (point,) = added.points
    assert (point.outcome, point.edits[0].paragraph) == ("changed", selected)
    assert f'names others: ["{selected}"]' in model.asked("assess")[-1].text
    assert [each.id for each in added.added_to(done).points] == ["period", point.id]


@pytest.mark.parametrize("decided", [False, True])
def test_a_later_request_on_our_own_words_joins_that_change_until_withdrawn(model, done, decided):
    own = done.points[0].edits
    done = settle(done, [Decision("period", "wording", "Ana", own)] * decided)
    model.script["assess"] = lambda call: swap(call, "two years", "ten months")
    after = settle(later(model, done, afterwards.request, "Shorter still").added_to(done), [])
    assert [edit.new_text for item in after.items() for edit in item.edits] == ["ten months"]
    assert [point.outcome for point in after.points] == ["changed", "changed"]
    period, _ = settle(after, [Decision("request:1", "leave", "Ana")]).points
    assert (period.outcome, period.edits, period.proposal) == ("for_person", (), own)


def test_a_redraft_is_a_proposal_that_knows_the_first_draft(model, done):
    model.script["assess"] = lambda call: swap(call, "five years", "30 months")
    (edit,) = later(model, done, redraft, "period", "Meet them halfway")
    assert edit.new_text == "30 months"
    assert re.search(r"Our draft: .*two years", model.asked("assess")[-1].text)
    model.script["assess"] = lambda call: swap(call, "five years", "30 months}")
    with pytest.raises(RedlinerError, match="stray marks"):
        later(model, done, redraft, "period", "Meet them halfway")


def test_only_failed_points_are_run_again(model):
    model.script["assess"] = [HttpError(400), lambda call: swap(call, "five years", "two years")]
    failed = reviewed(model.settings())
    (point,) = later(model, failed, afterwards.run_failed_again).points
    assert (point.outcome, point.code, point.edits[0].new_text) == ("changed", None, "two")
    with pytest.raises(RedlinerError, match="No point"):
        later(model, replace(failed, points=(point,)), afterwards.run_failed_again)
