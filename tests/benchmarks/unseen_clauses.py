"""Review each clause of a set in a short contract, and count what became of its point.

    python -m tests.benchmarks.unseen_clauses [FOLDER] [--misses]

The sets in `unseen/` are model-written and model-labelled, without sight of the code. Nothing is
fitted to them, and their misses stay in.
"""

import sys
from collections import Counter
from pathlib import Path

from tests.engines.offline.reviewing import only, reviewed

UNSEEN = Path(__file__).with_name("unseen")
COMMERCIAL = """! SERVICES AGREEMENT
This Agreement is made between Alder Systems, Inc. (the “Supplier”) and Birch Foods LLC (the \
“Customer”).
1 Services. The Supplier shall provide the hosted services described in the order (the “Services”).
1 Fees. The Customer shall pay the fees stated in the order (the “Fees”), which the Supplier shall \
invoice.
1 Data. “Customer Data” means the data that the Customer submits to the Services.
1 {clause}
1 Notices. A notice must be in writing and sent to the address in the order.
1 Entire agreement. This Agreement is the whole agreement between the parties on its subject.
IN WITNESS WHEREOF the parties have signed."""
NDA = """! NON-DISCLOSURE AGREEMENT
This Agreement is made between Alder Labs, Inc. (the “Discloser”) and Birch Works LLC (the \
“Recipient”) to evaluate a supply deal (the “Purpose”).
1 “Confidential Information” means all business and technical information that the Discloser gives \
the Recipient, orally or in writing.
1 The Recipient shall keep Confidential Information secret and use it only for the Purpose.
1 {clause}
1 No licence is granted under this Agreement, and the Discloser gives no warranty of accuracy.
1 A notice under this Agreement must be in writing and sent to the registered office of the party \
that is to receive it.
1 This Agreement is the whole agreement between the parties on its subject, and may be signed in \
counterparts.
IN WITNESS WHEREOF the parties have signed."""
SETS = {
    "commercial": (COMMERCIAL, "commercial-customer", "Customer"),
    "nda": (NDA, "nda-recipient", "Recipient"),
}
MISSES = {("deviates", "no_change"), ("acceptable", "changed")}


def score(folder, show_misses):
    for name, (contract, playbook, party) in SETS.items():
        counts = Counter()
        for line in (folder / f"{name}.tsv").read_text("utf-8").splitlines():
            label, point_id, clause = line.split("\t")
            result = reviewed(contract.format(clause=clause), only(playbook, point_id), party)
            point = result.point(point_id)
            counts[label, point.outcome] += 1
            if show_misses and (label, point.outcome) in MISSES:
                print(f"{label} {point_id}: {clause}\n    {point.reason}")
        for label in ("deviates", "acceptable"):
            ends = {end: counts[label, end] for end in ("changed", "for_person", "no_change")}
            print(name, label, ends)


if __name__ == "__main__":
    folders = [Path(word) for word in sys.argv[1:] if word != "--misses"]
    score(folders[0] if folders else UNSEEN, "--misses" in sys.argv)
