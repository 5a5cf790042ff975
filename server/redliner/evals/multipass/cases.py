"""Contracts with the exact span of each value marked in the text."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

import regex as re
import yaml
from pydantic import BaseModel, Field, ValidationError

from redliner.contract import Contract
from redliner.engines.protocol import Matter
from redliner.errors import RedlinerError
from redliner.evals.multipass.values import PlantedValue
from redliner.evals.plain_text import word_file
from redliner.evals.record import digest
from redliner.playbook.schema import Point
from redliner.text.quantities import find_quantities

_MARK = re.compile(r"\[\[([^|\]]{1,80})\|([^\]]{1,200})\]\]")
_Line = Annotated[str, Field(pattern=r"^[^\x00-\x1f]+$")]


class _File(BaseModel):
    format: Literal[1]
    fields: list[Point] = Field(min_length=1)
    contracts: dict[str, Annotated[list[_Line], Field(min_length=1)]] = Field(min_length=1)


@dataclass(frozen=True, slots=True)
class PassCase:
    name: str
    digest: str
    matter: Matter
    expected: frozenset[PlantedValue]


def read_cases(path: Path | None = None) -> list[PassCase]:
    """The cases in a file, by default the built-in ones."""
    path = path or Path(__file__).with_name("cases.yaml")
    try:
        file = _File.model_validate(yaml.safe_load(path.read_bytes()))
    except (yaml.YAMLError, RecursionError) as error:
        raise RedlinerError(f"{path} is not valid YAML.") from error
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "the whole"
        raise RedlinerError(f"In {path}, {place} is wrong: {first['msg']}.") from error
    return [_case(name, lines, file.fields) for name, lines in file.contracts.items()]


def _case(name: str, lines: list[str], fields: list[Point]) -> PassCase:
    contract = Contract(word_file(_MARK.sub(r"\2", line) for line in lines).paragraphs)
    matter = Matter(contract, tuple(field.ask for field in fields))
    expected = frozenset(
        value
        for line, paragraph in zip(lines, contract.body, strict=True)
        for value in _marked(line, paragraph.id, {field.id for field in fields})
    )
    return PassCase(name, digest(repr((lines, matter.asks))), matter, expected)


def _marked(line: str, paragraph: str, fields: set[str]) -> Iterator[PlantedValue]:
    for mark in _MARK.finditer(line):
        field, words = mark.groups()
        quantities = find_quantities(words)
        if field not in fields or len(quantities) != 1:
            raise RedlinerError(f"{mark[0]} must name a field and hold one period, sum or rate.")
        start = len(_MARK.sub(r"\2", line[: mark.start()]))
        yield PlantedValue.of(field, paragraph, quantities[0], start)
