"""Read ContractNLI (Koreeda and Manning 2021, CC BY 4.0): NDAs labelled on 17 points."""

from pathlib import Path

from pydantic import BaseModel, ValidationError

from redliner.errors import RedlinerError
from redliner.evals.corpus import Label, Sample
from redliner.topics.topic import Stance

TOPIC_OF_POINT = {
    "nda-1": "marking_required",
    "nda-2": "technical_only",
    "nda-3": "oral_information",
    "nda-4": "limited_use",
    "nda-5": "share_with_employees",
    "nda-7": "share_with_advisers",
    "nda-8": "compelled_notice",
    "nda-10": "secret_agreement",
    "nda-11": "no_reverse_engineering",
    "nda-12": "independent_development",
    "nda-13": "third_party_source",
    "nda-15": "no_licence",
    "nda-16": "return_at_end",
    "nda-17": "copies_allowed",
    "nda-18": "non_solicit",
    "nda-19": "survival",
    "nda-20": "retention_allowed",
}
CHOICE_OF_STANCE: dict[Stance, str] = {
    "affirms": "Entailment",
    "denies": "Contradiction",
    "silent": "NotMentioned",
}
_STANCE_OF_CHOICE = {choice: stance for stance, choice in CHOICE_OF_STANCE.items()}


class _Annotation(BaseModel):
    choice: str | None = None
    spans: list[int] | None = None


class _AnnotationSet(BaseModel):
    annotations: dict[str, _Annotation | None] | None = None


class _Document(BaseModel):
    id: int | str
    text: str
    spans: list[tuple[int, int]] | None = None
    annotation_sets: list[_AnnotationSet] | None = None


class _File(BaseModel):
    documents: list[_Document]


def read_contractnli(path: Path) -> list[Sample]:
    try:
        documents = _File.model_validate_json(path.read_text(encoding="utf-8-sig")).documents
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "the file"
        raise RedlinerError(f"{path} is not ContractNLI JSON: {place}: {first['msg']}.") from error
    except (OSError, UnicodeDecodeError) as error:
        raise RedlinerError(f"{path} cannot be read: {error}.") from error
    return [Sample(document.id, document.text, _labels(document)) for document in documents]


def _labels(document: _Document) -> dict[str, Label]:
    annotations = document.annotation_sets and document.annotation_sets[0].annotations
    spans = dict(enumerate(document.spans or ()))
    return {
        TOPIC_OF_POINT[point]: Label(
            _STANCE_OF_CHOICE[annotation.choice],
            tuple(spans[n] for n in annotation.spans or () if n in spans),
        )
        for point, annotation in (annotations or {}).items()
        if point in TOPIC_OF_POINT and annotation and annotation.choice in _STANCE_OF_CHOICE
    }
