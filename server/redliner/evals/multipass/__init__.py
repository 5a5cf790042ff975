"""Would reading each section twice find more? An experiment: reviews stay single-pass."""

from redliner.evals.multipass.cases import read_cases
from redliner.evals.multipass.passes import measure_passes

__all__ = ["measure_passes", "read_cases"]
