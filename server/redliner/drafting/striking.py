"""Striking sentences and whole clauses, or putting the playbook's words in their place."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, takewhile

import regex as re

from docx_ops import Edit, Paragraph
from redliner.contract.splicing import splice
from redliner.contract.terms import terms_defined_in
from redliner.drafting import extent
from redliner.drafting.drafts import MOST_PLACES, SCATTERED, Draft, Taken
from redliner.drafting.lists import close_up, ending_of
from redliner.drafting.paper import Paper
from redliner.text.sentences import Sentence
from redliner.text.typed_numbers import typed_number
from redliner.topics.provisions import LIKELY

_LONGEST_STRUCK = 400
_WAIVER = re.compile(r"whether or not it is marked[^.]*\.$")
_CONDITION = re.compile(
    r""",?\s(?:(?:and\s)?(?:that|which)|and
        |(?:(?:but\s)?only\s(?:if|where)|provided(?:\sthat)?|if|so\slong\sas)
            \s(?:it|they|(?:such|the)\s(?:information|materials?)))
    \s(?:is|are|ha(?:s|ve)\sbeen)\s(?:\w+ly\s)?(?:marked|labell?ed|designated|identified|stamped)
    (?:(?!includ|together|except|\(the)[^.;]){0,160}\.?[”"]?\.?$""",
    re.VERBOSE,
)
_DENYING_ENDING = re.compile(
    r",? (?:without|(?:and|but) (?:\w+ ){0,3}(?:no|not)) (?:(?! and | or )[^,;.]){3,90}\.$"
)
SAYS_MORE = "The sentence deals with other things too, so check what should stay."


def strike(paper: Paper, topic: str, sentences: Sequence[Sentence], taken: Taken) -> Draft:
    sentences = [sentence for sentence in sentences if sentence not in taken.struck]
    if not sentences:
        return Draft(doubt="The change for another point already strikes it.")
    if len(sentences) > MOST_PLACES:
        return SCATTERED
    if not all(map(paper.is_prose, sentences)):
        return Draft(doubt="It is an entry in a table, so it needs your wording.")
    mixed = [sentence for sentence in sentences if _is_mixed(paper, topic, sentence)]
    whole = [sentence for sentence in sentences if sentence not in mixed]
    doomed = extent.with_dependants(paper, topic, whole)
    doomed = [s for s in doomed if s not in taken.struck and s not in mixed]
    if term := extent.orphaned_term(paper, doomed):
        return Draft(
            doubt=f"It defines “{term}”, which is used elsewhere, so it needs your wording."
        )
    trims = [edit for sentence in mixed for edit in _trim(paper, topic, sentence)]
    removal = _Removal(paper, doomed, taken)
    return Draft((*removal.edits(), *trims), SAYS_MORE if mixed else removal.doubt(topic))


def rewrite(paper: Paper, topic: str | None, sentences: Sequence[Sentence], text: str) -> Draft:
    """Put `text` for the first sentence and strike the rest. No edits for part of a list.

    In a deal this is done in each document that has the clause, so that they still agree.
    """
    by_document: dict[str, list[Sentence]] = {}
    for sentence in sentences:
        by_document.setdefault(paper.contract.document_of(sentence.paragraph), []).append(sentence)
    drafts = [_rewritten(paper, topic, own, text) for own in by_document.values()]
    if not all(draft.edits for draft in drafts):
        return Draft()
    doubt = next((draft.doubt for draft in drafts if draft.doubt), "")
    return Draft(tuple(edit for draft in drafts for edit in draft.edits), doubt)


def _rewritten(paper: Paper, topic: str | None, sentences: Sequence[Sentence], text: str) -> Draft:
    outline = paper.outline
    if len(sentences) > MOST_PLACES or not all(map(paper.is_prose, sentences)):
        return Draft()
    sentences = sorted(set(sentences), key=paper.contract.sentences.index)
    in_list = any(s.lead_in or s.text.rstrip().endswith((":", "-", "—")) for s in sentences)
    if not sentences or in_list or extent.orphaned_term(paper, sentences):
        return Draft()
    first, home = sentences[0], paper.home(sentences[0])
    from_first = (s for s in outline.sentences(home) if s.start >= first.start)
    run = list(takewhile(sentences.__contains__, from_first))
    rest = [sentence for sentence in sentences if sentence not in run]
    edits = (splice(home, first.start, run[-1].end, text), *_Removal(paper, rest, Taken()).edits())
    is_mixed = not topic or any(_is_mixed(paper, topic, s) for s in sentences)
    has_sequel = topic and extent.with_dependants(paper, topic, run) != run
    doubt = "Other sentences go with it, so check them too." if rest or has_sequel else ""
    return Draft(edits, SAYS_MORE if is_mixed else doubt)


def waive_condition(paper: Paper, sentences: Sequence[Sentence], text: str) -> tuple[Edit, ...]:
    """Turn a definition's closing "that is marked …" into the wording's "whether or not …"."""
    waiver = _WAIVER.search(text)
    condition = _CONDITION.search(sentences[0].text) if len(sentences) == 1 else None
    if not waiver or not condition:
        return ()
    before = sentences[0].text[: condition.start()]
    if not terms_defined_in(before) or re.search(r"(?i)\bmark|\blabel", before):
        return ()
    at = sentences[0].start
    return (
        splice(
            paper.home(sentences[0]), at + condition.start(), sentences[0].end, f", {waiver[0]}"
        ),
    )


def replace_ending(
    paper: Paper, topic: str, sentences: Sequence[Sentence], text: str
) -> tuple[Edit, ...]:
    """Where only a sentence's last few words deny the topic, end it before them and add `text`."""
    sentence = sentences[0]
    ending = _DENYING_ENDING.search(sentence.text)
    if not ending or len(sentences) > 1 or sentence.lead_in:
        return ()
    kept = replace(
        sentence, end=sentence.start + ending.start(), text=sentence.text[: ending.start()]
    )
    if paper.reader.provision(topic, kept).denial > LIKELY:
        return ()
    start = sentence.start + ending.start()
    return (splice(paper.home(sentence), start, sentence.end, f". {text}"),)


def _is_mixed(paper: Paper, topic: str, sentence: Sentence) -> bool:
    return bool(extent.other_limbs(paper, topic, sentence)) or extent.says_more(
        paper, topic, sentence
    )


def _trim(paper: Paper, topic: str, sentence: Sentence) -> Iterator[Edit]:
    """Strike the closing limbs of a sentence, where they are the ones on the topic."""
    others = extent.other_limbs(paper, topic, sentence)
    if (
        others
        and (start := others[-1][1]) < len(sentence.text)
        and not extent.says_more(paper, topic, replace(sentence, text=sentence.text[start:]))
    ):
        end = len(sentence.text.rstrip(".;"))
        yield splice(paper.home(sentence), sentence.start + start, sentence.start + end, "")


class _Removal:
    """The edits that take sentences out, and any paragraph or heading that this leaves empty."""

    def __init__(self, paper: Paper, doomed: Sequence[Sentence], taken: Taken) -> None:
        self._paper, self._outline, self._taken = paper, paper.outline, taken
        self._doomed = set(doomed)
        self._homes = list(dict.fromkeys(paper.home(sentence) for sentence in doomed))
        emptied = [
            [p for p in self._outline.lineage(home) if self._is_emptied(p)] for home in self._homes
        ]
        self._roots = list(dict.fromkeys(line[-1] for line in emptied if line))
        self._gone = {p.id for root in self._roots for p in self._outline.branch(root)}

    def edits(self) -> Iterator[Edit]:
        for home in self._homes:
            if home.id not in self._gone:
                yield from self._within(home)
        deleted = [root for root in self._roots if not self._keeps_its_number(root)]
        for root in self._roots:
            if root not in deleted:
                yield self._not_used(root)
            for paragraph in list(self._outline.branch(root))[root not in deleted :]:
                if paragraph.id not in self._taken.deleted:
                    yield Edit("delete_paragraph", paragraph.id)
        gone = {root.id for root in deleted} | self._taken.deleted
        lists = {self._outline.siblings(p)[0]: None for p in deleted if self._outline.is_item(p)}
        for first in lists:
            yield from close_up(self._paper, list(self._outline.siblings(first)), gone)

    def doubt(self, topic: str) -> str:
        contract, outline = self._paper.contract, self._outline
        for reference in contract.references:
            source = contract.paragraph(reference.quote.paragraph)
            targets = {
                paragraph.id
                for paragraph in contract.numbered(reference.number, reference.quote.paragraph)
            }
            stays = source.id not in self._gone and source not in self._homes
            if targets and targets <= self._gone and stays and "surviv" not in source.text.lower():
                return f"{self._paper.cite(reference.quote)} refers to it, so check that too."
        longest = _LONGEST_STRUCK * (2 if self._paper.kind == "nda" else 1)
        if any(len(sentence.text) > longest for sentence in self._doomed):
            return "It is a long sentence, so check that all of it should go."
        if any(home.in_table or home.story != "body" for home in self._homes):
            return "It is outside the running text, so check how the page looks without it."
        for home in self._homes:
            for paragraph in outline.lineage(home):
                if paragraph.id not in self._gone and self._is_left_under(topic, paragraph):
                    return "Related words remain in the clause, so check that they still fit."
        return ""

    def _is_left_under(self, topic: str, paragraph: Paragraph) -> bool:
        """Whether words on the topic stay in the clause. The other side's own promise may stay."""
        left = {s for p in self._outline.branch(paragraph) for s in self._outline.sentences(p)}
        left -= self._doomed | self._taken.struck
        if not left or left.intersection(self._paper.affirming(topic)):
            return False
        is_beside = paragraph in self._homes and any(
            self._paper.touches_on(topic, s.text) or self._is_stranded(s) for s in left
        )
        return bool(is_beside) or extent.is_headed_for(self._paper, topic, paragraph)

    def _is_stranded(self, sentence: Sentence) -> bool:
        """Whether it follows struck words with no subject of its own to set it apart."""
        own = self._outline.sentences(self._paper.home(sentence))
        follows = any(earlier in self._doomed for earlier in own[: own.index(sentence)][-1:])
        return follows and not extent.stands_by_itself(self._paper, sentence)

    def _is_emptied(self, paragraph: Paragraph) -> bool:
        return all(
            p.id in self._taken.deleted or self._doomed.issuperset(self._outline.sentences(p))
            for p in self._outline.branch(paragraph)
        )

    def _keeps_its_number(self, paragraph: Paragraph) -> bool:
        outline = self._outline
        if not outline.is_numbered(paragraph):
            return False
        is_typed_clause = outline.is_typed(paragraph) and not outline.is_item(paragraph)
        is_cited = outline.is_referred_to(paragraph) and self._is_cited_from_outside(paragraph)
        return is_typed_clause or is_cited or outline.holds_numbers_still(paragraph)

    def _is_cited_from_outside(self, paragraph: Paragraph) -> bool:
        contract = self._paper.contract
        own = {p.id for p in self._outline.branch(paragraph)}
        return any(
            reference.quote.paragraph not in self._gone
            and any(
                target.id in own
                for target in contract.numbered(reference.number, reference.quote.paragraph)
            )
            for reference in contract.references
        )

    def _not_used(self, paragraph: Paragraph) -> Edit:
        text = paragraph.text.rstrip()
        number = "" if paragraph.label else typed_number(text)
        start = len(text) - len(text[text.find(number) + len(number) :].lstrip())
        words = self._filler()
        if self._outline.is_item(paragraph):
            return splice(paragraph, start, ending_of(paragraph)[0], words.lower())
        words = words.upper() if text[start:].isupper() else words
        return splice(paragraph, start, len(text), words + "." * text.endswith((".", ":")))

    def _filler(self) -> str:
        return "Not used" if self._paper.is_british else "Intentionally omitted"

    def _within(self, home: Paragraph) -> Iterator[Edit]:
        """Each run of sentences goes with the space on the side where other words stay."""
        sentences = self._outline.sentences(home)
        live = [s for s in sentences if s not in self._doomed and s not in self._taken.struck]
        for is_doomed, group in groupby(sentences, self._doomed.__contains__):
            run = list(group)
            start, end = run[0].start, run[-1].end
            if not is_doomed:
                continue
            if not live:
                yield splice(home, start, end, f"{self._filler()}.")
            elif live[0].start < start:
                yield splice(home, len(home.text[:start].rstrip()), end, "")
            else:
                yield splice(home, start, len(home.text) - len(home.text[end:].lstrip()), "")
