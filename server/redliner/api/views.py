"""Stored things, in the shapes that go over HTTP."""

from collections import defaultdict

from docx_ops import Edit
from redliner.api import schemas
from redliner.outcomes import Item
from redliner.playbook import Point
from redliner.playbook.advice import cautions, is_held, offline_check
from redliner.report.layout import is_only_a_heading, relabelled
from redliner.report.redlines import marked, marked_contract
from redliner.review.plan import PlannedEdit
from redliner.service.finished import FinishedReview
from redliner.service.playbooks import StoredPlaybook
from redliner.service.reviews import StoredReview


def review_summary(review: StoredReview) -> schemas.ReviewSummary:
    return schemas.ReviewSummary(
        id=review.id,
        name=review.request.name,
        documents=list(review.request.documents),
        status=review.status,
        created=review.created,
        playbook=review.request.playbook,
        party=review.request.party,
        previous=review.request.previous,
        progress=review.progress,
        error=review.error,
    )


def review_view(review: FinishedReview) -> schemas.ReviewView:
    # As planned, since new clauses are numbered in turn.
    edits = defaultdict(list)
    for planned in review.plan:
        edits[planned.item].append(planned.placement.edit)
    return schemas.ReviewView(
        report=review.settled,
        cards={item.id: _card(review, item, edits[item.id]) for item in review.settled.items()},
        plan=[_planned(review, planned) for planned in review.plan],
        withdrawn=[_planned(review, planned) for planned in review.withdrawn()],
    )


def contract_view(review: FinishedReview) -> schemas.ContractView:
    contract = review.contract
    shown = marked_contract(review.document, review.edits)
    renumbers = any(edit.op in ("insert_after", "delete_paragraph") for edit in review.edits)
    return schemas.ContractView(
        paragraphs=[
            schemas.UploadedParagraph(
                id=p.id,
                document=p.document,
                story=p.story,
                number=contract.number(p.id),
                text=p.text,
                label=p.label,
                is_heading=is_only_a_heading(p),
                cell=p.cell,
            )
            for p in review.document.paragraphs
        ],
        comments=[
            schemas.UploadedComment(paragraph=c.paragraph, text=c.text)
            for c in review.document.comments
        ],
        marked=relabelled(shown, review.redline) if renumbers else shown,
    )


def playbook_summary(entry: StoredPlaybook, user: str) -> schemas.PlaybookSummary:
    return schemas.PlaybookSummary(
        id=entry.id,
        name=entry.playbook.name,
        side=entry.playbook.side,
        points=len(entry.playbook.points),
        version=entry.version,
        owner=entry.owner,
        editable=entry.owner == user,
        shared=entry.shared,
    )


def playbook_detail(entry: StoredPlaybook, user: str) -> schemas.PlaybookDetail:
    summary = dict(playbook_summary(entry, user))
    readings = {point.id: point_reading(point) for point in entry.playbook.points}
    return schemas.PlaybookDetail(
        **summary, playbook=entry.playbook, readings=readings, remarks=list(entry.remarks)
    )


def point_reading(point: Point) -> schemas.PointReading:
    return schemas.PointReading(
        test=offline_check(point), held=is_held(point), cautions=list(cautions(point))
    )


def _card(review: FinishedReview, item: Item, edits: list[Edit]) -> schemas.Card:
    return schemas.Card(
        edits=marked(review.document, review.contract, edits),
        proposal=marked(review.document, review.contract, item.proposal),
        fallbacks=[
            marked(review.document, review.contract, offer.edits) for offer in item.fallbacks
        ],
        warnings=list(review.warnings.get(item.id, ())),
        taken_back=_taken_back(review, item),
    )


def _taken_back(review: FinishedReview, item: Item) -> schemas.TakenBack | None:
    if (decision := review.taken_back.get(item.id)) is None:
        return None
    redline = marked(review.document, review.contract, decision.edits)
    return schemas.TakenBack(decision=decision, redline=redline)


def _planned(review: FinishedReview, planned: PlannedEdit) -> schemas.EditForWord:
    placement, edit = planned.placement, planned.placement.edit
    text = review.document.paragraph(edit.paragraph).text
    answered = next((c for c in review.document.comments if c.id == edit.reply_to), None)
    return schemas.EditForWord(
        key=planned.key,
        item=planned.item,
        edit=edit,
        start=placement.start,
        end=placement.end,
        splices=[
            schemas.WordChange(
                start=s.start, end=s.end, deleted=text[s.start : s.end], inserted=s.text
            )
            for s in placement.splices
        ],
        like=placement.like,
        thread=schemas.AnsweredComment(author=answered.author, text=answered.text)
        if answered
        else None,
    )
