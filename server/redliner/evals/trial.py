"""Review one labelled contract, and set each point's result beside its label."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from docx_ops import Document, Paragraph
from redliner.checks import check_markup, is_in_contract
from redliner.contract import Contract, Quote
from redliner.engines.protocol import Assessment, Verdict
from redliner.evals.corpus import Label, Sample, Span
from redliner.evals.observed import Observed
from redliner.evals.plain_text import TextParagraph, text_paragraphs, word_file
from redliner.outcomes import Outcome, PointResult
from redliner.playbook import Playbook, Point
from redliner.review import review
from redliner.topics.topic import Stance

# These hand a point over for want of a sound verdict. Other codes only concern its wording.
_UNSETTLING = frozenset({"DISAGREEMENT", "UNDERSPECIFIED", "CALL_FAILED", "BUDGET"})


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer:
    """A point's result in a data set's terms. The defaults are those of no answer at all.

    `settled` says that the engine stood by its verdict; the point may still need a person's words.
    `quoted` has the quotes' places in the data set's text, best first.
    """

    sample: Sample
    point: Point
    stance: Stance = "silent"
    confidence: float = 0.0
    settled: bool = False
    outcome: Outcome = "for_person"
    code: str | None = None
    verdict: Verdict | None = None
    quoted: tuple[Span, ...] = ()
    quotes_offered: int = 0
    false_quotes_offered: int = 0
    false_quotes_kept: int = 0
    markup_kept: int = 0

    @property
    def spans(self) -> tuple[Span, ...]:
        """The evidence for its stance. A quote beside a silence is none."""
        return self.quoted if self.stance != "silent" else ()

    @property
    def topic(self) -> str:
        return self.point.topic or ""

    @property
    def label(self) -> Label | None:
        return self.sample.labels.get(self.topic)


async def try_sample(sample: Sample, playbook: Playbook, engine: Observed) -> list[Answer]:
    paragraphs = text_paragraphs(sample.text)
    document = word_file(paragraph.text for paragraph in paragraphs)
    result = await review(document, playbook, engine)
    marker = _Marker(sample, document, paragraphs)
    return [
        marker.answer(point, found, engine.assessments[point.id])
        for point, found in zip(playbook.points, result.points, strict=True)
    ]


class _Marker:
    def __init__(self, sample: Sample, document: Document, sources: Sequence[TextParagraph]):
        self._sample = sample
        self._contract = Contract.of(document)
        self._sources: Mapping[str, tuple[Paragraph, TextParagraph]] = {
            paragraph.id: (paragraph, source)
            for paragraph, source in zip(document.paragraphs, sources, strict=True)
        }

    def answer(self, point: Point, found: PointResult, said: Sequence[Assessment]) -> Answer:
        offered = [quote for assessment in said for quote in assessment.quotes]
        omits = found.verdict == "deviates" and said and said[-1].omission
        stance = "silent" if omits else _stance(point, found)
        stands = bool(said) and said[-1].sure and found.code not in _UNSETTLING
        return Answer(
            sample=self._sample,
            point=point,
            stance=stance or "silent",
            confidence=found.confidence if stance else 0.0,
            settled=stance is not None and (stands or found.outcome != "for_person"),
            outcome=found.outcome,
            code=found.code,
            verdict=found.verdict,
            quoted=tuple(filter(None, map(self._span, found.quotes))),
            quotes_offered=len(offered),
            false_quotes_offered=self._false(offered),
            false_quotes_kept=self._false(found.quotes),
            markup_kept=len(check_markup(self._contract, found.edits)),
        )

    def _false(self, quotes: Sequence[Quote]) -> int:
        return sum(not is_in_contract(quote, self._contract) for quote in quotes)

    def _span(self, quote: Quote) -> Span | None:
        if not is_in_contract(quote, self._contract):
            return None
        paragraph, source = self._sources[quote.paragraph]
        places = paragraph.find(quote.text)
        return source.source_span(*places[0]) if places else None


def _stance(point: Point, found: PointResult) -> Stance | None:
    if found.verdict in ("meets", "deviates"):
        return "affirms" if (found.verdict == "meets") == point.want else "denies"
    return "silent" if found.verdict in ("missing", "not_covered") else None
