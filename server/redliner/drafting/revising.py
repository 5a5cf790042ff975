"""The sentences that a contract would have once some edits were accepted."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from docx_ops import Edit, Paragraph
from redliner.drafting.paper import Paper
from redliner.text.sentences import Sentence, split_sentences


@dataclass(frozen=True, slots=True)
class _Revised:
    """As much of a paragraph as it takes to cut it into sentences."""

    id: str
    text: str
    label: str
    story: str
    is_heading: bool = False
    lead: str = ""


def sentences_after(paper: Paper, edits: Sequence[Edit]) -> list[Sentence]:
    """Only the paragraphs that are edited are cut again. A new one has its anchor's id."""
    by_paragraph = defaultdict(list)
    for edit in edits:
        by_paragraph[edit.paragraph].append(edit)
    sentences: list[Sentence] = []
    done = set()
    for sentence in paper.reader.sentences:
        if sentence.paragraph not in by_paragraph:
            sentences.append(sentence)
        elif sentence.paragraph not in done:
            done.add(sentence.paragraph)
            sentences += _recut(paper, sentence, by_paragraph[sentence.paragraph])
    return sentences


def _recut(paper: Paper, first: Sentence, edits: Sequence[Edit]) -> Iterator[Sentence]:
    home = paper.home(first)
    texts = [] if any(edit.op == "delete_paragraph" for edit in edits) else [_text(home, edits)]
    texts += [edit.new_text for edit in edits if edit.op == "insert_after"]
    for number, text in enumerate(texts):
        cut = split_sentences([_Revised(home.id, text, home.label, home.story)])
        is_entry = not number and not paper.is_prose(first)
        for at, sentence in enumerate(cut or [Sentence(home.id, 0, len(text), text)] * is_entry):
            is_item = not at and (not number or sentence.text[0].islower())
            heading = sentence.heading or first.heading
            yield replace(sentence, lead_in=first.lead_in * is_item, heading=heading)


def _text(paragraph: Paragraph, edits: Sequence[Edit]) -> str:
    splices = [
        (*paragraph.find(edit.old_text)[(edit.occurrence or 1) - 1], edit.new_text)
        for edit in edits
        if edit.op == "replace"
    ]
    text = paragraph.text
    for start, end, words in sorted(splices, reverse=True):
        text = text[:start] + words + text[end:]
    return text
