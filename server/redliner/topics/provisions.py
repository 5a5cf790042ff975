"""What one sentence says on a topic, and what several say together."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from redliner.contract.mentions import Side
from redliner.text.sentences import Sentence
from redliner.topics.bags import Floats
from redliner.topics.topic import Stance
from redliner.topics.values import Value

LIKELY = 0.5


@dataclass(frozen=True, slots=True)
class Holder:
    """The probabilities that we are, and that they are, the party that a sentence is about."""

    us: float
    them: float

    @property
    def side(self) -> Side | None:
        """None where it cannot be told."""
        if min(self.us, self.them) > 0.75:
            return "both"
        return "us" if self.us > 0.75 else "them" if self.them > 0.75 else None

    def concerns(self, side: Side | None) -> float:
        """How far the sentence counts for a point about `side`, from 0 to 1."""
        chance = self.us if side == "us" else self.them if side == "them" else 1.0
        return min(1.0, max(0.0, (chance - 0.15) / 0.6))


@dataclass(frozen=True, slots=True)
class Provision:
    """`bearing` is the probability that it is on the topic, and `denial` that it then denies it.

    `values` are by their offsets in the sentence, each with the probability that it is the topic's.
    """

    sentence: Sentence
    bearing: float
    denial: float
    holder: Holder
    values: tuple[tuple[Value, float], ...] = ()

    @property
    def affirming(self) -> float:
        return self.bearing * (1 - self.denial)

    @property
    def denying(self) -> float:
        return self.bearing * self.denial

    def chance_of(self, stance: Stance) -> float:
        return {"affirms": self.affirming, "denies": self.denying, "silent": 1 - self.bearing}[
            stance
        ]


@dataclass(frozen=True, slots=True)
class Reading:
    """A contract's odds of each stance, and the provisions behind them, best first."""

    odds: dict[Stance, float]
    provisions: tuple[Provision, ...]

    @property
    def stance(self) -> Stance:
        return max(self.odds, key=self.odds.__getitem__)

    @property
    def confidence(self) -> float:
        return self.odds[self.stance]

    def showing(self, stance: Stance) -> list[Provision]:
        """The provisions that probably take the stance, or else the one that comes nearest."""
        ranked = sorted(self.provisions, key=lambda provision: -provision.chance_of(stance))
        return [p for p in ranked if p.chance_of(stance) >= LIKELY] or ranked[:1]


def for_judge(bearing: Sequence[float], denial: Sequence[float]) -> Floats:
    """The figures from which a contract's stance is judged."""
    bears, denies = np.array([0.0, *bearing]), np.array([0.0, *denial])
    stances = np.array((bears * (1 - denies), bears * denies, bears))
    strongest = stances.max(axis=1)
    log_odds = np.log((strongest + 0.01) / (1.01 - strongest))
    lean = (bears**2 @ (denies - 0.5)) / (bears @ bears + 0.2)
    return np.concatenate((log_odds, np.log1p(stances[:2].sum(axis=1)), [4 * lean]))
