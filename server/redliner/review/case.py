"""Everything that the steps of one review work on."""

from dataclasses import dataclass

from docx_ops import Document
from redliner.contract import Contract
from redliner.engines.protocol import Engine, Matter
from redliner.playbook import Playbook
from redliner.review.sections import Survey


@dataclass(frozen=True)
class Case:
    """It holds the whole playbook, so no engine is given it: engines get the `matter`."""

    document: Document
    playbook: Playbook
    matter: Matter
    engine: Engine
    survey: Survey
    thorough: bool = False

    @property
    def contract(self) -> Contract:
        return self.matter.contract
