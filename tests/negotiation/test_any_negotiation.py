"""Negotiations of random acts on both sides, against a truth that the test keeps for itself."""

import random
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from itertools import count

import pytest
import regex as re

from docx_ops import Document, Edit
from redliner.report import WithheldError, report_json
from redliner.review.decisions import Choice
from redliner.service.database import open_database
from redliner.service.finished import FinishedReview, decide
from redliner.service.reviews import Progress, ReviewRequest, Reviews, SentDraft
from redliner.settings import Settings
from tests.negotiation.figures import (
    CONTRACT,
    OTHERS,
    PLAYBOOK,
    POINTS,
    TERMS,
    FigureEngine,
    is_met,
)
from tests.scripted_engine import run

US, THEM = "Ada", ("Sam", "Kim")


@dataclass
class Truth:
    """What has really happened on one term. `stance` is what we did with it in this round."""

    limit: int | None
    is_open: bool
    stance: str = ""
    objected_to: object = "nothing yet"
    history: list = field(default_factory=list)
    waiting: tuple | None = None


class Negotiation:
    def __init__(self, seed, reviews):
        self.chance, self.reviews = random.Random(seed), reviews
        self.figures, self.hours = count(100), count()
        self.truth = {
            name: Truth(term.limit, is_open=name in POINTS) for name, term in TERMS.items()
        }
        self.id, self.listed = None, {}
        self.review(CONTRACT)

    @property
    def finished(self):
        return FinishedReview.load(self.reviews, US, self.id)

    def review(self, document):
        last = self.finished.answered_by(document) if self.id else None
        before = last and {"previous": last.sent, "earlier": last.review, "received": last.received}
        result = run(document, FigureEngine(), PLAYBOOK, author=US, **before or {})
        request = ReviewRequest(
            name="deal.docx", playbook="", party=None, author=US, deal_note="", previous=self.id
        )
        files = {"upload": document.data, "playbook": PLAYBOOK.model_dump_json().encode()}
        with self.reviews.database.begin() as connection:
            self.id = self.reviews.add(connection, US, request, files)
        self.reviews.finish(self.reviews.start(self.id), report_json(result), Progress())
        self.received, self.report = document, result

    def decide(self, item, action, fallback=None, edits=()):
        choice = Choice(item, action, fallback, tuple(edits))
        assert decide(self.reviews, US, self.id, choice, US).blocks == ()

    def play(self, number):
        for point in self.report.points:
            self.we_answer(point)
        for change in (*self.report.their_changes, *self.report.hidden_changes):
            if not change.point and change.outcome == "for_person":
                self.we_answer_a_change(change)
        sent = self.send()
        self.we_think_again()
        returned, acts, replies = self.they_answer(sent)
        received = self.received
        self.review(returned)
        for point in self.report.points:
            values = (POINTS[point.id].value(d.paragraphs) for d in (received, sent, returned))
            self.note(point.id, number, *values, acts.get(point.id), point.id in replies)
            self.check_point(point)
        self.check_changes(acts, returned)
        assert {c.text for c in self.report.their_comments} >= set(replies.values())
        assert {c.author for c in self.report.their_comments} <= set(THEM)

    def we_answer(self, point):
        truth, term, paragraphs = self.truth[point.id], POINTS[point.id], self.received.paragraphs
        acts = ["nothing", "nothing", "leave", "comment", *["proposal"] * 2 * bool(point.proposal)]
        if point.fallbacks and term.value(paragraphs) != term.fallback:
            acts.append("fallback")
        act = self.chance.choice(acts) if truth.is_open else "nothing"
        home = term.find(paragraphs)[0]
        if act == "comment" and home:
            remark = Edit("comment", home.id, comment=f"Why, at hour {next(self.hours)}?")
            self.decide(point.id, "wording", edits=[remark])
        elif act == "fallback":
            self.decide(point.id, act, 1, [term.edit(paragraphs, term.fallback)])
            truth.limit = term.fallback
        elif act in ("leave", "proposal"):
            self.decide(point.id, act)
        else:
            act = "proposal" if point.edits else "undecided" if truth.is_open else "closed"
        truth.stance = act

    def we_answer_a_change(self, change):
        name = subject_of(change, self.received)
        act = self.chance.choice(["leave", "proposal", None]) if name in OTHERS else "leave"
        if act:
            self.decide(change.id, act)
        if act == "proposal":
            assert (
                OTHERS[name].value(self.finished.redline.paragraphs) == self.truth[name].waiting[1]
            )
        if act and name in OTHERS:
            self.truth[name].waiting = None

    def send(self):
        self.kind = self.chance.choice(["with-changes", "with-changes", "clean"])
        try:
            attachment, made = self.finished.attachment(self.kind)
        except WithheldError:
            self.kind = "with-changes"
            attachment, made = self.finished.attachment(self.kind)
        waiting = [truth.waiting[0] for truth in self.truth.values() if truth.waiting]
        assert not (waiting and self.kind == "clean")
        assert sum("did not track" in warning for warning in made.warnings) >= waiting.count(None)
        self.reviews.keep_draft(self.id, SentDraft(attachment.data, attachment.decisions))
        self.sent = Document(attachment.data)
        return self.sent

    def we_think_again(self):
        """A decision after the download reaches nobody, but a person can still close a point."""
        name = self.chance.choice(list(POINTS))
        truth, term, paragraphs = self.truth[name], POINTS[name], self.received.paragraphs
        had_no_edits = truth.stance in ("undecided", "closed", "leave")
        act = self.chance.choice(["leave", "wording", None, None])
        if act == "leave" and truth.stance != "closed":
            self.decide(name, act)
            truth.stance = "leave" if had_no_edits else truth.stance
        elif (
            act == "wording" and term.limit and truth.stance not in ("undecided", "closed", "leave")
        ):
            self.decide(name, act, edits=[term.edit(paragraphs, next(self.figures))])

    def they_answer(self, sent):
        """Their draft, who changed each term (None if untracked), and their comments."""
        acts, replies, draft = {}, {}, sent
        if not self.received.revisions and self.kind != "clean" and self.chance.random() < 0.1:
            draft = Document(sent.reject())
            changed = (
                n for n, t in TERMS.items() if t.value(draft.paragraphs) != t.value(sent.paragraphs)
            )
            return draft, dict.fromkeys(changed, (None,)), {}
        if self.chance.random() < 0.4:
            draft = Document(sent.accept())
        for name, term in TERMS.items():
            now, author = term.value(draft.paragraphs), self.chance.choice([*THEM, None])
            values = [term.value(self.received.paragraphs), next(self.figures)]
            values += ([term.limit - 1] if term.limit else []) + [None] * bool(term.follows)
            value = self.chance.choice(values)
            is_free = not self.truth[name].waiting or (author and self.truth[name].waiting[0])
            if value != now and is_free and self.chance.random() < 0.45:
                draft = self.marked(draft, term.edit(draft.paragraphs, value), author)
                acts[name] = (author,)
        for name in self.chance.sample(["audit", "escrow"], self.chance.choice([0, 0, 1])):
            if home := POINTS[name].find(draft.paragraphs)[0]:
                replies[name] = f"We insist, at hour {next(self.hours)}."
                remark = Edit("comment", home.id, comment=replies[name])
                draft = self.marked(draft, remark, self.chance.choice(THEM))
        return draft, acts, replies

    def marked(self, draft, edit, author):
        date = datetime(2020, 1, 1, tzinfo=UTC) + timedelta(hours=next(self.hours))
        marked = Document(draft.redline([edit], author=author or "Nobody", date=date))
        return marked if author else Document(marked.accept("Nobody"))

    def note(self, name, number, received, sent, returned, act, replied):
        truth = self.truth[name]
        asked, moved = received != sent, sent != returned
        assert asked == (truth.stance in ("proposal", "fallback"))
        commented = truth.stance == "comment" and self.kind == "with-changes"
        truth.objected_to = received if asked else truth.objected_to
        if moved:
            is_fine = is_met(name, returned, truth.limit) and returned != truth.objected_to
            truth.is_open = not is_fine
        else:
            truth.is_open = truth.stance in ("undecided", "comment")
        we_spoke = asked or commented or truth.stance == "leave"
        if we_spoke or ((moved or replied) and (truth.history or truth.is_open)):
            hid = act == (None,)
            truth.history.append((number, received, sent, returned, commented, replied, hid))

    def check_point(self, point):
        truth = self.truth[point.id]
        assert (point.outcome != "no_change") == truth.is_open, point
        assert [turn.number for turn in point.history] == [turn[0] for turn in truth.history]
        for turn, (_, received, sent, returned, commented, replied, hid) in zip(
            point.history, truth.history, strict=True
        ):
            assert [figures(text) for text in (turn.received, turn.sent, turn.returned)] == [
                [value] if value else [] for value in (received, sent, returned)
            ]
            answer = turn.answered.lower().partition("replied")[0]
            assert turn.asked.startswith("Commented") == commented
            assert ("let it stand" in answer) == (received != sent == returned)
            assert ("We insist" in turn.answered) == replied
            assert ("without tracking" in answer) == hid
            if received != sent:
                assert figures(turn.asked) == ([] if "the clause" in turn.asked else [sent])
                assert turn.asked.startswith("Struck the clause") == (sent is None)
                assert not (received and turn.asked.startswith(("Added", "Put the clause back")))
            if sent != returned:
                assert figures(answer)[-1] == returned if returned else "struck" in answer

    def check_changes(self, acts, returned):
        """Each change of theirs is listed once, under its real author, and nothing else is."""
        for name in OTHERS:
            truth = self.truth[name]
            if name in acts:
                was = (
                    truth.waiting[1] if truth.waiting else OTHERS[name].value(self.sent.paragraphs)
                )
                truth.waiting = (*acts[name], was)
        expected = {name: author for name, (author,) in acts.items()}
        expected |= {
            name: self.truth[name].waiting[0] for name in OTHERS if self.truth[name].waiting
        }
        for name in POINTS:
            truth = self.truth[name]
            if name not in acts and truth.is_open and name in self.listed:
                expected[name] = self.listed[name]
        changes = (*self.report.their_changes, *self.report.hidden_changes)
        found = [(subject_of(c, returned), getattr(c, "author", None)) for c in changes]
        assert sorted(found, key=str) == sorted(expected.items(), key=str)
        self.listed = {name: expected[name] for name in expected if self.truth[name].is_open}


def figures(text):
    return [int(figure) for figure in re.findall(r"\d+", text)]


def subject_of(change, document):
    """The term that a change of theirs is about."""
    if change.point:
        return change.point
    new, old = (
        (change.inserted, change.deleted)
        if hasattr(change, "author")
        else (change.after, change.before)
    )
    for name, term in TERMS.items():
        home, match = term.find(document.paragraphs)
        is_here = (
            home
            and home.id == change.paragraph
            and match[1] in set(map(str, set(figures(new or "")) - set(figures(old or ""))))
        )
        if is_here or (not new and term.sentence[:15] in old):
            return name
    raise AssertionError(change)


@pytest.fixture(scope="module")
def reviews(tmp_path_factory):
    database = open_database(
        Settings(database_url=f"sqlite:///{tmp_path_factory.mktemp('deals')}/db")
    )
    yield Reviews(database)
    database.dispose()


@pytest.mark.parametrize("seed", range(10))
def test_no_history_author_or_open_point_differs_from_what_happened(seed, reviews):
    negotiation = Negotiation(seed, reviews)
    for number in range(1, 5):
        negotiation.play(number)
