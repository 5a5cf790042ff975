"""Points decided apart end as one redline: merged, read whole, and commented."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from docx_ops import Document
from redliner.outcomes import Decision
from redliner.playbook import Playbook
from redliner.review.decisions import Choice, settle, weigh
from redliner.review.plan import plan
from redliner.review.rewording import Rewording, reworded, with_further
from tests import scripted_engine
from tests.drafts import docx
from tests.model_reviews import reviewed
from tests.scripted_model import HttpError, assessment, edit, loose_end, swap

DEAL = (
    "This Agreement is between Alder Ltd (the “Supplier”) and Birch Ltd (the “Customer”).",
    "1. The Customer shall pay each invoice within ten days, with interest at 9% after that.",
    "2. The Supplier's liability is limited to £500.",
    "3. The Customer shall not hire the Supplier's staff.",
    "4. Clauses 1 and 2 survive termination.",
    "Signed by the parties.",
)
PAYMENT = {"id": "payment", "title": "Payment", "position": "Sixty days.", "priority": "high"}
DISPUTES = {"id": "disputes", "title": "Disputes", "position": "We may withhold disputed sums."}
INDEMNITY = {"id": "indemnity", "title": "Indemnity", "position": "They cover.", "required": True}
COVER = "5. The Supplier shall indemnify the Customer against patent claims."


def redline(result):
    document = Document(docx(*DEAL))
    edits = [planned.placement.edit for planned in plan(document, result)]
    return Document(document.redline(edits, author="Ana"))


def texts(result):
    return [paragraph.text for paragraph in redline(result).paragraphs]


def change(call, old, new, **fields):
    return edit("replace", call.quote(old)["paragraph"], old_text=old, new_text=new, **fields)


def drafting(call):
    if call.point == "payment":
        return swap(call, "ten days", "sixty days", comment="Our cycle is monthly.")
    if call.point == "indemnity":
        clause = edit("insert_after", call.quote("survive")["paragraph"], new_text=COVER)
        return assessment("missing", edits=[clause], comment="We rely on your rights.")
    old, new = ("sixty", "sixty undisputed") if "sixty" in call.text else ("ten", "twelve clear")
    return swap(call, f"{old} days", f"{new} days", comment="Only agreed sums are due.")


@pytest.fixture
def review(model):
    model.script["assess"] = drafting
    return lambda *points: reviewed(model.settings(), points, DEAL, party="Customer")


def test_two_points_on_the_same_words_become_one_change_with_both_comments(review):
    result = review(DISPUTES, PAYMENT)
    assert "within sixty undisputed days, with" in texts(result)[1]
    assert [(p.outcome, p.merged_with) for p in result.points] == [
        ("changed", ("payment",)),
        ("changed", ("disputes",)),
    ]
    comments = {comment.text for comment in redline(result).comments}
    assert comments == {"Our cycle is monthly.", "Only agreed sums are due."}


@pytest.mark.parametrize(("left", "other"), [("disputes", 1), ("payment", 0)])
def test_withdrawing_either_merged_point_takes_its_words_out(review, left, other):
    settled = settle(review(DISPUTES, PAYMENT), [Decision(left, "leave", "Ana")])
    assert texts(settled) == list(DEAL)
    waiting = settled.points[other]
    assert waiting.outcome == "for_person"
    assert waiting.proposal[0].new_text == ["twelve clear days", "sixty"][other]


def test_a_merged_point_can_be_given_its_own_words_in_place_of_the_shared_ones(review):
    book, choice = Playbook(points=[DISPUTES, PAYMENT]), Choice("disputes", "proposal")
    weighed = weigh(Document(docx(*DEAL)), book, review(DISPUTES, PAYMENT), choice, "Ana")
    assert (weighed.blocks, weighed.decision.edits[0].new_text) == ((), "twelve clear days")


def test_a_point_that_the_other_change_already_meets_is_settled_by_it(model, review):
    model.script["assess"] = lambda call: (
        assessment("meets", quotes=[call.quote("sixty days")])
        if "sixty days" in call.text
        else drafting(call)
    )
    disputes, _ = review(DISPUTES, PAYMENT).points
    assert (disputes.outcome, disputes.merged_with) == ("changed", ("payment",))


@pytest.mark.parametrize(
    ("new", "words"),
    [
        ("within ten days, with interest at 2%", "within sixty days, with interest at 2% after"),
        ("within ten days, with simple interest at 9%", "sixty days, with simple interest at 9%"),
        ("within sixty days, with interest at 9%", "within sixty days, with interest at 9% after"),
    ],
)
def test_edits_that_only_name_the_same_words_or_agree_need_no_model_to_merge(new, words):
    document, old = Document(docx(*DEAL)), "within ten days, with interest at 9%"
    answers = {
        "payment": [scripted_engine.swap(document, old, old.replace("ten", "sixty"))],
        "disputes": [scripted_engine.swap(document, old, new)],
    }
    book = scripted_engine.playbook(PAYMENT, DISPUTES)
    result = scripted_engine.run(document, scripted_engine.ScriptedEngine(answers), book)
    assert [point.outcome for point in result.points] == ["changed"] * 2
    assert words in texts(result)[1]


def surviving(call, words="1, 2 and 5"):
    fix = change(call, "1 and 2", words, comment="The new clause should survive too.")
    return loose_end("indemnity", call.quote("Clauses 1 and 2"), fix)


def test_a_fix_lands_with_the_point_that_caused_it_and_goes_with_it(model, review):
    model.script["verify"] = surviving
    result = review(PAYMENT, INDEMNITY)
    assert texts(result)[4:6] == ["4. Clauses 1, 2 and 5 survive termination.", COVER]
    assert [call.task for call in model.calls] == ["assess", "assess", "screen", "verify"]
    assert "ten days" not in str(model.asked("verify")[0].paragraphs)
    assert texts(settle(result, [Decision("indemnity", "leave", "Ana")]))[4:] == list(DEAL[4:])


def test_a_fix_may_reword_our_own_new_clause_and_add_another_after_it(model, review):
    def answer(call):
        quote = call.quote("patent claims")
        after = edit("insert_after", quote["paragraph"], new_text="6. Clause 2 does not limit it.")
        return loose_end("indemnity", quote, change(call, "patent", "all patent"), after)

    model.script["verify"] = answer
    assert texts(review(INDEMNITY))[5:7] == [
        COVER.replace("patent", "all patent"),
        "6. Clause 2 does not limit it.",
    ]


def test_a_new_clause_that_cites_itself_keeps_its_own_number(model, review):
    def answer(call):
        quote = call.quote("6. The Supplier")
        words = "claims. This clause 6 survives."
        fix = edit("replace", quote["paragraph"], old_text="claims.", new_text=words)
        return loose_end("again", quote, fix)

    model.script["assess"] = lambda call: assessment(
        "missing",
        edits=[
            edit(
                "insert_after",
                call.quote("survive")["paragraph"],
                new_text=COVER.replace("patent", call.point),
            )
        ],
    )
    model.script["verify"] = answer
    result = review(INDEMNITY, INDEMNITY | {"id": "again"})
    assert texts(result)[6].endswith("This clause 6 survives.")
    alone = texts(settle(result, [Decision("indemnity", "leave", "Ana")]))[5]
    assert alone == f"{COVER.replace('patent', 'again')} This clause 5 survives."


@pytest.mark.parametrize("bad", ["1, 2 and 5}", "1, 2 and 9", "1, 2 and, per our playbook, 5"])
def test_a_fix_passes_the_same_checks_and_is_asked_for_once_more(model, review, bad):
    model.script["verify"] = [lambda call: surviving(call, bad), surviving]
    assert "1, 2 and 5 survive" in texts(review(INDEMNITY))[4]
    model.script["verify"] = lambda call: surviving(call, bad)
    result = review(INDEMNITY)
    assert texts(result)[4:6] == [DEAL[4], COVER]
    assert sum("A clause was left behind." in notice for notice in result.notices) == 1
    assert [call.is_repair for call in model.asked("verify")] == [False, True] * 2


@pytest.mark.parametrize(("words", "outcome"), [("£500", "for_person"), ("£900", "changed")])
def test_only_a_grounded_conflict_holds_a_change_back(model, review, words, outcome):
    model.script["verify"] = lambda call: loose_end(
        "indemnity", call.quote("£500") | {"text": words}, kind="conflict"
    )
    assert review(INDEMNITY).points[0].outcome == outcome


def test_a_redline_that_could_not_be_read_whole_says_so(model, review):
    model.script["verify"] = [HttpError(400)]
    assert any("not read together" in notice for notice in review(PAYMENT).notices)


def test_nothing_is_reported_in_a_clause_that_we_struck(model, review):
    def screening(call):
        hire, cap, pay = map(call.quote, ("shall not hire", "limited to £500", "each invoice"))
        pair = {"kind": "right_removed", "first": cap}
        return {
            "risky": [{"quote": q, "why": q["text"]} for q in (hire, cap)],
            "conflicts": [pair | {"second": q, "statement": q["text"]} for q in (hire, pay)],
        }

    model.script["screen"] = screening
    model.script["assess"] = lambda call: swap(call, DEAL[3][3:], "Not used.")
    result = review(DISPUTES)
    assert [each.statement for each in result.risky_clauses] == ["limited to £500"]
    assert [each.statement for each in result.conflicts] == ["each invoice"]


def test_every_edited_clause_has_a_comment_and_only_one(model, review):
    def answer(call):
        more = [change(call, "9%", "2%"), change(call, "£500", "£900")]
        more.append(change(call, "not hire", "not poach", comment="Narrower."))
        first = drafting(call)
        return first | {"edits": [*first["edits"], *more]}

    model.script["assess"] = answer
    said = [each.comment for each in review(PAYMENT).points[0].edits]
    assert said == ["Our cycle is monthly.", "", "Our cycle is monthly.", "Narrower."]


def test_a_term_that_the_contract_does_not_define_is_not_offered(model):
    contract = (*DEAL, "Schedule of Fees", "The Support Fees and the Services are as quoted.")
    point = PAYMENT | {"wording": "{customer} pays {fees} monthly."}
    reviewed(model.settings(), [point], contract, party="Customer")
    (call,) = model.asked("assess")
    assert call.block("point")[0]["wording"] == "The Customer pays {fees} monthly."
    assert '"the Fees"' not in call.text


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 30), st.integers(0, 5), st.text("XYZ", max_size=4))))
def test_rewordings_of_reworded_text_always_add_up(steps):
    original = expected = "abcdefghijklmnopqrstuvwxyz"
    standing = []
    for start, length, text in steps:
        start = min(start, len(expected))
        end = min(start + length, len(expected))
        standing = with_further(original, standing, Rewording(start, end, text, ("point",)))
        expected = expected[:start] + text + expected[end:]
        assert reworded(original, standing) == expected
