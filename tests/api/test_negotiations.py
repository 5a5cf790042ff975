"""Negotiations that leave the straight path."""

import pytest

from docx_ops import Document, Edit
from tests.api.negotiating import (
    INDEMNITY,
    INDEPENDENT,
    THEM,
    US,
    Round,
    accepted,
    changed,
    commented,
    home_of,
    marked,
    text_of,
)
from tests.drafts import docx
from tests.servers import NDA

COLLEAGUE = "Bo Lindqvist"
NOTE, ASIDE = "[client is desperate to sign]", "the client would settle for 12 months"


@pytest.fixture
def first(client):
    return Round(client)


@pytest.fixture
def annotated():
    data = changed(NDA, "five (5)", "four (4)", COLLEAGUE)
    data = changed(data, "Notices", f"Notices {NOTE}", None)
    data = changed(data, "ten (10)", "thirty (30)", COLLEAGUE)
    return commented(data, "four (4)", ASIDE, COLLEAGUE)


def test_a_colleagues_marks_are_shown_before_the_download_and_can_be_left_out(client, annotated):
    first = Round(client, annotated, ours=[COLLEAGUE])
    assert (first.report["their_changes"], first.report["their_comments"]) == ([], [])
    assert all(comment.parent is None for comment in Document(first.send()).comments)

    link = first.link()
    for words in (NOTE, ASIDE, "thirty (30)"):
        assert sum(words in each["warning"] for each in link["removable"]) == 1
    assert link["warnings"] == [each["warning"] for each in link["removable"]]
    keys = [each["key"] for each in link["removable"]]
    assert first.link(leave_out=keys)["warnings"] == []
    sent = Document(first.send(leave_out=keys))
    assert {mark.author for mark in (*sent.revisions, *sent.comments)} == {US}
    assert text_of(sent.reject()) == text_of(NDA)
    assert "continue for two (2) years from" in text_of(sent.data)


def test_an_unknown_author_is_warned_of_and_their_private_thread_is_not_joined(client, annotated):
    first = Round(client, annotated)
    assert first.preview(annotated)["authors"] == [COLLEAGUE]
    assert f"Assumed to be on the other side: {COLLEAGUE}." in first.report["notices"]
    warnings = " ".join(first.link()["warnings"])
    assert all(words in warnings for words in (NOTE, ASIDE, "thirty (30)"))
    assert all(comment.parent is None for comment in Document(first.send()).comments)


def test_a_note_in_a_clause_that_we_strike_is_taken_out_and_not_just_struck(client):
    first = Round(client, changed(NDA, "burden", f"burden {NOTE}", None))
    first.decide("indemnity", "wording", Edit("delete_paragraph", home_of(NDA, "burden").id))
    sent = Document(first.send(leave_out=[first.link()["removable"][0]["key"]]))
    assert "burden" not in text_of(sent.data)
    assert text_of(sent.reject()) == text_of(NDA)


def test_a_decision_after_the_download_does_not_alter_what_was_sent(first):
    sent = first.strike_the_indemnity().send()
    first.decide("term", "fallback", fallback=1)
    first.decide("independent", "wording", Edit("insert_after", "p15", new_text=INDEPENDENT))
    second = first.answered(changed(sent, "ten (10)", "five (5)"))
    assert [(c["author"], c["inserted"]) for c in second.report["their_changes"]] == [
        (THEM, "five (5)")
    ]
    assert second.report["hidden_changes"] == []
    assert second.history("term") == ["Asked for two (2) years; they let it stand."]
    assert (second.point("independent")["outcome"], second.history("independent")) == (
        "for_person",
        [],
    )


def test_a_reply_is_compared_with_the_download_that_it_answers(first):
    earlier = first.send()
    later = first.decide("term", "fallback", fallback=1).send()
    for sent, figure, fallback in ((earlier, "two (2)", None), (later, "three (3)", 1)):
        reply = changed(accepted(sent), "ten (10)", "five (5)")
        second = Round(first.client, reply, playbook=first.playbook, previous=first.id)
        [turn] = second.point("term")["history"]
        assert (figure in turn["asked"], turn["fallback"]) == (True, fallback)
        assert second.report["hidden_changes"] == []


def test_a_point_answered_with_a_comment_stays_open_with_their_reply(first):
    remark = Edit("comment", home_of(NDA, "five (5)").id, comment="Why so long?")
    sent = first.decide("term", "wording", remark).send()
    [ours] = [comment for comment in Document(sent).comments if comment.text == "Why so long?"]
    second = first.answered(commented(sent, "five (5)", "We insist.", reply_to=ours.id))
    assert second.point("term")["outcome"] == "for_person"
    assert "“We insist.”" in second.point("term")["reason"]
    assert second.history("term") == ["Commented “Why so long?”; they replied “We insist.”"]


def test_history_ends_with_their_wording_when_they_go_back_on_what_they_accepted(first):
    second = first.answered(accepted(first.send()))
    assert second.point("law")["outcome"] == "no_change"
    third = second.answered(
        changed(second.send(), "the State of Delaware", "Singapore", within="governed by")
    )
    assert third.point("law")["outcome"] == "for_person"
    won, lost = third.history("law")
    assert won == "Asked for “the State of Delaware”; they let it stand."
    assert (lost.startswith("They "), lost.endswith(" to “Singapore”.")) == (True, True)
    assert [turn["number"] for turn in third.point("law")["history"]] == [1, 2]


