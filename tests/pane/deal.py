"""A short NDA, and a playbook that the offline engine reads in only one way."""

from docx_ops import Document
from fixtures.build import build

TERM = (
    "The obligation to keep the Confidential Information confidential shall continue for five (5) "
    "years from the date of disclosure. This Agreement is governed by the laws of Singapore."
)
SOURCE = f"""\
! NON-DISCLOSURE AGREEMENT
This Agreement is made between **Corvid Optics Limited** (the “**Discloser**”) and **Tern Software Inc.** (the “**Recipient**”).
# Confidentiality
2 “**Confidential Information**” means all information that the Discloser gives to the Recipient.
2 The Recipient shall keep the Confidential Information secret.
# Term and law
2 {TERM}
# Other terms
2 The Discloser may inspect the Recipient’s premises at any hour.
2 The Recipient shall pay for all couriers.
2 The Discloser may name the Recipient in its advertising.
2 Notices must be delivered by hand.
"""  # noqa: E501
CONTRACT = build(SOURCE)

PLAYBOOK = """\
format: 1
name: Our NDA terms
side: recipient
points:
  - id: term
    title: Term
    position: Confidentiality lasts at most two years.
    priority: high
    topic: confidentiality_period
    limit: {max: 2 years}
    comment: Two years suits this information.
    fallbacks:
      - {position: Three years., limit: {max: 3 years}}
    approver: General Counsel
    rationale: Our archive is purged by the records team every spring.
  - id: law
    title: Law
    position: Delaware law governs.
    topic: governing_law
    limit: {one_of: [Delaware]}
  - id: inspection
    title: Inspection
    position: Inspect premises by appointment.
    priority: low
    fallbacks:
      - position: Inspection of premises in working hours.
        wording: The Discloser may inspect the Recipient’s premises during working hours.
    approver: Head of Security
  - id: couriers
    title: Couriers
    position: Each side shall pay for its own couriers.
    priority: high
  - id: advertising
    title: Advertising
    position: The Discloser may not name the Recipient in advertising.
  - id: escrow
    title: Escrow
    position: Source code goes into escrow.
    required: true
    wording: Source code shall be lodged with an escrow agent.
""".encode()


def rewritten(*swaps):
    """The contract's paragraphs with these words swapped."""
    paragraphs = [paragraph.text for paragraph in Document(CONTRACT).paragraphs]
    for old, new in swaps:
        assert sum(old in text for text in paragraphs) == 1
        paragraphs = [text.replace(old, new) for text in paragraphs]
    return paragraphs


TWO_YEARS = ("five (5)", "two (2)")
DELAWARE = ("Singapore", "the State of Delaware")
ESCROW = ["Escrow", "Source code shall be lodged with an escrow agent."]
SETTLED = (
    rewritten(
        TWO_YEARS,
        ("at any hour", "during working hours"),
        ("all couriers", "its own couriers"),
    )
    + ESCROW
)
