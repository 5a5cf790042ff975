"""A playbook as YAML text.

Values are read as the words that were typed, so `id: 1.10` and `one_of: [NO]` stay as they are, and
each keeps its line for error messages.
"""

from collections.abc import Iterator
from typing import Any

import regex as re
import yaml

from redliner.errors import RedlinerError
from redliner.playbook.problems import Place, validated
from redliner.playbook.schema import Playbook

_DEEPEST = 12
_MOST_CHARACTERS = 5_000_000
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
# Text copied from a web page or an email is laid out with no-break spaces.
_PASTED_SPACE = re.compile(r"^[ \xa0-]*(?:\w+:[ \xa0]*)?", re.MULTILINE)
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def from_yaml(text: str, name: str) -> tuple[Playbook, set[str]]:
    """The playbook, and the ids of the points whose positions are still to be read into tests.

    Those have no `topic` field, not even an empty one. In format 1, that meant no test.
    `name` is used if the text gives none.
    """
    text = _PASTED_SPACE.sub(lambda spaces: spaces[0].replace("\xa0", " "), text)
    reader = _Reader(yaml.parse(text, _Loader))
    try:
        fields = reader.document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        words = "".join(text.splitlines()[line - 1 : line]).strip()[:40]
        raise RedlinerError(
            f"Line {line}, “{words}”, is not valid YAML: {error.problem}. Indent with spaces, "
            "and put quotation marks round text that holds a colon or starts with a bracket."
        ) from None
    except yaml.YAMLError:
        raise RedlinerError("It holds a control character, which YAML does not allow.") from None
    if not isinstance(fields, list | dict):
        raise RedlinerError("It holds no points. A playbook lists them under “points:”.")
    whole: dict[str, Any] = fields if isinstance(fields, dict) else {"points": fields}
    above = 0 if whole is fields else 1
    playbook = validated({"name": name, **whole}, lambda place: reader.line(place[above:]))
    given = zip(playbook.points, whole["points"], strict=True)
    is_format_1 = str(whole.get("format")).startswith("1")
    return playbook, {point.id for point, own in given if "topic" not in own and not is_format_1}


def to_yaml(playbook: Playbook) -> str:
    return yaml.safe_dump(written(playbook), sort_keys=False, allow_unicode=True, width=100)


def written(playbook: Playbook) -> dict[str, object]:
    """Only the fields in use, so that a playbook of format 1 holds none of a later format's."""
    fields = playbook.model_dump(mode="json", exclude_defaults=True)
    for point in fields["points"]:
        point.setdefault("topic", None)  # With no such field, its position would be read afresh.
    return {"format": playbook.format, "name": playbook.name, **fields}


class _Reader:
    """Builds plain values from the parser's events, refusing early what would grow without end."""

    def __init__(self, events: Iterator[Any]) -> None:
        self._events = events
        self._lines: dict[Place, int] = {}
        self._anchors: dict[str, tuple[object, int]] = {}
        self._size = 0

    def document(self) -> object:
        found = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                value = self._value(event, ())
                if found is not None and value is not None:
                    raise _at(event, "a second document starts after “---”. Keep one to a file")
                found = found if value is None else value
        return found

    def line(self, place: Place) -> str:
        while place and place not in self._lines:
            place = place[:-1]
        return f"Line {self._lines.get(place, 1)}"

    def _value(self, event: Any, place: Place) -> object:
        if len(place) > _DEEPEST:
            raise _at(event, f"values are nested more than {_DEEPEST} deep")
        self._lines.setdefault(place, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self._repeat(event)
        before = self._size
        self._size += 1 + len(getattr(event, "value", ""))
        value = self._written(event, place)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._size - before)
        return value

    def _written(self, event: Any, place: Place) -> object:
        if isinstance(event, yaml.ScalarEvent):
            return None if not event.style and event.value in _NULLS else event.value
        if isinstance(event, yaml.SequenceStartEvent):
            return [self._value(item, (*place, n)) for n, item in enumerate(self._children())]
        return self._mapping(place)

    def _mapping(self, place: Place) -> dict[str, object]:
        fields: dict[str, object] = {}
        for key in self._children():
            if not isinstance(key, yaml.ScalarEvent):
                raise _at(key, "text that starts with a brace needs quotation marks round it")
            if key.value in fields:
                raise _at(key, f"“{key.value}” is given twice. Is a “-” missing before a point?")
            self._lines[*place, key.value] = key.start_mark.line + 1  # type: ignore[union-attr]
            fields[key.value] = self._value(next(self._events), (*place, key.value))
        inherited = fields.get("<<")
        if isinstance(inherited, dict):
            del fields["<<"]
            return {**inherited, **fields}
        return fields

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _repeat(self, event: Any) -> object:
        if event.anchor not in self._anchors:
            raise _at(event, f"“*{event.anchor}” repeats nothing. Put text in quotation marks")
        value, size = self._anchors[event.anchor]
        self._size += size
        if self._size > _MOST_CHARACTERS:
            raise _at(event, f"aliases repeat more than {_MOST_CHARACTERS:,} characters")
        return value


def _at(event: Any, problem: str) -> RedlinerError:
    stop = "" if problem.endswith("?") else "."
    return RedlinerError(f"Line {event.start_mark.line + 1}: {problem}{stop}")
