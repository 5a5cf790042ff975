"""What is wrong with a request's field, as a sentence for whoever filled it in."""

from collections.abc import Mapping, Sequence
from typing import Any

_LABELS = {
    "author": "author's name",
    "max": "upper limit",
    "min": "lower limit",
    "one_of": "list of accepted values",
    "ours": "list of names on our side",
    "theirs": "list of names on the other side",
    "previous": "earlier round",
    "walk_away": "walk-away position",
}
# By pydantic's error type. The braces take the error's context.
_PROBLEMS = {
    "missing": "is missing",
    "extra_forbidden": "is not something that Redliner takes here",
    "string_too_short": "is empty",
    "too_short": "is empty",
    "string_too_long": "is too long: it can have {max_length:,} characters at most",
    "too_long": "is too long: it can have {max_length:,} entries at most",
    "string_pattern_mismatch": "holds a character that cannot be used. Type it afresh",
    "literal_error": "has to be {expected}",
    "greater_than_equal": "has to be at least {ge}",
    "less_than_equal": "can be {le} at most",
    "json_invalid": "is not valid JSON",
    "value_error": "cannot be used: {error}",
}
_KINDS = {"string": "text", "int": "a whole number", "bool": "true or false", "tuple": "a list"}


def in_plain_words(error: Mapping[str, Any], body: object) -> str:
    """Such as "The position of point “Term” is empty."."""
    if template := _PROBLEMS.get(error["type"]):
        problem = template.format_map(error.get("ctx", {}))
    elif kind := _KINDS.get(error["type"].partition("_")[0]):
        problem = f"has to be {kind}"
    else:
        problem = "is not in the form that Redliner expects"
    subject = " of ".join(reversed(_names(error["loc"][1:], body))) or "the request"
    return f"{subject[0].upper()}{subject[1:]} {problem.rstrip('.')}."


def _names(place: Sequence[str | int], value: object) -> list[str]:
    """From the outside in: "point “Term”", "fallback 2", "the wording"."""
    names: list[str] = []
    for step in place:
        if isinstance(step, str):
            value = value.get(step) if isinstance(value, Mapping) else None
            names.append(f"the {_LABELS.get(step) or step[:60].replace('_', ' ')}")
        elif names and isinstance(value, list) and step < len(value):
            value = value[step]
            title = value.get("title") if isinstance(value, Mapping) else None
            which = f"“{title[:60]}”" if isinstance(title, str) and title.strip() else step + 1
            names = [name for name in names if name != "the playbook"]
            names[-1] = f"{names[-1].removeprefix('the ').removesuffix('s')} {which}"
    return names
