"""The reader's trained weights, and the file that holds them."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache
from io import BytesIO
from math import exp
from pathlib import Path
from zlib import crc32

import numpy as np

from redliner.topics.bags import Floats, Indices, positions
from redliner.topics.clues import Clues
from redliner.topics.finder import Finder

SHIPPED_WEIGHTS = Path(__file__).with_name("weights.npz")
_FORMAT = 2


@dataclass(frozen=True, slots=True)
class Picker:
    """A yes or no from clues: a weight for each of their sorted, hashed `keys`."""

    keys: Indices
    weights: Floats

    def log_odds(self, clues: Clues) -> float:
        known, at = positions(keys_of(clues), self.keys)
        return float(np.fromiter(clues.values(), float)[known] @ self.weights[at])

    def probability(self, clues: Clues) -> float:
        return probability_of(self.log_odds(clues))


@dataclass(frozen=True, slots=True)
class Stage:
    """Odds from a row of figures. `weights` are by topic, figure and outcome; a bias comes last."""

    weights: Floats

    def probabilities(self, column: int, figures: Floats) -> Floats:
        scores = figures @ self.weights[column, :-1] + self.weights[column, -1]
        odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
        return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


@dataclass(frozen=True, slots=True)
class Model:
    """The stages of reading a contract, in order; then those of reading a playbook's position.

    `trained_on` holds the digests of the contracts that it learned from.
    """

    finder: Finder
    ranker: Stage
    denial: Picker
    holder: Picker
    value: Picker
    judge: Stage
    subject: Finder
    refusal: Picker
    trained_on: frozenset[str]

    @staticmethod
    @cache
    def shipped() -> "Model":
        return Model.load(SHIPPED_WEIGHTS)

    def to_bytes(self) -> bytes:
        arrays = {"format": np.array(_FORMAT), "trained_on": np.array(sorted(self.trained_on))}
        for name in _PARTS:
            part = getattr(self, name)
            arrays |= {f"{name}.{f.name}": _packed(getattr(part, f.name)) for f in fields(part)}
        np.savez_compressed(saved := BytesIO(), allow_pickle=False, **arrays)
        return saved.getvalue()

    @staticmethod
    def load(path: Path) -> "Model":
        with np.load(path, allow_pickle=False) as arrays:
            if arrays["format"] != _FORMAT:
                raise ValueError(f"{path} holds weights of format {arrays['format']}.")
            parts = {
                name: kind(*(_unpacked(arrays[f"{name}.{f.name}"]) for f in fields(kind)))
                for name, kind in _PARTS.items()
            }
            return Model(**parts, trained_on=frozenset(arrays["trained_on"].tolist()))


_PARTS: dict[str, type] = {f.name: f.type for f in fields(Model)[:-1] if isinstance(f.type, type)}
_PACKED = {"int64": np.uint32, "float64": np.float16}
_UNPACKED = {"uint32": np.intp, "float16": np.float64}


def keys_of(clues: Clues) -> Indices:
    return np.array([crc32(clue.encode()) for clue in clues], np.intp)


def probability_of(log_odds: float) -> float:
    return 1 / (1 + exp(-min(max(log_odds, -30), 30)))


def _packed(values: Sequence[str] | Floats) -> Floats:
    array = np.asarray(values)
    return array.astype(_PACKED.get(array.dtype.name, array.dtype))


def _unpacked(array: Floats) -> Floats | tuple[str, ...]:
    if array.dtype.kind == "U":
        return tuple(array.tolist())
    return array.astype(_UNPACKED.get(array.dtype.name, array.dtype), copy=False)
