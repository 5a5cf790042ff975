"""From answers to figures. A figure is None where there was nothing to measure it on."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean

from redliner.evals.corpus import Label
from redliner.evals.record import Figures
from redliner.evals.trial import Answer
from redliner.topics.topic import STANCES

Marked = Sequence[tuple[Answer, Label]]
Figure = tuple[str, float | None]

_CONFIDENCE_BANDS = ((0, 60), (60, 70), (70, 80), (80, 90), (90, 95), (95, 100))


def score(answers: Sequence[Answer]) -> dict[str, float | None]:
    marked = with_labels(answers)
    return dict(
        (
            ("points", len(answers)),
            ("points labelled", len(marked)),
            *_verdicts(marked),
            ("share settled", share(answer.settled for answer in answers)),
            ("share left to a person", share(a.outcome == "for_person" for a in answers)),
            *_evidence(marked),
            *_changes(marked),
            *_guards(answers),
            *_calibration(marked),
        )
    )


def over_repeats(repeats: Sequence[Figures]) -> Figures:
    """Each figure's mean and, after them all, the gap between its highest and lowest."""
    if len(repeats) == 1:
        return repeats[0]
    measured = {
        name: [figure for repeat in repeats if (figure := repeat.get(name)) is not None]
        for name in repeats[0]
    }
    means = {name: fmean(values) if values else None for name, values in measured.items()}
    return means | {f"spread of {name}": max(v) - min(v) for name, v in measured.items() if v}


def with_labels(answers: Iterable[Answer]) -> Marked:
    return [(answer, answer.label) for answer in answers if answer.label]


def share(truths: Iterable[bool]) -> float | None:
    counted = list(truths)
    return fmean(counted) if counted else None


def f1(hits: int, claimed: int, labelled: int) -> float | None:
    return 2 * hits / (claimed + labelled) if claimed + labelled else None


def _verdicts(marked: Marked) -> Iterator[Figure]:
    yield "accuracy", share(a.stance == label.stance for a, label in marked)
    for stance in STANCES:
        claimed = [label for answer, label in marked if answer.stance == stance]
        hits = sum(label.stance == stance for label in claimed)
        yield f"F1 of {stance}", f1(hits, len(claimed), sum(x.stance == stance for _, x in marked))
    yield "accuracy when settled", share(a.stance == x.stance for a, x in marked if a.settled)
    denials = [answer for answer, label in marked if label.stance == "denies"]
    yield "denials settled otherwise", share(a.settled and a.stance != "denies" for a in denials)


def _evidence(marked: Marked) -> Iterator[Figure]:
    """Quotes that overlap a labelled passage, and labelled passages that a quote overlaps."""
    yield "evidence precision", share(x.overlaps(span) for a, x in marked for span in a.spans)
    found = [(Label(answer.stance, answer.spans), label) for answer, label in marked]
    yield "evidence recall", share(ours.overlaps(span) for ours, x in found for span in x.spans)


def _changes(marked: Marked) -> Iterator[Figure]:
    """Whether a point was changed where its label calls for that. The wording is not judged."""
    outcomes: list[tuple[str, bool]] = [(a.outcome, _needs_change(a, x)) for a, x in marked]
    for name, outcome in (
        ("changes right", ("changed", True)),
        ("changes unneeded", ("changed", False)),
        ("changes missed", ("no_change", True)),
        ("changes left to a person", ("for_person", True)),
    ):
        yield name, outcomes.count(outcome) if marked else None


def _needs_change(answer: Answer, label: Label) -> bool:
    if label.stance == "silent":
        return answer.point.required and answer.point.want
    return (label.stance == "affirms") != answer.point.want


def _guards(answers: Sequence[Answer]) -> Iterator[Figure]:
    yield "quotes offered", sum(answer.quotes_offered for answer in answers)
    yield "false quotes offered", sum(answer.false_quotes_offered for answer in answers)
    yield "false quotes kept", sum(answer.false_quotes_kept for answer in answers)
    yield "insertions with markup", sum(answer.markup_kept for answer in answers)


def _calibration(marked: Marked) -> Iterator[Figure]:
    for low, high in _CONFIDENCE_BANDS:
        band = [(a, x) for a, x in marked if low <= min(100 * a.confidence, 99) < high]
        yield f"points at confidence {low}-{high}%", len(band) if marked else None
        yield f"accuracy at confidence {low}-{high}%", share(a.stance == x.stance for a, x in band)
