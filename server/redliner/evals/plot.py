"""Accuracy against the share settled, were the surest answers settled first."""

from collections.abc import Sequence
from io import BytesIO
from itertools import accumulate

from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from redliner.evals.scoring import with_labels
from redliner.evals.trial import Answer


def plot_svg(answers: Sequence[Answer]) -> bytes:
    marked = sorted(with_labels(answers), key=lambda pair: -pair[0].confidence)
    right = accumulate(answer.stance == label.stance for answer, label in marked)
    curve = [(n / len(marked), count / n) for n, count in enumerate(right, 1)]
    settled = [answer.stance == label.stance for answer, label in marked if answer.settled]

    figure = Figure(figsize=(6.4, 3.6), layout="constrained")
    axes = figure.subplots()
    # The first few answers swing too widely to say anything.
    shown = curve[len(curve) // 20 :]
    axes.plot([x for x, _ in shown], [y for _, y in shown], label="Surest first")
    if settled:
        place = len(settled) / len(marked), sum(settled) / len(settled)
        axes.plot(*place, "o", label="What the engine settles")
    axes.set(xlabel="Share of points settled", ylabel="Accuracy on those points", xlim=(0, 1))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid(alpha=0.3)
    axes.legend(loc="lower left")
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "redliner"}):
        figure.savefig(saved := BytesIO(), format="svg", metadata={"Date": None})
    return saved.getvalue()
