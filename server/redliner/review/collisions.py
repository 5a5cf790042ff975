"""Points are decided apart. This makes sure that their edits also hold together."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from docx_ops import Document, Edit
from redliner.checks import check_placement, check_references
from redliner.contract import Contract, Quote
from redliner.engines.protocol import Engine, EngineError, Finding, Matter, SectionNotes
from redliner.proofreading.conflicts import certain_clashes
from redliner.review.case import Case
from redliner.review.conclusions import for_person
from redliner.review.outcomes import Conflict, PointResult, by_priority
from redliner.review.reconcile import conflicts, reconcile
from redliner.settings import DEFAULT_AUTHOR


def keep_compatible(case: Case, results: Sequence[PointResult]) -> list[PointResult]:
    """Where two points' edits collide, the higher priority lands and a person gets the other."""
    standing: list[Edit] = []
    held = {}
    for result in by_priority(results):
        if not result.edits:
            continue
        faults = check_placement(case.document, result.edits, standing) or check_references(
            case.contract, case.document.place([*standing, *result.edits])
        )
        if faults:
            held[result.id] = for_person(result, faults[0].code, faults[0].message)
        else:
            standing += result.edits
    return [held.get(result.id, result) for result in results]


async def find_conflicts(
    matter: Matter, engine: Engine, notes: Sequence[SectionNotes]
) -> tuple[tuple[Conflict, ...], str]:
    """The conflicts; if the engine fails, those that code can decide, and a notice saying so."""
    try:
        return await reconcile(matter, engine, notes), ""
    except EngineError as error:
        notice = f"The clauses were only partly compared with each other. {error}"
        return conflicts(matter.contract, certain_clashes(matter.contract)), notice


async def hold_back_conflicts(
    case: Case, results: Sequence[PointResult], known: Sequence[Conflict]
) -> list[PointResult]:
    """Reconcile the contract as redlined. A point that creates a conflict goes to a person."""
    edits = [edit for result in results for edit in result.edits]
    if not any(edit.new_text for edit in edits):
        return list(results)
    redlined = Contract.of(Document(case.document.redline(edits, author=DEFAULT_AUTHOR)))
    origins = _origins(case.contract, redlined, edits)
    writers = _writers(redlined, origins, results)
    notes = _notes_as_redlined(case, redlined, origins, writers)
    before = {frozenset(quote.paragraph for quote in conflict.quotes) for conflict in known}
    held = {}
    after, _ = await find_conflicts(replace(case.matter, contract=redlined), case.engine, notes)
    for conflict in after:
        paragraphs = [quote.paragraph for quote in conflict.quotes]
        if frozenset(origins.get(paragraph, "") for paragraph in paragraphs) not in before:
            reason = f"This change would create a conflict. {conflict.statement}"
            for result in (r for paragraph in paragraphs for r in writers.get(paragraph, ())):
                held[result.id] = for_person(result, "NEEDS_REVIEW", reason)
    return [held.get(result.id, result) for result in results]


def _origins(original: Contract, redlined: Contract, edits: Sequence[Edit]) -> dict[str, str]:
    """The id that each paragraph of the redlined contract had before; none for a new one."""
    deleted = {edit.paragraph for edit in edits if edit.op == "delete_paragraph"}
    added: dict[str, int] = defaultdict(int)
    for edit in edits:
        added[edit.paragraph] += edit.op == "insert_after"
    slots = iter(paragraph.id for paragraph in redlined.paragraphs if paragraph.text)
    emptied = {
        edit.paragraph
        for edit in edits
        if not edit.new_text and edit.old_text == original.paragraph(edit.paragraph).text
    }
    origins = {}
    for paragraph in original.paragraphs:
        if paragraph.text and paragraph.id not in deleted | emptied:
            origins[next(slots, "")] = paragraph.id
        for _ in range(added.get(paragraph.id, 0)):
            next(slots, "")
    return origins


def _writers(
    redlined: Contract, origins: Mapping[str, str], results: Sequence[PointResult]
) -> dict[str, list[PointResult]]:
    """The points that wrote words in each paragraph of the redlined contract."""
    now = {before: after for after, before in origins.items()}
    new = [p for p in redlined.paragraphs if p.text and p.id not in origins]
    writers = defaultdict(list)
    for result in results:
        for edit in result.edits:
            if edit.op == "insert_after":
                for paragraph in (p for p in new if p.find(edit.new_text)):
                    writers[paragraph.id].append(result)
            elif edit.new_text and edit.paragraph in now:
                writers[now[edit.paragraph]].append(result)
    return dict(writers)


def _notes_as_redlined(
    case: Case,
    redlined: Contract,
    origins: Mapping[str, str],
    writers: Mapping[str, Sequence[PointResult]],
) -> list[SectionNotes]:
    """The findings that still stand, and one for each clause we wrote: nothing is read again."""
    now = {before: after for after, before in origins.items()}
    topics = {ask.id: ask.topic for ask in case.matter.asks}

    def surviving(notes: SectionNotes) -> Iterator[Finding]:
        for finding in notes.findings:
            home = now.get(finding.quote.paragraph)
            if home and redlined.paragraph(home).find(finding.quote.text):
                yield replace(finding, quote=Quote(home, finding.quote.text))

    ours = tuple(
        Finding(
            Quote(home, redlined.paragraph(home).text),
            summary=result.position,
            category=topics[result.id] or result.title,
            points=(result.id,),
        )
        for home, results in writers.items()
        for result in results
    )
    kept = [replace(notes, findings=tuple(surviving(notes))) for notes in case.survey.notes]
    return [*kept, SectionNotes(ours)]
