"""Retrain the shipped weights: `python -m redliner.evals.train --help`."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import regex as re
import typer

from docx_ops import Document
from redliner.errors import RedlinerError
from redliner.evals.contractnli import TOPIC_OF_POINT, read_contractnli
from redliner.evals.corpus import Sample
from redliner.evals.cuad import read_cuad
from redliner.evals.evidence import read_evidence
from redliner.evals.labels import with_model_labels
from redliner.files import write_whole
from redliner.topics import TOPICS
from redliner.topics.model import SHIPPED_WEIGHTS
from redliner.topics.training.specimens import Specimen
from redliner.topics.training.stages import train
from redliner.topics.training.vectors import WordVectors

_MARKUP = re.compile(r"<[^>]+>|[*#]")
_WORD = re.compile(r"[a-z]{2,}")
_FEWEST_USES = 10
_HELD_OUT = 5


def retrain(
    cuad: Path,
    contractnli: list[Path],
    evidence: Annotated[Path | None, typer.Option(help="ContractNLI's evidence table.")] = None,
    also: Annotated[list[Path] | None, typer.Option(help="A contract, as .docx or .md.")] = None,
    encoder: Annotated[Path | None, typer.Option(help="A sentence encoder's folder.")] = None,
    hold_out: Annotated[bool, typer.Option(help="Leave out a fifth of CUAD, to score.")] = False,
) -> None:
    """Train on the topic files and the public data, and replace the reader's weights."""
    try:
        commercial = [s for s in read_cuad(cuad) if not (hold_out and is_held_out(s))]
        ndas = [sample for path in contractnli for sample in read_contractnli(path)]
        others = [_unlabelled(path) for path in also or ()]
    except (RedlinerError, OSError) as error:
        raise SystemExit(str(error)) from None
    if not all(any(sample.labels for sample in samples) for samples in (commercial, ndas)):
        raise SystemExit("One of the data sets has no labels, so the weights were left alone.")
    specimens = [sample.specimen() for sample in (*commercial, *ndas)]
    specimens += read_evidence(evidence, _hypotheses(contractnli[0]), ndas) if evidence else ()
    specimens += [sample.specimen() for sample in others]
    vectors = WordVectors.encode(encoder, sorted({*_words(specimens)})) if encoder else None
    model = train(list(with_model_labels(specimens)), [*TOPICS], vectors)
    write_whole(SHIPPED_WEIGHTS, model.to_bytes())
    print(f"Wrote {SHIPPED_WEIGHTS}, from {len(model.trained_on)} contracts.")


def is_held_out(sample: Sample) -> bool:
    return int(sample.digest, 16) % _HELD_OUT == 0


def _unlabelled(path: Path) -> Sample:
    if path.suffix == ".docx":
        paragraphs = Document(path.read_bytes()).paragraphs
        return Sample(path.name, "\n".join(paragraph.text for paragraph in paragraphs), {})
    return Sample(path.name, _MARKUP.sub("", path.read_text("utf-8")), {})


def _hypotheses(contractnli: Path) -> dict[str, str]:
    labels = json.loads(contractnli.read_text("utf-8-sig"))["labels"]
    return {labels[point]["hypothesis"]: topic for point, topic in TOPIC_OF_POINT.items()}


def _words(specimens: Sequence[Specimen]) -> Iterator[str]:
    texts = (passage.text.lower() for specimen in specimens for passage in specimen.passages)
    uses = Counter(word for text in texts for word in _WORD.findall(text))
    yield from (word for word, count in uses.items() if count >= _FEWEST_USES)
    for topic in TOPICS.values():
        yield from _WORD.findall(
            (topic.affirms + topic.denies + topic.wanted + topic.unwanted).lower()
        )


if __name__ == "__main__":
    typer.run(retrain)
