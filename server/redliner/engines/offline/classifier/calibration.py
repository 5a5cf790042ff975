"""From out-of-fold results: what the judge's odds are worth, and how sure is sure enough."""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize_scalar

from redliner.engines.offline.classifier.words import Floats, Indices

# The promise is 95%. The rest is room for contracts less like the ones trained on.
_SETTLED_RIGHT = 0.96
_LOWEST_BAR = 0.85


@dataclass(frozen=True, slots=True)
class Calibration:
    """The judge's scores are multiplied by `sharpness`; `bar` is the least confidence to settle."""

    sharpness: float
    bar: float


def calibrate(odds: Floats, stances: Indices) -> Calibration:
    def surprise(sharpness: float) -> float:
        right = _sharpened(odds, sharpness)[np.arange(len(stances)), stances]
        return float(-np.log(right + 1e-4).mean())

    sharpness = float(minimize_scalar(surprise, bounds=(0.5, 2)).x)
    return Calibration(sharpness, _bar(_sharpened(odds, sharpness).max(axis=1)))


def _sharpened(odds: Floats, sharpness: float) -> Floats:
    raised = odds**sharpness
    return np.asarray(raised / raised.sum(axis=1, keepdims=True))


def _bar(confidences: Floats) -> float:
    """The lowest confidence above which enough readings can be expected to be right.

    Counting the right ones instead would let a few wrong labels move the bar a long way.
    """
    ranked = np.sort(confidences)[::-1]
    expected = np.cumsum(ranked) / np.arange(1, len(ranked) + 1)
    return max(_LOWEST_BAR, float(ranked[expected >= _SETTLED_RIGHT].min(initial=1)))
