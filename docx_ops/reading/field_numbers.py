"""Paragraph numbers that come from AUTONUM and LISTNUM fields, which store no result."""

import re
from collections import defaultdict

from docx_ops.reading.content import Content, Field
from docx_ops.reading.numerals import numeral

_CODE = re.compile(r'(?P<kind>AUTONUM(?:LGL|OUT)?|LISTNUM)\b\s*"?(?P<list>\w*)', re.IGNORECASE)
_SWITCH = re.compile(r'\\([a-z])\s*"?([^\s"\\]*)', re.IGNORECASE)
_FORMATS = {"1": "decimal", "a": "lowerLetter", "A": "upperLetter"}
_FORMATS |= {"i": "lowerRoman", "I": "upperRoman"}
_OUTLINE = "I. A. 1. a) (1) (a) (i) (a) (i)"
_LEVELS = {
    "autonum": "1. 1. 1. 1. 1. 1. 1. 1. 1.",
    "autonumout": _OUTLINE,
    "outlinedefault": _OUTLINE,
    "numberdefault": "1) a) i) (1) (a) (i) 1. a. i.",
}
_LEGAL = ("autonumlgl", "legaldefault")


def is_number(field: Field) -> bool:
    return field.start == field.end and _CODE.match(field.code) is not None


def opening_number(content: Content) -> Field | None:
    """The number field that a paragraph starts with."""
    first = next(filter(is_number, content.fields), None)
    return (
        first
        if first and first.first is not None and not content.text[: first.start].strip()
        else None
    )


def without_start(code: str) -> str:
    """A field's code for the number after it: LISTNUM's `\\s` would start the list again."""
    return re.sub(r"(?i)(^LISTNUM.*?)\s*\\s\s*\d+", r"\1", code)


class FieldCounter:
    """Counts through one story's number fields, in order."""

    def __init__(self) -> None:
        self._counts: dict[str, list[int]] = defaultdict(list)
        self._latest = "numberdefault", 0

    def advance(self, field: Field, heading_level: int) -> tuple[str, int]:
        """The label that Word shows for a field, and its level from 0."""
        code = _CODE.match(field.code)
        assert code is not None
        switches = {name.lower(): setting for name, setting in _SWITCH.findall(field.code)}
        name, level, start = code["kind"].lower(), heading_level, ""
        if name == "listnum":
            name = code["list"].lower() or self._latest[0]
            level = self._latest[1] if name == self._latest[0] else 0
            if re.fullmatch("[1-9]", switches.get("l", "")):
                level = int(switches["l"]) - 1
            self._latest, start = (name, level), switches.get("s", "")
        counts = self._counts[name]
        counts[:] = [*counts, *[1] * (level - len(counts)), 0][: level + 1]
        counts[level] = int(start) if re.fullmatch("[0-9]{1,5}", start) else counts[level] + 1
        if name in _LEGAL:
            return ".".join(map(str, counts)) + ("" if "e" in switches else "."), level
        pattern = _LEVELS.get(name, _LEVELS["numberdefault"]).split()[level]
        return re.sub(r"\w", lambda sign: numeral(counts[level], _FORMATS[sign[0]]), pattern), level
