"""What may be internal in the files for the other side, and what a person decided about it."""

from collections.abc import Mapping
from dataclasses import replace

from docx_ops import Document
from redliner.outcomes import Origin, Review
from redliner.report.extras import find_extras


class PrivateWords:
    """The suspect comments, notes, hidden text and colleagues' changes, as `private-1` and so on.

    They all come from the reviewed file, so no decision changes their numbers.
    """

    def __init__(self, document: Document, review: Review, origin: Origin) -> None:
        extras = find_extras(document, document, review)
        suspects = ((extra.key, extra.warning) for extra in extras if extra.key and extra.suspect)
        self._found = {f"private-{number}": each for number, each in enumerate(suspects, 1)}
        self.origin = origin

    def __contains__(self, name: str) -> bool:
        return name in self._found

    def warning(self, name: str) -> str:
        return self._found[name][1]

    def waiting(self) -> Mapping[str, str]:
        """The warning on each that nobody has decided on, by name."""
        decided = self.origin.omitted
        return {name: words for name, (key, words) in self._found.items() if key not in decided}

    def decide(self, name: str, *, omit: bool) -> None:
        key = self._found[name][0]
        self.origin = replace(self.origin, omitted={**self.origin.omitted, key: omit})
