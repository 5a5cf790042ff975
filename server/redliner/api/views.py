"""Stored things, in the shapes that go over HTTP."""

from collections import defaultdict
from dataclasses import replace

from docx_ops import Edit
from redliner.api import schemas
from redliner.outcomes import ITEM_LISTS, Item
from redliner.playbook import Point
from redliner.playbook.advice import cautions, is_held, offline_check
from redliner.report.layout import is_only_a_heading, relabelled
from redliner.report.redlines import MarkedParagraph, marked, marked_contract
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
    edits = _edits_by_item(review)
    return schemas.ReviewView(
        version=review.version,
        report=review.settled,
        cards={item.id: _card(review, item, edits[item.id]) for item in review.settled.items()},
        plan=[_planned(review, planned) for planned in review.plan],
        withdrawn=[_planned(review, planned) for planned in review.withdrawn()],
    )


def view_changes(review: FinishedReview, since: int) -> schemas.ViewChanges:
    then, withdrawn = review.at(since), review.withdrawn()
    before, now = _card_sources(then), _card_sources(review)
    changed = {key for key, sources in now.items() if before.get(key) != sources}
    lists = {
        name: tuple(item for item in getattr(review.settled, name) if item.id in changed)
        for name in ITEM_LISTS
    }
    report, edits = replace(review.settled, **lists), _edits_by_item(review)  # type: ignore[arg-type]
    known = {planned.key for planned in (*then.plan, *then.withdrawn())}
    return schemas.ViewChanges(
        version=review.version,
        report=report,
        cards={item.id: _card(review, item, edits[item.id]) for item in report.items()},
        plan=[planned.key for planned in review.plan],
        withdrawn=[planned.key for planned in withdrawn],
        edits=[_planned(review, p) for p in (*review.plan, *withdrawn) if p.key not in known],
        marked=_marked_anew(review, set(then.edits) ^ set(review.edits)),
    )


def contract_view(review: FinishedReview) -> schemas.ContractView:
    contract = review.contract
    shown = marked_contract(review.document, review.edits)
    renumbers = any(map(_renumbers, review.edits))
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


def _edits_by_item(review: FinishedReview) -> defaultdict[str, list[Edit]]:
    """As planned, since new clauses are numbered in turn."""
    edits = defaultdict(list)
    for planned in review.plan:
        edits[planned.item].append(planned.placement.edit)
    return edits


def _card_sources(review: FinishedReview) -> dict[str, object]:
    """By item id, all that its card is made from."""
    edits, warnings, taken_back = _edits_by_item(review), review.warnings, review.taken_back
    return {
        item.id: (item, edits[item.id], warnings.get(item.id), taken_back.get(item.id))
        for item in review.settled.items()
    }


def _marked_anew(review: FinishedReview, changed: set[Edit]) -> list[MarkedParagraph] | None:
    if any(map(_renumbers, changed)):
        return None
    homes = {edit.paragraph for edit in changed}
    edits = [e for e in review.edits if e.paragraph in homes and e.op != "insert_after"]
    shown = marked_contract(review.document, edits) if homes else []
    return [each for each in shown if each.paragraph in homes]


def _renumbers(edit: Edit) -> bool:
    return edit.op in ("insert_after", "delete_paragraph")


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
    comments = review.document.comments if edit.reply_to else ()
    answered = next((comment for comment in comments if comment.id == edit.reply_to), None)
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
