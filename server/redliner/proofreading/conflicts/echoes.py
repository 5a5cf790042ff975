"""Words that point back to a period that was never given: "within 30 days … such 45-day period"."""

from collections.abc import Iterator, Sequence

import regex as re

from redliner.proofreading.conflicts.clash import Clash
from redliner.proofreading.conflicts.masks import MaskedValue
from redliner.proofreading.conflicts.statements import Statement

_LOOKS_BACK = 4
_ECHO = re.compile(
    r"""\b(?:such|said|that|this|aforesaid|foregoing)\ (?:initial\ |same\ )?(?P<mark><duration>)
        (?:'s?)?(?:\ \w+){0,2}?\ (?:period|term|notice)\b
      | \b(?:such|said)\ (?P<mark><duration>)
      | \bthe\ (?P<mark><duration>)'?\ (?:(?:cure|notice|grace|\w+ion)\ )?period
        (?=[,.;]|\ (?:described|referred|specified|provided|mentioned|above|then|the)\b)""",
    re.VERBOSE,
)


def false_echoes(statements: Sequence[Statement]) -> Iterator[Clash]:
    for at, statement in enumerate(statements):
        if not statement.may_hold_a_value:
            continue
        for found in _ECHO.finditer(statement.masked.text):
            echo = statement.masked.values[found.start("mark")]
            given = list(_periods_before(statements, at, found.start()))
            if given and all(value.key != echo.key for _, value in given):
                source, value = given[-1]
                why = (
                    f"This refers back to “{echo.words}”, but the period given is “{value.words}”."
                )
                yield Clash("two_values", why, (source.quote, statement.quote))


def _periods_before(
    statements: Sequence[Statement], at: int, offset: int
) -> Iterator[tuple[Statement, MaskedValue]]:
    """Those of the last few sentences, in order, up to this offset in the one at `at`."""
    for statement in statements[max(0, at - _LOOKS_BACK) : at + 1]:
        for place, value in statement.masked.values.items():
            if value.kind == "duration" and (statement is not statements[at] or place < offset):
                yield statement, value
