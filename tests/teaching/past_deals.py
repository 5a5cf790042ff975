"""Two redlines of ours and a signed contract, each with a name and a sum that must stay home."""

from docx_ops import Document, Edit
from redliner.playbook import Playbook
from tests.drafts import docx

PLAYBOOK = Playbook(
    name="House",
    side="recipient",
    points=[
        {
            "id": "term",
            "title": "Confidentiality period",
            "position": "Confidentiality lasts at most two years.",
            "topic": "confidentiality_period",
            "limit": {"max": "2 years"},
            "fallbacks": [{"position": "Four years.", "limit": {"max": "4 years"}}],
            "walk_away": "Seven years.",
        },
        {
            "id": "advisers",
            "title": "Advisers",
            "position": "We may share information with our advisers.",
            "topic": "share_with_advisers",
            "required": True,
        },
    ],
)
SECRETS = ("Orion", "Zephyr", "Quillon", "Benton", "Falcon", "475,000", "March")
ADVISERS = "Benton may disclose Confidential Information to its professional advisers."


def paragraphs(them, years="five (5)"):
    return [
        "NON-DISCLOSURE AGREEMENT",
        f"This Agreement is made between {them} Freight Inc. (“{them}”) and Benton Labs Limited "
        "(“Benton”).",
        f"1. Secrecy. Benton shall keep the Confidential Information of {them} secret, and shall "
        "not disclose it to any competitor.",
        f"2. Term. Benton shall keep the Confidential Information about Project Falcon "
        f"confidential for {years} years from 3 March 2031.",
        f"3. Damages. Benton shall pay {them} $475,000 as liquidated damages for each breach.",
        f"4. Visits. Benton shall wear the badges and helmets of {them} in the boiler house.",
        "5. Law. This Agreement is governed by the laws of the State of Texas.",
    ]


def redline(them, *, author="Ines", years="two (2)"):
    edits = [
        Edit("replace", "p3", "competitor.", f"competitor. {ADVISERS}"),
        Edit("replace", "p4", "five (5)", years),
        Edit("delete_paragraph", "p5"),
        Edit("replace", "p6", "shall wear", "may choose to wear"),
        Edit("replace", "p7", "Texas", "Delaware"),
    ]
    return Document(docx(*paragraphs(them))).redline(edits, author=author)


def signed(them, years):
    return docx(*paragraphs(them, years))


FILES = {
    "orion.docx": redline("Orion"),
    "zephyr.docx": redline("Zephyr"),
    "quillon signed.docx": signed("Quillon", "three (3)"),
}
