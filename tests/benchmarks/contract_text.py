"""How much contract text a model review sends: `python -m tests.benchmarks.contract_text`.

The script is harder on the design than a model should be: every paragraph is a finding, and every
one of the 25 points is changed, after a repair.
"""

import os
import tempfile
from collections import defaultdict

from tests.long_contracts import contract_text_sent, filler, points_on, script_a_review
from tests.model_reviews import reviewed
from tests.scripted_model import KEY, running_model


def measure(pages):
    contract = filler(range(1, pages + 1))
    length = len("\n".join(contract))
    with running_model() as model:
        script_a_review(model)
        spend = reviewed(model.settings(), points_on(range(25)), contract).spend
    steps = defaultdict(list)
    for call in model.calls:
        steps["repair" if call.is_repair else call.task].append(call)
    shares = ", ".join(f"{s} {contract_text_sent(c) / length:.2f}" for s, c in steps.items())
    whole = contract_text_sent(model.calls) / length
    print(
        f"{pages} pages, {length:,} characters, {spend.calls} calls: {whole:.2f} times ({shares})"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(ANTHROPIC_API_KEY=KEY, REDLINE_DATA_DIR=folder)
        for pages in (20, 30, 60, 120):
            measure(pages)