@pytest.mark.parametrize(("author", "kind"), [(None, "hidden_changes"), (THEM, "their_changes")])
def test_putting_back_a_strike_that_they_refused_settles_the_point(first, author, kind):
    sent = accepted(first.strike_the_indemnity().send())
    second = first.answered(
        changed(sent, "threatened breach.", f"threatened breach.{INDEMNITY}", author)
    )
    [change] = second.report[kind]
    assert (change["point"], second.point("indemnity")["outcome"]) == ("indemnity", "for_person")

    sent = second.decide(change["id"], "proposal").send()
    assert second.point("indemnity")["outcome"] == "changed"
    assert "indemnify" not in text_of(sent)
    third = second.answered(accepted(sent))
    assert third.point("indemnity")["outcome"] == "no_change"
    refused, again = third.history("indemnity")
    assert "; they put back “The Recipient shall indemnify" in refused
    assert refused.endswith("without tracking it.") == (author is None)
    assert again.endswith("again; they let it stand.")


@pytest.mark.parametrize(("author", "kind"), [(None, "hidden_changes"), (THEM, "their_changes")])
def test_a_change_that_was_left_undecided_comes_back(first, author, kind):
    second = first.answered(changed(accepted(first.send()), "ten (10)", "two (2)", author))
    warned = [warning for warning in second.link()["warnings"] if "did not track" in warning]
    assert ["two (2) days" in warning for warning in warned] == [True] * (author is None)

    third = second.answered(commented(accepted(second.send()), "Notices", "Thanks."))
    [change] = third.report[kind]
    assert change["outcome"] == "for_person"
    assert third.client.get(f"{third.path}/files/clean").status_code == 409
    assert "ten (10) days" in text_of(third.decide(change["id"], "proposal").send("clean"))


def test_our_own_copy_goes_on_with_its_review_and_a_reply_of_comments_does_not(first):
    sent = first.send()
    for copy in (NDA, sent, changed(sent, "Notices", "Letters", US)):
        assert first.preview(copy)["same"]["id"] == first.id
    second = first.answered(commented(sent, "Notices", "By email too?"))
    assert [comment["text"] for comment in second.report["their_comments"]] == ["By email too?"]


def test_a_copy_that_differs_only_in_untracked_words_is_not_taken_for_ours(first):
    preview = first.preview(changed(first.send(), "ten (10)", "two (2)", None))
    assert (preview["same"], preview["previous"]["id"], preview["may_be_same"]) == (
        None,
        first.id,
        True,
    )


def another_deal():
    data = NDA
    while "Halvorsen Marine Robotics Pte. Ltd." in text_of(data):
        data = changed(data, "Halvorsen Marine Robotics Pte. Ltd.", "Okuda Optics Limited", None)
    return data


@pytest.mark.parametrize(
    ("data", "why"),
    [(another_deal(), "Okuda Optics Limited"), (docx("A lease of a shop."), "hardly any wording")],
    ids=["same template", "another contract"],
)
def test_another_deal_is_a_first_round_and_is_refused_as_a_later_one(first, data, why):
    first.send()
    preview = first.preview(data)
    assert (preview["previous"], preview["same"]) == (None, None)
    reply = first.client.post("/api/reviews", files={"file": data}, data={"previous": first.id})
    assert (reply.status_code, why in reply.json()["detail"]) == (422, True)


def test_a_party_swapped_in_our_own_redline_is_a_hidden_change(first):
    data = first.send()
    while "Halvorsen Marine Robotics Pte. Ltd." in text_of(data):
        data = changed(data, "Halvorsen Marine Robotics Pte. Ltd.", "Okuda Optics Limited", None)
    hidden = first.answered(data).report["hidden_changes"]
    assert ["Okuda" in change["after"] for change in hidden] == [True, True]


def test_a_figure_that_two_of_their_authors_changed_in_turn_is_put_back_whole(first):
    reply = changed(
        changed(first.send(), "ten (10)", "twenty (20)"), "twenty (20)", "sixty (60)", "Kim"
    )
    second = first.answered(reply)
    [change] = second.report["their_changes"]
    assert change["author"] == f"{THEM} and Kim"
    assert "Within ten (10) days of" in text_of(second.decide(change["id"], "proposal").send())


def test_a_new_item_that_they_strike_is_one_card_that_restores_it_in_its_place(first):
    item = Edit("insert_after", home_of(NDA, "is lawfully received").id, new_text=INDEPENDENT)
    sent = first.decide("independent", "wording", item).send()
    second = first.answered(marked(sent, Edit("delete_paragraph", home_of(sent, INDEPENDENT).id)))
    assert [change["point"] for change in second.report["their_changes"]] == ["independent"]
    assert second.history("independent") == [f"Added “{INDEPENDENT}”; they struck the clause."]
    restored = second.decide("independent", "proposal").send()
    assert text_of(restored) == text_of(sent)
    assert home_of(restored, INDEPENDENT).label == "(d)"
