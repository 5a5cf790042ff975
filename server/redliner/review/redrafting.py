"""One card's change, drafted afresh to an instruction. Nothing lands until a person applies it."""

from dataclasses import replace

from docx_ops import Edit
from redliner.engines.protocol import Focus
from redliner.errors import RedlinerError
from redliner.outcomes import (
    Conflict,
    HiddenChange,
    Item,
    PointResult,
    Review,
    RiskyClause,
    TheirChange,
    TheirComment,
    settled_through,
)
from redliner.review.case import Case
from redliner.review.coherence import commented
from redliner.review.decide import decide
from redliner.review.instructions import as_request, request_point, with_more
from redliner.review.reading import with_playbook


async def redraft(case: Case, review: Review, item_id: str, instruction: str) -> tuple[Edit, ...]:
    """Edits of the original, to take the place of the item's. With none, it raises the reason."""
    items = {item.id: item for item in review.items()}
    if item_id not in items:
        raise RedlinerError(f"This review has no item “{item_id}”.")
    item = items[settled_through(items[item_id])]
    subject = item.title if isinstance(item, PointResult) else ""
    point = request_point(instruction, case.engine, items, subject)
    if own := next((each for each in case.playbook.points if each.id == item.id), None):
        secrets = {"fallbacks", "walk_away", "approver", "rationale", "internal"}
        point = point.model_copy(update={name: getattr(own, name) for name in secrets})
    case = with_playbook(case, with_more(case.playbook, [point]))
    result = as_request(case, point, await decide(case, point, _focus(item, review)))
    edits = result.edits or result.proposal
    if not edits:
        raise RedlinerError(f"Nothing was drafted. {result.reason}")
    return commented(case.contract, replace(result, edits=edits)).edits


def _focus(item: Item, review: Review) -> Focus:
    shared = (isinstance(item, PointResult) and item.merged_with) or ()
    draft = item.proposal if shared else item.edits or item.proposal
    aim, places = _subject(item)
    paragraphs = tuple(dict.fromkeys(filter(None, (*places, *(e.paragraph for e in draft)))))
    others = tuple(
        edit
        for other in review.items()
        if other.id not in (item.id, *shared)
        for edit in other.edits
        if edit.paragraph in paragraphs and edit.op != "comment"
    )
    return Focus(paragraphs, aim, draft, others)


def _subject(item: Item) -> tuple[str, list[str | None]]:
    """What a card is about, and where. The words of a fallback stay out of it."""
    match item:
        case PointResult():
            return f"{item.title}. {item.position}", [quote.paragraph for quote in item.quotes]
        case Conflict() | RiskyClause():
            return item.statement, [quote.paragraph for quote in item.quotes]
        case TheirChange():
            return f"They struck “{item.deleted}” and added “{item.inserted}”.", [item.paragraph]
        case HiddenChange():
            return f"They changed “{item.before or ''}” to “{item.after or ''}”.", [item.paragraph]
        case TheirComment():
            return f"They commented: “{item.text}”", [item.paragraph]
    raise RedlinerError("This item cannot be redrafted.")
