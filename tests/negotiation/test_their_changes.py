import pytest

from docx_ops import Document, Edit
from redliner.contract import Quote
from redliner.engines.protocol import Assessment, Finding, SectionNotes
from redliner.report import WithheldError, download
from redliner.review.decisions import Choice, settle, weigh
from tests.drafts import docx
from tests.scripted_engine import ScriptedEngine, home_of, meets, playbook, run, swap, texts

CLAUSES = (
    "The Recipient shall keep the information secret for two years from disclosure.",
    "Notices go by post to the registered office.",
    "Each party bears its own costs.",
    "Nobody else may enforce this agreement.",
)
OURS = Document(docx(*CLAUSES))
FIRST = Document(docx(CLAUSES[0].replace("two", "five"), *CLAUSES[1:]))


def edited(document, old, new, author="Them", **more):
    edit = Edit("replace", home_of(document, old), old, new, **more)
    return Document(document.redline([edit], author=author))


def reviewed(document, answer, rank=None, **options):
    return run(document, ScriptedEngine({"term": [answer]}, rank), author="Us", **options)


def decide(document, review, *choice):
    return settle(review, [weigh(document, playbook(), review, Choice(*choice), "Ada").decision])


def send(document, review):
    return Document(download("with-changes", document, playbook(), review).data)


def test_a_change_within_the_playbook_is_left_standing():
    returned = edited(OURS, "two years", "one year")
    review = reviewed(returned, meets(returned, "one year"))
    [change] = review.their_changes
    assert (change.author, change.deleted, change.inserted) == ("Them", "two years", "one year")
    assert change.outcome == "no_change"
    assert "one year" in texts(download("clean", returned, playbook(), review).data)[0]


def test_a_counter_is_tracked_over_their_change_and_answers_their_comment():
    returned = edited(OURS, "two years", "ten years", comment="We need longer.")
    review = reviewed(returned, swap(returned, "ten years", "two years"))
    assert [(c.outcome, c.point) for c in review.their_changes] == [("changed", "term")]
    sent = send(returned, review)
    assert {revision.author for revision in sent.revisions} == {"Them", "Us"}
    assert texts(sent.reject("Us")) == texts(returned.data)
    theirs, reply = sent.comments
    assert (reply.author, reply.parent) == ("Us", theirs.id)


def test_a_change_that_meets_a_fallback_is_a_persons_call_and_holds_back_the_clean_copy():
    returned = edited(OURS, "two years", "three years")
    review = reviewed(returned, swap(returned, "three years", "two years"), rank=1)
    [change] = review.their_changes
    assert (change.outcome, change.fallbacks[0].approver) == ("for_person", "Chief Risk Officer")
    with pytest.raises(WithheldError, match="One change"):
        download("clean", returned, playbook(), review)
    accepted = decide(returned, review, change.id, "leave")
    assert "three years" in texts(download("clean", returned, playbook(), accepted).data)[0]


@pytest.mark.parametrize(
    ("old", "new"),
    [("shall", "may"), ("disclosure", "termination"), ("secret", "secret or pay $900,000")],
)
def test_a_point_that_is_met_vouches_only_for_the_value_that_it_tests(old, new):
    returned = edited(OURS, old, new)
    review = reviewed(returned, meets(returned, texts(returned.data)[0]))
    assert [change.outcome for change in review.their_changes] == ["for_person"]


@pytest.mark.parametrize(
    "edits",
    [
        [Edit("replace", OURS.paragraphs[1].id, " to the registered office", "")],
        [Edit("replace", OURS.paragraphs[1].id, "post to the", "email to any")],
        [Edit("delete_paragraph", p.id) for p in OURS.paragraphs[1:3]],
        [Edit("delete_paragraph", OURS.paragraphs[3].id)],
        [
            Edit("insert_after", OURS.paragraphs[1].id, new_text=t)
            for t in ("Audit", "We may audit.")
        ],
    ],
)
def test_a_change_under_no_point_is_one_item_and_can_be_countered_in_full(edits):
    returned = Document(OURS.redline(edits, author="Them"))
    review = reviewed(returned, meets(returned, "two years"))
    [change] = review.their_changes
    assert change.outcome == "for_person"
    assert (
        tuple(texts(send(returned, decide(returned, review, change.id, "proposal")).data))
        == CLAUSES
    )


def test_only_threads_where_they_spoke_last_are_listed():
    def commented(document, words, text, author, reply_to=None):
        edit = Edit("comment", home_of(document, words), comment=text, reply_to=reply_to)
        return Document(document.redline([edit], author=author))

    asked = commented(commented(OURS, "Notices", "Email too?", "Them"), "costs", "Why?", "Them")
    answered = commented(asked, "Notices", "No.", "Us", asked.comments[0].id)
    review = reviewed(answered, meets(answered, "two years"))
    assert [(c.author, c.text) for c in review.their_comments] == [("Them", "Why?")]


