"""A debate: two advocates and a judge, on one question that the text could settle."""

from collections.abc import Sequence
from dataclasses import dataclass

import regex as re

from docx_ops import fold
from redliner.checks import is_in_contract
from redliner.contract import Contract, Quote
from redliner.engines.debating import Debater, Motion, Ruling, Side, Turn
from redliner.engines.protocol import Matter

# More rounds buy invented quotes.
MOST_ROUNDS = 3
_CONFIDENT = 0.8
_SIDES: tuple[Side, ...] = ("yes", "no")
_IN_QUOTE_MARKS = re.compile(r"""“([^“”]+)”|"([^"]+)"|(?<!\w)[‘']([^‘’']+)[’'](?!\w)""")


@dataclass(frozen=True, slots=True)
class Debate:
    """`ruling` is None if no verdict rested on the contract's words. `turns` are those that stood.

    `disagreement` is that both advocates held a grounded case to the end, as they are told to, so
    it decides nothing. `low_confidence` is the judge's own doubt.
    """

    ruling: Ruling | None
    turns: tuple[Turn, ...]
    disagreement: bool
    low_confidence: bool


async def debate(
    matter: Matter, debater: Debater, motion: Motion, rounds: int = MOST_ROUNDS
) -> Debate:
    """Raises EngineError if a call fails."""
    turns: list[Turn] = []
    for _ in range(rounds):
        said = [await debater.argue(matter, motion, side, tuple(turns)) for side in _SIDES]
        standing = [turn for turn in said if _stands(turn, matter.contract, motion)]
        moved_on = _evidence(standing) - _evidence(turns)
        turns += standing
        if not moved_on or any(turn.concedes for turn in standing):
            break
    ruling = await debater.judge(matter, motion, turns) if turns else None
    if ruling and not _is_founded(ruling, turns, matter.contract, motion):
        ruling = None
    last_words = {turn.side: turn for turn in turns}
    return Debate(
        ruling=ruling,
        turns=tuple(turns),
        disagreement=sum(not turn.concedes for turn in last_words.values()) == len(_SIDES),
        low_confidence=ruling is None or ruling.confidence < _CONFIDENT,
    )


def _stands(turn: Turn, contract: Contract, motion: Motion) -> bool:
    return bool(turn.quotes or turn.concedes) and _is_honest(
        turn.quotes, turn.argument, contract, motion
    )


def _is_founded(ruling: Ruling, turns: Sequence[Turn], contract: Contract, motion: Motion) -> bool:
    """A side wins only on a turn that stood, and an open question comes with both readings."""
    if ruling.verdict == "underspecified":
        argued = ruling.ambiguity is not None and len(ruling.ambiguity.readings) > 1
    else:
        argued = any(turn.side == ruling.verdict and turn.quotes for turn in turns)
    honest = _is_honest(ruling.quotes, ruling.reason, contract, motion)
    return argued and honest and bool(ruling.quotes)


def _is_honest(quotes: Sequence[Quote], prose: str, contract: Contract, motion: Motion) -> bool:
    """Words put in quote marks in the prose are quotes too."""
    source = fold(f"{motion.question}\n{contract.text}").casefold()
    cited = ("".join(marks).strip(" .,;:") for marks in _IN_QUOTE_MARKS.findall(prose))
    return all(is_in_contract(quote, contract) for quote in quotes) and all(
        fold(words).casefold() in source for words in cited
    )


def _evidence(turns: Sequence[Turn]) -> set[tuple[Side, Quote]]:
    return {(turn.side, quote) for turn in turns for quote in turn.quotes}
