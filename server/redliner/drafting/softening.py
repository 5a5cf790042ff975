"""Changing the few words that make a clause objectionable, such as "exclusive", and no more."""

from collections.abc import Iterator, Sequence

import regex as re

from docx_ops import Edit
from redliner.contract.splicing import splice
from redliner.drafting.drafts import Draft
from redliner.drafting.paper import Paper
from redliner.text.sentences import Sentence
from redliner.topics import TOPICS


def soften(paper: Paper, topic: str, sentences: Sequence[Sentence]) -> Draft:
    """No edits unless every sentence has words that the topic's file gives milder ones for."""
    edits = [list(_softened(paper, topic, sentence)) for sentence in sentences]
    return Draft(tuple(edit for own in edits for edit in own) if all(edits) else ())


def _softened(paper: Paper, topic: str, sentence: Sentence) -> Iterator[Edit]:
    milder = dict(TOPICS[topic].milder)
    words = "|".join(map(re.escape, sorted(milder, key=len, reverse=True))) or "(?!)"
    pattern = (
        rf"(?i)(?<![\w-]|non )(?:(?P<article>an?|the) )?(?P<words>{words})(?![\w-])(?P<gap>,? )?"
    )
    for found in re.finditer(pattern, sentence.text):
        new = milder[found["words"].lower()]
        is_a_term = found["words"].istitle() and found.start() > 0
        if is_a_term:
            continue
        following = new or sentence.text[found.end() :]
        article = found["article"] and ("an " if following[:1] in "aeiou" else "a ")
        if article and sentence.text[found.end() :].startswith("right"):
            article = "the " if found["article"].lower() == "the" else article
        text = (article or "") + (new + (found["gap"] or "") if new else "")
        start, end = (sentence.start + at for at in found.span())
        if not text and not found["gap"]:
            start -= 1
        yield splice(paper.home(sentence), start, end, text.upper() if found[0].isupper() else text)
