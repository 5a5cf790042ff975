"""What words mean, so that training on "terminate" also teaches a little about "cancel".

The vectors come from a sentence encoder, and are used only in training: what they add is folded
into each word's weight.
"""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import regex as re

from redliner.topics.bags import Floats, Indices, key_of
from redliner.topics.passages import words_of

_DIMENSIONS = 96
# The encoder's commonest words are added to those given, since contracts in plain English use them.
_USUAL = 16_000
_PLAIN = re.compile(r"[a-z]{3,}")


@dataclass(frozen=True, slots=True)
class WordVectors:
    """A row of `vectors` for each of the sorted `keys`."""

    keys: Indices
    vectors: Floats

    @classmethod
    def none(cls) -> "WordVectors":
        return cls(np.zeros(0, np.intp), np.zeros((0, 0)))

    @classmethod
    def encode(cls, encoder: Path, words: list[str]) -> "WordVectors":
        """`encoder` is a folder with `tokenizer.json` and `onnx/model.onnx`."""
        from onnxruntime import InferenceSession
        from tokenizers import Tokenizer

        tokenizer = Tokenizer.from_file(str(encoder / "tokenizer.json"))
        tokenizer.padding = None
        split = tokenizer.compile()
        usual = (
            w for w, rank in split.get_vocab().items() if rank < _USUAL and _PLAIN.fullmatch(w)
        )
        words = sorted({*words, *usual})
        pieces = {word: list(split.encode(word).ids) for word in words}
        session = InferenceSession(encoder / "onnx" / "model.onnx")
        by_stem = defaultdict(list)
        # Words of as many pieces go together, which needs no padding.
        for count in sorted({len(ids) for ids in pieces.values()}):
            alike = [word for word, ids in pieces.items() if len(ids) == count]
            ids = np.array([pieces[word] for word in alike])
            inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
            sums = session.run(None, inputs)[0].sum(axis=1)
            for word, vector in zip(alike, _unit(sums), strict=True):
                by_stem[key_of(words_of(word)[0])].append(vector)
        keys = sorted(by_stem)
        vectors = np.array([np.mean(by_stem[key], axis=0) for key in keys])
        vectors -= vectors.mean(axis=0)
        axes = np.linalg.svd(vectors, full_matrices=False)[2][:_DIMENSIONS]
        return cls(np.array(keys), _unit(vectors @ axes.T))


def _unit(rows: Floats) -> Floats:
    return np.asarray(rows / np.linalg.norm(rows, axis=1, keepdims=True))
