"""Fictional NDAs with planted deviations, each with a compliant twin.

A source's first line names its playbook. `[[point: deviating || compliant]]` gives the words of
each version, in which `~n` starts a new paragraph. The rest is the notation of fixtures/build.py.
"""

from dataclasses import dataclass
from pathlib import Path

import regex as re

from fixtures.build import build

_PLANT = re.compile(r"\[\[(?P<points>[\w -]+): ?(?P<deviating>.*?) ?\|\| ?(?P<compliant>.*?)\]\]")


@dataclass(frozen=True)
class Planted:
    name: str
    playbook: str
    source: str

    @property
    def points(self):
        return {
            point for plant in _PLANT.finditer(self.source) for point in plant["points"].split()
        }

    def docx(self, version):
        return build(_PLANT.sub(lambda plant: plant[version], self.source).replace("~n", "\n"))


NDAS = [
    Planted(path.stem, *path.read_text(encoding="utf-8").split("\n", 1))
    for path in sorted(Path(__file__).with_name("ndas").glob("*.txt"))
]
