"""Labelled pairs of clauses, and planting them far apart in a long contract."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, Field, ValidationError, model_validator

from docx_ops import Document
from redliner.errors import RedlinerError
from redliner.evals.plain_text import text_paragraphs, word_file

Kind = Literal["seeded", "clean", "ambiguous"]
KINDS: tuple[Kind, ...] = ("seeded", "clean", "ambiguous")

_FEWEST_PARAGRAPHS = 20
_Clause = Annotated[
    str, BeforeValidator(lambda v: " ".join(v.split()) if isinstance(v, str) else v)
]


class ConflictCase(BaseModel, frozen=True):
    """`answer` is to the yes-or-no `question`; `disagreement` is whether lawyers would differ."""

    name: str
    kind: Kind
    first: _Clause = Field(min_length=1, pattern=r"^[^\x00-\x1f]*$")
    second: _Clause = Field(min_length=1, pattern=r"^[^\x00-\x1f]*$")
    question: str | None = None
    answer: Literal["yes", "no"] | None = None
    disagreement: bool = False

    @model_validator(mode="after")
    def _has_no_answer_if_ambiguous(self) -> Self:
        if self.kind == "ambiguous" and self.answer:
            raise ValueError("an ambiguous case has no answer")
        return self


class Cases(BaseModel, frozen=True):
    format: Literal[1] = 1
    labelled_by: Literal["model", "lawyers"] = "model"
    cases: tuple[ConflictCase, ...] = Field(min_length=1)

    @model_validator(mode="before")
    @classmethod
    def _from_list(cls, given: object) -> object:
        return {"cases": given} if isinstance(given, list) else given


def read_cases(path: Path) -> Cases:
    try:
        return Cases.model_validate_json(path.read_text("utf-8-sig"))
    except UnicodeDecodeError:
        raise RedlinerError(f"{path} is not UTF-8 text.") from None
    except ValidationError as refusal:
        error = refusal.errors()[0]
        place = " ".join(str(n + 1) if isinstance(n, int) else n for n in error["loc"])
        raise RedlinerError(f"{path}: {place or 'the file'}: {error['msg']}.") from None


def read_host(path: Path) -> list[str]:
    """The paragraphs of a contract, from a Word or a text file."""
    if path.suffix.lower() == ".docx":
        body = (p for p in Document.open(path).paragraphs if p.story == "body" and p.text.strip())
        texts = [f"{p.label} {p.text}".strip() for p in body]
    else:
        texts = [p.text for p in text_paragraphs(path.read_text("utf-8", errors="replace"))]
    if len(texts) < _FEWEST_PARAGRAPHS:
        raise RedlinerError(f"{path} has too few paragraphs to plant two clauses far apart.")
    return texts


def plant(case: ConflictCase, host: Sequence[str]) -> tuple[Document, tuple[str, str]]:
    """The host with a clause a fifth of the way from each end, and the two paragraphs' ids."""
    early, late = len(host) // 5, len(host) - len(host) // 5
    document = word_file([*host[:early], case.first, *host[early:late], case.second, *host[late:]])
    return document, (document.paragraphs[early].id, document.paragraphs[late + 1].id)
