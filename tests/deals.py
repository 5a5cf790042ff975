"""Small deals of several documents, for tests."""

from docx_ops import Document
from redliner.contract.deal import bind
from tests.drafts import docx

BETWEEN = 'is between Cirrus Software, Inc. ("Vendor") and Harbor Foods, Inc. ("Customer")'
PREVAILS = "If this Order Form conflicts with the Agreement, this Order Form prevails."


def order(*clauses):
    return ("ORDER FORM", f"This Order Form {BETWEEN}.", *clauses, "Signed: ______")


def terms(*clauses):
    return (
        "MASTER SERVICES AGREEMENT",
        f'This Master Services Agreement (the "Agreement") {BETWEEN}.',
        *(f"{number}. {clause}" for number, clause in enumerate(clauses, 1)),
        "IN WITNESS WHEREOF the parties have signed this Agreement.",
    )


def dpa(*clauses):
    return (
        "DATA PROCESSING ADDENDUM",
        f'This Data Processing Addendum ("DPA") {BETWEEN}.',
        *(f"{number}. {clause}" for number, clause in enumerate(clauses, 1)),
    )


def deal(**documents):
    """Each keyword names a file, and gives its paragraphs."""
    return bind((f"{name}.docx", Document(docx(*lines))) for name, lines in documents.items())


THREE = {
    "order": order(PREVAILS, "Invoices are due within ten (10) days of the invoice date."),
    "terms": terms(
        "Services. Vendor will provide the services in each Order Form with skill and care.",
        "Fees. Customer will pay each invoice within sixty (60) days of the invoice date.",
        "Term. This Agreement continues for two years from its date.",
        "Law. This Agreement is governed by the laws of the State of New York.",
    ),
    "dpa": dpa(
        "Vendor will notify Customer of any security incident within ten days of its discovery."
    ),
}
