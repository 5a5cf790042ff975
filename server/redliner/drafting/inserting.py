"""Adding the playbook's wording where a lawyer would put it, in the contract's own style."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice, pairwise, takewhile

import regex as re

from docx_ops import Edit, Paragraph
from redliner.contract.numbering import next_number
from redliner.contract.splicing import splice
from redliner.drafting.drafts import Draft, Taken, Wording
from redliner.drafting.lists import add_exception
from redliner.drafting.paper import Paper
from redliner.text.sentences import Sentence
from redliner.text.typed_numbers import typed_number
from redliner.topics import TOPICS

_BOILERPLATE = re.compile(
    r"general|miscellaneous|governing|\blaw\b|entire|notices|assignment|severab|waiver|counterpart",
    re.IGNORECASE,
)
_RECITALS = re.compile("recitals?|recordals?|background|introduction|preamble|whereas")
_DEFINES = re.compile(r"\W?[\w ]{1,40}\W? (?:shall )?means?\b")
_DEFINITIONS = re.compile(r"(?i)definitions|defined terms|interpretation")
_FULL_STOP = re.compile(r"\.[”\"’)\]]*\s*$")
_ODD_NUMBER = re.compile(r"\W{0,3}\d|\s*[^\w\s“\"‘\[]")
_BURIED_NUMBER = re.compile(r"[.;] \d{1,2}\.\d{0,2}\.? [A-Z]")
_SAYS = re.compile(r"\b(?:shall|will|may|must|is|are|appl\w+|governs?|lasts?|ends?)\b")
_FEWEST_CLAUSES = 3
# With no like clause to go beside, an exception goes beside the duty that it is an exception to.
_CARVE_OUT = ("nda", "entitled")
_SMALL_WORDS = {"a", "and", "by", "for", "from", "in", "of", "on", "or", "the", "to", "with"}


def insert(paper: Paper, topic: str | None, wording: Wording, taken: Taken) -> Draft:
    """Beside a clause on a neighbouring topic if there is one, else as a clause of its own."""
    if any(wording.text in text for text in taken.added):
        return Draft(doubt="The change for another point already adds these words.")
    writer = _Insertion(paper, topic, wording, taken)
    draft = Draft(writer.beside_its_neighbour() or writer.as_a_new_clause())
    if not paper.is_whole:
        return draft.doubting("This is not the whole agreement, so it may be dealt with elsewhere.")
    if not writer.has_a_pattern:
        return draft.doubting("The layout gives no clear place for it, so check where it goes.")
    return draft


class _Insertion:
    def __init__(self, paper: Paper, topic: str | None, wording: Wording, taken: Taken) -> None:
        self._paper, self._outline, self._taken = paper, paper.outline, taken
        self._topic, self._text = topic, wording.text
        self._heading = wording.heading or (TOPICS[topic].name if topic else "")
        self._terms = {p.id for p in paper.outline.terms if not p.in_table} - taken.deleted
        self.has_a_pattern = True

    def beside_its_neighbour(self) -> tuple[Edit, ...]:
        return next(filter(None, map(self._beside, islice(self._neighbours(), 8))), ())

    def as_a_new_clause(self) -> tuple[Edit, ...]:
        """Ahead of the closing boilerplate if the numbering allows, else last."""
        outline, clauses = self._outline, self._clauses
        places = clauses[-1:]
        for clause, before in pairwise(reversed(clauses)):
            is_closing = _BOILERPLATE.search(outline.heading(clause) or clause.text[:80])
            if (
                self._topic == "governing_law"
                or not is_closing
                or outline.holds_numbers_still(before)
            ):
                break
            places.append(before)
        if edits := next(filter(None, map(self._after, reversed(places))), ()):
            return edits
        self.has_a_pattern = False
        last = [p for p in outline.terms if p.id in self._terms][-1:]
        return tuple(Edit("insert_after", p.id, new_text=self._text) for p in last)

    def _neighbours(self) -> Iterator[Sentence]:
        """Sentences on the same topic, such as their cap for ours; then those on related ones."""
        topics = (self._topic, *TOPICS[self._topic].related) if self._topic else ()
        if self._topic and (TOPICS[self._topic].kind, TOPICS[self._topic].party) == _CARVE_OUT:
            topics += ("confidentiality", "limited_use")
        for sentence in (s for topic in topics for s in self._paper.affirming(topic)):
            is_live = sentence.paragraph in self._terms and sentence not in self._taken.struck
            if is_live and not _RECITALS.fullmatch(sentence.heading.lower()):
                yield sentence

    def _beside(self, neighbour: Sentence) -> tuple[Edit, ...]:
        outline = self._outline
        if item := add_exception(self._paper, neighbour, self._text, self._taken):
            return item
        if self._is_among_definitions(neighbour):
            return ()
        lineage = outline.lineage(self._paper.home(neighbour))
        clause = next((p for p in lineage if not outline.is_item(p) or p in self._clauses), None)
        if clause is None or self._is_before_the_clauses(clause):
            return ()
        last = [p for p in outline.siblings(clause) if p.id not in self._taken.deleted][-1]
        if not outline.is_numbered(clause):
            has_a_home = any(p in self._clauses for p in list(outline.lineage(clause))[1:])
            return self._after(last if has_a_home else clause)
        # Sub-clauses without headings run on from one another, so ours goes after them all.
        is_top = clause in self._clauses or not outline.parent(clause)
        stands_alone = is_top or outline.heading(clause)
        if stands_alone and not outline.holds_numbers_still(clause):
            return self._after(clause)
        if not is_top:
            return self._after(last)
        # An NDA's clauses are loose enough for anything; others take only their own subject.
        is_its_subject = neighbour in self._paper.affirming(self._topic or "")
        return self._on_the_end_of(clause) if is_its_subject or self._paper.kind == "nda" else ()

    def _is_among_definitions(self, sentence: Sentence) -> bool:
        lineage = list(self._outline.lineage(self._paper.home(sentence)))
        is_headed = any(_DEFINITIONS.search(self._outline.heading(p)) for p in lineage[1:])
        return (
            is_headed
            or (
                lineage[-1] not in self._clauses
                and any(
                    _DEFINES.match(s.text) for p in lineage for s in self._outline.sentences(p)[:1]
                )
            )
            or bool(lineage[1:] and _DEFINES.match(sentence.text))
        )

    def _is_before_the_clauses(self, paragraph: Paragraph) -> bool:
        """The opening words and recitals are no place for a term."""
        terms, clauses = self._outline.terms, self._clauses
        return bool(clauses) and terms.index(paragraph) < terms.index(clauses[0])

    @cached_property
    def _clauses(self) -> list[Paragraph]:
        """The first paragraph of each top-level clause: numbered, else headed, else plain prose."""
        outline = self._outline
        terms = [p for p in outline.terms if p.id in self._terms]
        # Clauses 1, 2 and 3 may hang from opening words such as "The Recipient agrees that:".
        numbered = [p for p in terms if _has_a_clause_number(p, self._paper)]
        if len(numbered) >= _FEWEST_CLAUSES:
            return numbered
        tops = [p for p in terms if not outline.parent(p) and not outline.is_item(p)]
        numbered = numbered or [p for p in tops if outline.is_numbered(p)]
        headed = [
            p for p in tops if outline.heading(p) and (outline.children(p) or outline.sentences(p))
        ]
        for clauses in (numbered, headed):
            if len(clauses) >= _FEWEST_CLAUSES:
                return clauses
        prose = [p for p in outline.terms if p.id in self._terms and len(p.text) > 80]
        return [p for p in prose if not outline.is_item(p)]

    def _after(self, model: Paragraph) -> tuple[Edit, ...]:
        """A clause shaped like `model`, straight after it. None if that is no clean break."""
        outline = self._outline
        branch = self._extent(model)
        number = next_number(typed_number(model.text)) if outline.is_typed(model) else ""
        rivals = outline.terms if number[:1].isdigit() else outline.siblings(model)
        is_taken = number and any(typed_number(p.text) == number for p in rivals)
        if (
            is_taken
            or not branch
            or not self._is_a_pattern(model)
            or not self._ends_cleanly(branch[-1])
        ):
            return ()
        body = next((p for p in outline.branch(model) if outline.sentences(p)), model)
        if body is model:
            texts = [(model, self._opening(model, number) + self._text)]
        elif self._heading:
            first = _first_under(body) if outline.is_typed(body) else ""
            heading = self._opening(model, number).rstrip()
            gap = body.text.partition(typed_number(body.text))[2][:1] if first else ""
            texts = [(model, heading), (body, f"{first}{gap}{self._text}")]
        else:
            return self._after(outline.siblings(body)[-1])
        return tuple(
            Edit("insert_after", branch[-1].id, new_text=text, like=like.id) for like, text in texts
        )

    def _extent(self, clause: Paragraph) -> list[Paragraph]:
        """Plain text after the last clause is closing words, unless other clauses run on so too."""
        outline = self._outline

        def tail(paragraph: Paragraph) -> list[Paragraph]:
            children = outline.children(paragraph) if outline.sentences(paragraph) else ()
            return [p for p in children if not outline.is_numbered(p) and not outline.is_item(p)]

        *others, last = outline.siblings(clause)
        closing = (
            tail(clause)[:1] if clause is last and others and not any(map(tail, others)) else []
        )
        kept = (p for p in outline.branch(clause) if p.id not in self._taken.deleted)
        return list(takewhile(lambda p: p not in closing, kept))

    def _is_a_pattern(self, model: Paragraph) -> bool:
        """Not a fragment of a list, nor numbered in a way that we cannot continue."""
        first = next(iter(self._outline.sentences(model)), None)
        is_fragment = first and first.text[0].islower()
        has_odd_number = not self._outline.is_numbered(model) and _ODD_NUMBER.match(model.text)
        return not is_fragment and not has_odd_number

    def _ends_cleanly(self, paragraph: Paragraph) -> bool:
        if paragraph.id not in self._terms or not _FULL_STOP.search(paragraph.text[-9:]):
            return False
        if _BURIED_NUMBER.search(paragraph.text):
            return False
        if len(paragraph.text.split()) < 10 and not self._outline.is_numbered(paragraph):
            return paragraph.id in self._taken.reworded or bool(_SAYS.search(paragraph.text))
        terms = self._outline.terms
        following = terms[terms.index(paragraph) + 1 :][:1]
        return not any(p.text.lstrip()[0].islower() and not typed_number(p.text) for p in following)

    def _opening(self, model: Paragraph, number: str) -> str:
        """What `model` has before its first sentence, with our number and heading for its own."""
        first = next(iter(self._outline.sentences(model)), None)
        opening = model.text[: first.start if first else None]
        if self._outline.is_typed(model):
            opening = opening.replace(typed_number(model.text), number, 1)
        theirs = self._outline.heading(model)
        if not theirs:
            return opening
        if not self._heading:
            return opening[: opening.rindex(theirs)]
        return opening.replace(theirs.rstrip(".:–—- "), self._styled(self._heading, model), 1)

    def _styled(self, heading: str, model: Paragraph) -> str:
        theirs = [self._outline.heading(p) for p in self._outline.siblings(model)]
        if self._outline.heading(model).isupper():
            return heading.upper()
        return _title_case(heading) if _are_title_case(theirs) else heading

    def _on_the_end_of(self, clause: Paragraph) -> tuple[Edit, ...]:
        """One more sentence where no number can be added."""
        outline = self._outline
        last = [p for p in outline.branch(clause) if p.id not in self._taken.deleted][-1]
        kept = [s for s in outline.sentences(last) if s not in self._taken.struck]
        is_free = last.id not in self._taken.reworded and (
            last is clause or not outline.is_item(last)
        )
        if kept and is_free and kept[-1].text.endswith("."):
            end = kept[-1].end
            start = last.text.rfind(" ", 0, end) + 1
            return (splice(last, start, end, f"{last.text[start:end]} {self._text}"),)
        if outline.is_typed(clause) and outline.sentences(clause) and self._ends_cleanly(last):
            return (Edit("insert_after", last.id, new_text=self._text, like=clause.id),)
        return ()


def _has_a_clause_number(paragraph: Paragraph, paper: Paper) -> bool:
    number = paper.contract.numbers.get(paragraph.id)
    if not number or len(number.path) != 1 or not number.cited[0].isalnum():
        return False
    return not any(first.text[0].islower() for first in paper.outline.sentences(paragraph)[:1])


def _first_under(body: Paragraph) -> str:
    """The number of a new clause's first sub-clause: "8.1" where the model has "7." and "7.1"."""
    counter = re.search(r"\d+", next_number(typed_number(body.text).partition(".")[0]))
    if counter and "." in typed_number(body.text).rstrip("."):
        return re.sub(r"\d+", counter[0], typed_number(body.text), count=1)
    return ""


def _are_title_case(headings: Sequence[str]) -> bool:
    later = [word for heading in headings for word in heading.split()[1:] if len(word) > 3]
    return sum(word[0].isupper() for word in later) * 2 > len(later)


def _title_case(heading: str) -> str:
    return re.sub(
        r"[\w’']+", lambda w: w[0] if w[0] in _SMALL_WORDS else w[0][0].upper() + w[0][1:], heading
    )