def test_three_rounds_keep_the_history_and_end_when_they_accept_our_fallback():
    first = reviewed(FIRST, swap(FIRST, "five years", "two years"))
    sent = send(FIRST, first)
    returned = edited(sent, "two years", "seven years")
    answer = swap(returned, "seven years", "two years")
    second = reviewed(returned, answer, previous=sent, earlier=first)
    [change] = second.their_changes
    assert (change.author, change.deleted, change.outcome) == ("Them", "two", "for_person")

    second = decide(returned, second, change.id, "fallback", 1)
    sent = send(returned, second)
    agreed = Document(sent.accept())
    answer = swap(agreed, "three years", "one year")
    [point] = reviewed(agreed, answer, previous=sent, earlier=second).points
    assert point.outcome == "no_change"
    assert [(r.fallback, r.chosen_by) for r in point.history] == [(None, None), (1, "Ada")]
    assert "seven years" in point.history[0].answered


@pytest.mark.parametrize(("figure", "outcome"), [("five", "no_change"), ("nine", "for_person")])
def test_a_conceded_point_is_not_raised_again_unless_they_move_it(figure, outcome):
    first = decide(FIRST, reviewed(FIRST, swap(FIRST, "five years", "two years")), "term", "leave")
    sent = send(FIRST, first)
    returned = sent if figure == "five" else edited(sent, "five", figure)
    answer = swap(returned, f"{figure} years", "two years")
    [point] = reviewed(returned, answer, previous=sent, earlier=first).points
    assert (point.outcome, point.history[0].conceded) == (outcome, True)


def test_a_clause_that_they_took_out_is_not_reported_as_won():
    both = Document(docx(FIRST.paragraphs[0].text, "Warranties last two years.", "The end."))
    first = reviewed(both, swap(both, "five years", "two years"))
    sent = send(both, first)
    strike = Edit("delete_paragraph", sent.paragraphs[0].id)
    returned = Document(sent.redline([strike], author="Them"))
    unsure = Assessment("missing", 0.5, False)
    [point] = reviewed(returned, unsure, previous=sent, earlier=first).points
    assert (point.outcome, point.history[0].answered) == ("for_person", "Struck the clause.")


def test_a_change_that_we_sent_back_undecided_is_still_undecided():
    returned = edited(OURS, "its own", "our")
    first = reviewed(returned, meets(returned, "two years"))
    sent = send(returned, first)
    second = reviewed(sent, meets(sent, "two years"), previous=sent, earlier=first)
    assert [(c.inserted, c.outcome) for c in second.their_changes] == [("our", "for_person")]


def test_a_new_revision_under_our_own_name_is_ours_but_is_pointed_out():
    returned = edited(OURS, "its own", "our", author="Us")
    review = reviewed(returned, meets(returned, "two years"), previous=OURS)
    assert review.their_changes == ()
    assert "Changes under the name Us were not in the draft that you sent" in review.notices[-1]
    assert "“our”" in download("clean", returned, playbook(), review).warnings[0]


def test_what_a_colleague_types_on_their_reply_is_not_put_in_their_mouth():
    first = reviewed(FIRST, swap(FIRST, "five years", "two years"))
    sent = send(FIRST, first)
    returned = edited(edited(sent, "two", "nine"), "nine", "six", author="Bo")
    answer = swap(returned, "six years", "two years")
    review = reviewed(returned, answer, previous=sent, earlier=first, ours=("bo",))
    assert review.points[0].history[0].summary == "Asked for two years; they offered nine years."
    assert [change.author for change in review.their_changes] == ["Them"]


def test_a_risky_clause_that_was_left_comes_back_only_if_they_change_it():
    class Wary(ScriptedEngine):
        async def read(self, matter, section):
            costs = next(p for p in matter.contract.paragraphs if "costs" in p.text)
            return SectionNotes((Finding(Quote(costs.id, costs.text), "We pay.", "", risky=True),))

    def risks(document, earlier=None):
        engine = Wary({"term": [meets(document, "two years")]})
        return run(document, engine, previous=earlier and OURS, earlier=earlier)

    second = risks(OURS, decide(OURS, risks(OURS), "risk-1", "leave"))
    for review in (second, risks(OURS, second)):
        assert [(r.outcome, r.decision.by) for r in review.risky_clauses] == [("no_change", "Ada")]
    worse = risks(edited(OURS, "its own", "all the"), second)
    assert [risk.outcome for risk in worse.risky_clauses] == ["for_person"]


def test_a_silent_reversal_is_put_back_with_one_click():
    sent = send(FIRST, reviewed(FIRST, swap(FIRST, "five years", "two years")))
    returned = Document(sent.reject())
    review = reviewed(returned, swap(returned, "five years", "two years"), previous=sent)
    [hidden] = review.hidden_changes
    assert (hidden.kind, review.points[0].outcome) == ("reversed", "for_person")
    assert (
        texts(send(returned, decide(returned, review, hidden.id, "proposal")).data)[0] == CLAUSES[0]
    )


def test_striking_what_they_added_does_not_claim_to_propose_wording():
    returned = edited(OURS, "own costs", "own costs and ours")
    [change] = reviewed(returned, meets(returned, "two years")).their_changes
    assert change.proposal[0].comment == "We cannot agree to this change."
