"""The report as JSON. It is internal: it holds fallbacks and notes."""

from pydantic import TypeAdapter, ValidationError

from redliner.errors import RedlinerError
from redliner.review import Review

_REVIEW = TypeAdapter(Review)


def report_json(review: Review) -> bytes:
    return _REVIEW.dump_json(review, indent=2)


def read_report(data: bytes | str) -> Review:
    try:
        return _REVIEW.validate_json(data)
    except ValidationError as error:
        raise RedlinerError("This is not a report that this version of Redliner wrote.") from error
