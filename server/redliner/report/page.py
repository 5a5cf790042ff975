"""The internal report as one self-contained page."""

from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined

from docx_ops import Document
from redliner.contract import Contract
from redliner.outcomes import by_priority
from redliner.report.redlines import marked
from redliner.review import Review

_PAGES = Environment(
    loader=PackageLoader("redliner.report"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def report_html(document: Document, review: Review, name: str) -> str:
    contract = Contract.of(document)
    quotes = (
        *(quote for point in review.points if not point.edits for quote in point.quotes),
        *(quote for conflict in review.conflicts for quote in conflict.quotes),
        *(quote for risk in review.risky_clauses for quote in risk.quotes),
    )
    linked = {quote.paragraph for quote in quotes}
    return _PAGES.get_template("report.html").render(
        name=name,
        review=review,
        points=by_priority(review.points),
        contract=contract,
        quoted=[paragraph for paragraph in contract.paragraphs if paragraph.id in linked],
        marked=partial(marked, document, contract),
    )
