"""What each public data set asks, what counts as good enough, and how its answers are written."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from redliner.errors import RedlinerError
from redliner.evals.contractnli import CHOICE_OF_STANCE, TOPIC_OF_POINT
from redliner.evals.corpus import Span
from redliner.evals.cuad import TOPIC_OF_CATEGORY
from redliner.evals.record import Figures, Threshold
from redliner.evals.scoring import f1, score, share, with_labels
from redliner.evals.trial import Answer
from redliner.playbook import Playbook, load_playbook

_LONGEST_PASSAGE = 1200


@dataclass(frozen=True, slots=True)
class Benchmark:
    """`topics` are keyed by the data set's own names for them."""

    name: str
    topics: Mapping[str, str]
    thresholds: Sequence[Threshold]
    score: Callable[[Sequence[Answer]], Figures]
    predict: Callable[[str, Answer], Mapping[str, object]]

    def playbook(self, own: Playbook | None) -> Playbook:
        """One point a topic; or, of somebody's playbook, the points that the labels can judge."""
        if own is None:
            return load_playbook(str(Path(__file__).with_name("playbooks") / f"{self.name}.yaml"))
        points = [p for p in own.points if p.topic in self.topics.values() and not p.limit]
        if not points:
            raise RedlinerError(f"No point of {own.name} has a topic that {self.name} labels.")
        return own.model_copy(update={"points": tuple(points)})

    def prediction(self, answer: Answer) -> Mapping[str, object]:
        name = next(name for name, topic in self.topics.items() if topic == answer.topic)
        return {"document": answer.sample.id, **self.predict(name, answer)}


def _score_points(answers: Sequence[Answer]) -> Figures:
    marked = with_labels(answers)
    return score(answers) | {
        f"accuracy on {topic}": share(a.stance == x.stance for a, x in marked if a.topic == topic)
        for topic in TOPIC_OF_POINT.values()
    }


def _predict_point(point: str, answer: Answer) -> Mapping[str, object]:
    return {"point": point, "label": CHOICE_OF_STANCE[answer.stance], "settled": answer.settled}


def _best_passage(answer: Answer) -> Span | None:
    if answer.stance != "affirms" or not answer.spans:
        return None
    start, end = answer.spans[0]
    return start, min(end, start + _LONGEST_PASSAGE)


def _score_passages(answers: Sequence[Answer]) -> Figures:
    """A passage in the wrong place counts twice: as a false find, and as a miss."""
    by_category = {}
    for category, topic in TOPIC_OF_CATEGORY.items():
        marked = [(_best_passage(a), x) for a, x in with_labels(answers) if a.topic == topic]
        hits = [label.overlaps(passage) for passage, label in marked if passage]
        labelled = sum(label.stance == "affirms" for _, label in marked)
        by_category[f"F1 on {category}"] = f1(sum(hits), len(hits), labelled)
    measured = [figure for figure in by_category.values() if figure is not None]
    return {"mean F1": fmean(measured) if measured else None} | score(answers) | by_category


def _predict_passage(category: str, answer: Answer) -> Mapping[str, object]:
    passage = _best_passage(answer)
    return {"category": category, "quote": passage and answer.sample.text[slice(*passage)]}


CONTRACTNLI = Benchmark(
    "contractnli",
    TOPIC_OF_POINT,
    (
        Threshold("accuracy", "at least", 0.84, essential=False),
        Threshold("share settled", "at least", 0.6, essential=False),
        Threshold("accuracy when settled", "at least", 0.95),
        Threshold("denials settled otherwise", "at most", 0.05),
    ),
    _score_points,
    _predict_point,
)
CUAD = Benchmark(
    "cuad",
    TOPIC_OF_CATEGORY,
    (Threshold("mean F1", "at least", 0.72),),
    _score_passages,
    _predict_passage,
)
