"""Derive a playbook from the user's own standard form. Every position is a quote of the form."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, product

import regex as re

from redliner.errors import RedlinerError
from redliner.playbook.naming import distinct_ids, opening_words
from redliner.playbook.phrases import Phrases, all_phrases
from redliner.playbook.problems import validated
from redliner.playbook.schema import Imported, Limit
from redliner.playbook.wording import form_wording, sentence_parts
from redliner.text.jurisdictions import find_jurisdictions
from redliner.text.quantities import find_quantities
from redliner.text.sentences import Sentence, TextBlock, split_sentences

_FEWEST_CLAUSES = 3
_LONGEST_SENTENCE = 2_000
_OPERATIVE = re.compile(
    r"\b(?:shall|will|may|must|agrees?|undertakes?|governe[ds]|governs)\b", re.I
)
_INTERNAL = re.compile(
    r"\b(?:fall-?back (?:positions?|\d)|fall-?backs?\s?:|walk[- ]away|(?:drafting|internal) notes?"
    r"|note to draft\w*|deal[- ]?breakers?)(?!\w)|\bfall-?backs?\s?:",
    re.IGNORECASE,
)
_NOT_A_CLAUSE = re.compile(
    r"introduction|background|recitals?|parties|the agreement|definitions?|signatures?|", re.I
)
_COPYRIGHT = re.compile(r"©|\bCC BY\b")
_LONGEST_COLOPHON = 8
_HOW_IT_WAS_READ = (
    "This file has no table of positions, so it was read as your standard form. Each point quotes "
    "it, and nothing that it is silent on will be edited."
)


@dataclass(frozen=True, slots=True)
class _Found:
    """A topic, and the sentence of the form that states it."""

    phrases: Phrases
    sentence: Sentence
    part: str
    limit: Limit | None


def derive_playbook(paragraphs: Sequence[TextBlock], name: str) -> Imported:
    sentences = split_sentences(p for p in paragraphs if p.story == "body")
    _refuse_other_documents(sentences)
    sentences = _without_colophon(sentences)
    kind = _kind(sentences)
    found = {f.phrases.topic.id: f for f in reversed([*_topics(sentences, kind)])}
    by_sentence: dict[Sentence, list[_Found]] = {}
    for each in reversed(found.values()):
        by_sentence.setdefault(each.sentence, []).append(each)
    points = [point for clause in _clauses(sentences) for point in _points(clause, by_sentence)]
    ids = distinct_ids("-".join(re.findall(r"\w+", str(p["title"]).lower())) for p in points)
    listed = [{"id": id or "clause", **point} for id, point in zip(ids, points, strict=True)]
    playbook = validated({"name": name, "points": listed}, lambda _: "The form")
    return Imported(playbook, (_HOW_IT_WAS_READ,))


def _refuse_other_documents(sentences: Sequence[Sentence]) -> None:
    """A form's words are sent to the other side, so a negotiator's notes must not pass for one."""
    for sentence in sentences:
        if note := _INTERNAL.search(f"{sentence.heading}: {sentence.text}"):
            raise RedlinerError(
                f"It speaks of “{note[0].strip(': ')}”, so it is not safe to use as a standard "
                "form, and it has no table with the headings “Issue” and “Position”. "
                "Add those headings, or take out the internal notes."
            )
    if sum(bool(_OPERATIVE.search(sentence.text)) for sentence in sentences) < _FEWEST_CLAUSES:
        raise RedlinerError(
            "It has no table with headings such as “Issue” and “Position”, "
            "and it does not read as a contract."
        )


def _without_colophon(sentences: tuple[Sentence, ...]) -> tuple[Sentence, ...]:
    """A published form ends with its copyright notice, which is no term of the deal."""
    last = range(max(0, len(sentences) - _LONGEST_COLOPHON), len(sentences))
    return sentences[: next((n for n in last if _COPYRIGHT.search(sentences[n].text)), None)]


def _kind(sentences: Sequence[Sentence]) -> str:
    def share(words: str) -> int:
        return sum(bool(re.search(words, s.text, re.IGNORECASE)) for s in sentences)

    secrets, trade = share(r"confidential|disclos"), share(r"\bfees\b|invoice|services?\b|goods")
    return "nda" if secrets > trade else "commercial"


def _topics(sentences: Sequence[Sentence], kind: str) -> Iterator[_Found]:
    wanted = [p for p in all_phrases().values() if p.topic.kind in (kind, "any")]
    for sentence in sentences:
        if len(sentence.text) > _LONGEST_SENTENCE:
            continue
        for part, phrases in product(sentence_parts(sentence.lead_in, sentence.text), wanted):
            if phrases.affirmed_in(part):
                limit = _limit(phrases, part)
                if limit or not _needs_a_value(phrases, part):
                    yield _Found(phrases, sentence, part, limit)


def _needs_a_value(phrases: Phrases, text: str) -> bool:
    """A figure that the offline engine would not compare must not pass as met."""
    return phrases.is_only_a_value or bool(find_quantities(text))


def _limit(phrases: Phrases, text: str) -> Limit | None:
    """A form does not say which way it would bend, so its period is both floor and ceiling."""
    if phrases.topic.measure == "jurisdiction":
        names = {place.name for place in find_jurisdictions(text)}
        return Limit(one_of=tuple(names)) if len(names) == 1 else None
    quantities = find_quantities(text)
    if phrases.topic.id != "confidentiality_period" or [q.measure for q in quantities] != [
        "duration"
    ]:
        return None
    period = text[quantities[0].start : quantities[0].end]
    return Limit(min=period, max=period)


def _clauses(sentences: Sequence[Sentence]) -> Iterator[list[Sentence]]:
    for _, clause in groupby(sentences, lambda sentence: sentence.heading or sentence.paragraph):
        yield list(clause)


def _points(
    clause: list[Sentence], by_sentence: dict[Sentence, list[_Found]]
) -> Iterator[dict[str, object]]:
    """A point for each topic in the clause, and one for the clause if they leave most of it out."""
    for sentence in clause:
        for found in by_sentence.get(sentence, ()):
            wording = form_wording(found.phrases.title, found.part)
            yield {
                "title": found.phrases.title,
                "position": f"{sentence.lead_in} {sentence.text}",
                "required": found.phrases.protects,
                "wording": wording,
                "topic": found.phrases.topic.id,
                "limit": found.limit,
            }
    text, heading = _joined(clause), clause[0].heading
    covered = sum(len(sentence.text) for sentence in clause if sentence in by_sentence)
    is_clause = not _NOT_A_CLAUSE.fullmatch(heading) or (not heading and _OPERATIVE.search(text))
    if is_clause and covered * 2 < len(text) and len(text.split()) > 6:
        title = heading or opening_words(text)
        yield {"title": title, "position": text, "wording": form_wording(heading, text)}


def _joined(clause: Sequence[Sentence]) -> str:
    paragraphs = groupby(clause, lambda sentence: sentence.paragraph)
    return "\n".join(" ".join(sentence.text for sentence in own) for _, own in paragraphs)
