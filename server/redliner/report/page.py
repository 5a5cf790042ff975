"""The internal report as one self-contained page."""

from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined

from docx_ops import Document
from redliner.contract import Contract
from redliner.report.redlines import marked
from redliner.review import Review
from redliner.review.outcomes import by_priority

_PAGES = Environment(
    loader=PackageLoader("redliner.report"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def report_html(document: Document, review: Review, name: str) -> str:
    contract = Contract.of(document)
    return _PAGES.get_template("report.html").render(
        name=name,
        review=review,
        points=by_priority(review.points),
        contract=contract,
        marked=partial(marked, document, contract),
    )
