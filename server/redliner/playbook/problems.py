"""Word what the schema refuses as sentences that name the line or row, the point and the field."""

from collections.abc import Callable, Mapping
from difflib import get_close_matches

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from redliner.errors import RedlinerError
from redliner.playbook.schema import Fallback, Limit, Playbook, Point

Place = tuple[str | int, ...]

_SHOWN = 10
_FIELDS = sorted(
    {name for part in (Playbook, Point, Fallback, Limit) for name in part.model_fields}
)
_PLAINLY = {
    "missing": "is missing",
    "string_too_short": "is empty",
    "string_type": "should be text; put it in quotation marks if it holds a colon or a brace",
    "bool_parsing": "should be yes or no",
    "bool_type": "should be yes or no",
    "tuple_type": "should be a list, each item starting with “-”",
    "model_type": "should hold fields, each written as “name: value”",
    "dict_type": "should hold fields, each written as “name: value”",
    "too_short": "is empty",
}


def validated(fields: Mapping[str, object], locate: Callable[[Place], str]) -> Playbook:
    """The playbook with these fields. `locate` says where in the file a field came from."""
    try:
        return Playbook.model_validate(fields)
    except ValidationError as refusal:
        errors = refusal.errors(include_url=False)
    # A list whose every item was refused is also reported as too short.
    errors = [error for error in errors if error["type"] != "too_short"] or errors
    lines = [
        ", ".join(filter(None, [locate(error["loc"]), *_names(error["loc"], fields)]))
        + f": {_problem(error)}."
        for error in errors[:_SHOWN]
    ]
    if len(errors) > _SHOWN:
        lines.append(f"And {len(errors) - _SHOWN} more.")
    raise RedlinerError("\n".join(lines))


def _names(place: Place, fields: Mapping[str, object]) -> list[str]:
    match place, fields.get("points"):
        case ("points", int(index), *rest), list(points):
            point = points[index] if isinstance(points[index], dict) else {}
            name = point.get("title") or point.get("id")
            label = f"point “{name[:60]}”" if isinstance(name, str) else f"point {index + 1}"
            return [label, _path(tuple(rest))]
    return [_path(place)]


def _path(place: Place) -> str:
    return " ".join(str(step + 1) if isinstance(step, int) else step[:60] for step in place)


def _problem(error: ErrorDetails) -> str:
    if error["type"] == "extra_forbidden":
        near = get_close_matches(str(error["loc"][-1])[:60].lower(), _FIELDS, n=1)
        return "is not a field here" + "".join(f"; the nearest is “{name}”" for name in near)
    if error["type"] == "too_long":
        return f"has more than {error['ctx']['max_length']} entries"
    return _PLAINLY.get(error["type"]) or error["msg"].removeprefix("Value error, ").rstrip(".")
