"""The clues from which a passage's stance, holder and value are read. Training weighs them.

Each clue is offered twice: for the topic alone, and for all topics like it. So a topic with few
examples still knows that "nothing requires" turns a duty round.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise

import numpy as np

from redliner.contract.mentions import Mention
from redliner.text.words import STOP_WORDS
from redliner.topics.bags import Floats
from redliner.topics.examples import lines_of
from redliner.topics.passages import PARTY, Passage, words_of
from redliner.topics.topic import TOPICS, Topic
from redliner.topics.values import Value

Clues = dict[str, float]

# How many words each reaches over.
_NEGATING = {
    **dict.fromkeys(words_of("not no never neither nor nothing none refrain"), 20),
    **dict.fromkeys(words_of("prohibited forbidden barred waives disclaims"), 12),
    **dict.fromkeys(words_of("without"), 5),
    "non": 1,
}
_TURNING = frozenset(words_of("but except unless provided however save only"))
_AUXILIARY = frozenset(words_of("will may can"))
_MODAL = _AUXILIARY | frozenset(words_of("need free entitled right agrees hereby"))
_LIGHT = frozenset(words_of(" ".join(STOP_WORDS))) | _MODAL | {"not", PARTY}


def stance_clues(topic: Topic, passage: Passage, worth: Floats) -> Clues:
    """`worth` says how much each of the passage's words speaks of the topic."""
    words = passage.words
    noes = list(negated(words))
    key = int(worth.argmax()) if words else 0
    telling = worth.clip(0) ** 2
    share = telling[noes].sum() / (telling.sum() or 1) if words else 0
    modal = next((word for word in words[key::-1] if word in _MODAL), "")
    turn = next((word for word in words if word in _TURNING), "")
    exception = words[words.index(turn) :][:12] if turn else []
    negators = [word for word in words if _NEGATING.get(word, 0) > 5]
    is_negated = any(noes[key : key + 1])
    shape = (
        "always",
        f"negated {is_negated}",
        f"negated {is_negated} {modal}",
        f"negated {is_negated} {turn}",
        f"excepted {is_negated} {[word for word in exception if word in _MODAL][:1]}",
        f"share {share * 3:.0f}",
        f"negators {negators[:1]} {min(len(negators), 2)}",
    )
    # Not a set, whose order, and so the last digits of a confidence, would change from run to run.
    bag = dict.fromkeys(
        (
            *words,
            *map(" ".join, pairwise(words)),
            *(f"{'not' * no}: {word}" for word, no in zip(words, noes, strict=True)),
            *(f"excepted: {word}" for word in exception),
            *(f"before: {word}" for word in words[max(0, key - 4) : key]),
        )
    )
    clues = dict.fromkeys(bag, 3 / (len(bag) + 20) ** 0.5) | dict.fromkeys(shape, 0.6)
    return _offered(clues, topic.id, f"{topic.party} {is_a_prohibition(topic.id)}")


def mentions_in_play(passage: Passage, worth: Floats) -> Sequence[Mention]:
    """Those in the limb that is on the topic: not "A" in "A shall obey, and B shall indemnify"."""
    mentions, key = passage.mentions[:40], int(worth.argmax()) if len(worth) else 0
    start = 0
    for at, mention in enumerate(mentions):
        before, after = passage.around(mention.start, mention.end)
        is_joined = before[:1] in (["and"], ["but"]) and before[1:2] != [PARTY]  # Not "A and B".
        if is_joined and set(after[:1]) & _AUXILIARY:
            if len(before) > key:
                return mentions[start:at]
            start = at
    return mentions[start:]


def holder_clues(topic: Topic, passage: Passage, worth: Floats, mention: Mention) -> Clues:
    """Whether this mention is of the party that the topic's statement is about."""
    before, after = passage.around(mention.start, mention.end)
    key = int(worth.argmax())
    words = passage.words
    between = words[len(before) + 1 : key] if len(before) < key else words[key : len(before)]
    place = f"{len(before) < key} {min(between.count(PARTY), 2)}"
    verb = next((word for word in after[:6] if word not in _LIGHT), "")
    modal = " ".join(word for word in after[:4] if word in _MODAL or word == "not")
    is_passive = any(word in ("be", "is", "are") for word in words[max(0, key - 2) : key])
    clues = (
        f"voice {is_passive} {len(before) < key} {before[:1] == ['by']}",
        f"order {min(before.count(PARTY), 3)}",
        f"last {PARTY not in after}",
        f"place {place}",
        f"place {place} {modal}",
        f"place {place} {before[:1]}",
        f"place {place} {after[:1]}",
        f"modal {modal}",
        f"verb {verb}",
        f"verb {modal} {verb}",
        *_beside(before, after, 4),
    )
    return _offered(dict.fromkeys(clues, 1.0), topic.id, topic.party)


def value_clues(topic: Topic, passage: Passage, worth: Floats, value: Value) -> Clues:
    """Whether this is the topic's value, and not some other figure in the sentence."""
    before, after = passage.around(value.start, value.end)
    values = passage.values(topic.measure)
    kind = value.quantity.unit if value.is_a_figure and value.quantity else value.is_endless
    near = worth[max(0, len(before) - 6) : len(before) + 8].clip(0).sum()
    clues = (
        "always",
        f"kind {kind}",
        f"kind {value.is_a_figure} of {min(len(values), 3)}",
        f"order {min(values.index(value), 2)} of {min(len(values), 3)}",
        f"worth {min(np.sort(worth)[-3:].sum(), 8):.0f}",
        f"near {4 * near / (worth.clip(0).sum() or 1):.0f}",
        *_beside(before, after, 5),
    )
    wider = {f"wide {word}": 0.4 for word in (*before[:14], *after[:14]) if word not in _LIGHT}
    return _offered(dict.fromkeys(clues, 1.0) | wider, topic.id, str(topic.measure))


def _beside(before: Sequence[str], after: Sequence[str], reach: int) -> Iterator[str]:
    for side, words in (("before", before), ("after", after)):
        yield from (f"{side} {words[:count]}" for count in (1, 2, 3))
        yield from (f"{side}: {word}" for word in words[:reach])


def _offered(clues: Clues, *owners: str) -> Clues:
    return {f"{owner}|{clue}": value for owner in owners for clue, value in clues.items()}


def negated(words: Iterable[str]) -> Iterator[bool]:
    """For each word, whether a negative reaches it."""
    reach, is_of_a_verb = 0, False
    for word in words:
        # In "may not be enough, and it may sue", the "not" belongs to the first verb alone.
        reach = 0 if word in _TURNING or (is_of_a_verb and word in _AUXILIARY) else reach
        yield reach > 0
        is_of_a_verb = word in ("not", "never") if word in _NEGATING else is_of_a_verb
        reach = max(reach - 1, _NEGATING.get(word, 0))


@cache
def is_a_prohibition(topic_id: str) -> bool:
    """Whether it is mostly affirmed in the negative, as in "shall not compete"."""

    def negative(block: str) -> float:
        lines = lines_of(block)[:20]
        return sum(any(negated(words_of(line))) for line in lines) / (len(lines) or 1)

    topic = TOPICS[topic_id]
    return negative(topic.affirms) > max(0.3, negative(topic.denies) - 0.25)
