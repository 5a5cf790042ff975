"""What drafting produces, and what it starts from."""

from dataclasses import dataclass, field, replace

import regex as re

from docx_ops import Edit
from redliner.contract.placeholders import fill, in_placeholders
from redliner.drafting.paper import Paper
from redliner.text.sentences import Sentence, reads_as_heading

_HEADING = re.compile(r"(?P<heading>[A-Z][\w’'&/, -]{2,50})[.:]\s+(?=[A-Z{“\"])")


@dataclass(frozen=True, slots=True)
class Draft:
    """Edits and, if a person should look before they land, a sentence that says why."""

    edits: tuple[Edit, ...] = ()
    doubt: str = ""

    def doubting(self, doubt: str) -> "Draft":
        return replace(self, doubt=self.doubt or doubt)


MOST_PLACES = 12
SCATTERED = Draft(doubt="It comes up in too many places to change safely.")


@dataclass(slots=True)
class Taken:
    """What earlier points have already changed, so that later ones draft around it."""

    struck: set[Sentence] = field(default_factory=set)
    deleted: set[str] = field(default_factory=set)
    reworded: set[str] = field(default_factory=set)
    followed: set[str] = field(default_factory=set)
    added: list[str] = field(default_factory=list)

    def add(self, paper: Paper, edits: tuple[Edit, ...]) -> None:
        for edit in edits:
            self.added.append(edit.new_text)
            sentences = paper.outline.sentences(paper.contract.paragraph(edit.paragraph))
            if edit.op == "delete_paragraph":
                self.deleted.add(edit.paragraph)
                self.struck.update(sentences)
            elif edit.op == "replace":
                self.reworded.add(edit.paragraph)
                self.struck.update(s for s in sentences if s.text in edit.old_text)
            else:
                self.followed.add(edit.paragraph)


@dataclass(frozen=True, slots=True)
class Wording:
    """A playbook's wording in the contract's names, with any run-in heading set apart."""

    heading: str
    text: str

    @property
    def overrides(self) -> bool:
        """Whether it prevails over the rest of the contract by its own words."""
        return self.text.startswith(("Nothing in", "Notwithstanding", "Despite"))


def word(paper: Paper, wording: str | None) -> Wording | None:
    """The wording in the contract's own terms.

    None if there is no wording, or the contract has no name for one of its placeholders.
    """
    if not wording:
        return None
    found = _HEADING.match(wording)
    is_heading = found and reads_as_heading(found["heading"], styled=False)
    heading, rest = (
        (found["heading"], wording[found.end() :]) if found and is_heading else ("", wording)
    )
    text = fill(" ".join(in_placeholders(rest, paper.contract, paper.names).split()), paper.names)
    if text and "’" not in paper.contract.text and "'" in paper.contract.text:
        text = text.replace("’", "'")
    return Wording(heading, text) if text else None


def overriding(paper: Paper, wording: Wording) -> Wording:
    """The wording, made to prevail over a term that it contradicts."""
    if wording.overrides:
        return wording
    first = wording.text.split()[0]
    is_a_name = any(name.startswith(first) for name in paper.names.values() if name[0].isupper())
    text = wording.text if is_a_name else wording.text[0].lower() + wording.text[1:]
    return replace(wording, text=f"Despite any other term of {paper.names['agreement']}, {text}")
