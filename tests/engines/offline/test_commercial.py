from pathlib import Path

import pytest

from tests.engines.offline.reviewing import cases, only, reviewed

LINES = Path(__file__).with_name("commercial.txt").read_text(encoding="utf-8").splitlines()
OPENING = """! SERVICES AGREEMENT
This Agreement is between Alder Ltd (“Supplier”) and Birch Inc. (“Customer”).
1 Supplier shall provide the Services and Customer shall pay the Fees for the Services.
1 Supplier shall send its invoices for the Services to the address that Customer gives.
1 The Fees for the Services include all expenses that Supplier incurs in providing them.
"""
OUTCOMES = {
    "edit": {"changed"},
    "raise": {"changed", "for_person"},
    "spare": {"no_change", "for_person"},
}


@pytest.mark.parametrize("line", cases(LINES))
def test_a_commercial_clause_is_edited_raised_or_spared(line):
    expected, point, clause = line.split(" ", 2)
    playbook = only("commercial-customer", point)
    result = reviewed(f"{OPENING}1 {clause}\n1 Notices must be in writing.", playbook, "customer")
    assert result.point(point).outcome in OUTCOMES[expected]
    if expected == "edit":
        again = reviewed(result.accepted(), playbook, "customer")
        assert again.point(point).outcome == "no_change"
