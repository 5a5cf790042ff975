"""Derive a playbook from the user's own standard form. Every position is a quote of the form."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

import regex as re

from redliner.contract.mentions import PartyNames
from redliner.errors import RedlinerError
from redliner.playbook.form_parties import FormParties, form_parties
from redliner.playbook.guidance import is_guidance, read_guidance
from redliner.playbook.naming import opening_words, titled_ids
from redliner.playbook.problems import validated
from redliner.playbook.schema import Imported, Limit
from redliner.playbook.wording import form_wording, in_roles, sentence_parts
from redliner.text.quantities import find_quantities
from redliner.text.sentences import Sentence, TextBlock, split_sentences
from redliner.topics import TOPICS, Topic
from redliner.topics.model import Model
from redliner.topics.provisions import LIKELY, Provision
from redliner.topics.reader import Reader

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
    r"(?i)introduction|background|recitals?|parties|definitions?|signatures?"
    r"|(?:the|mutual|master|non-?disclosure|confidentiality)\b.*\bagreement|"
)
_NAMES_THE_PARTIES = re.compile(
    r"(?i)\b(?:made|entered into|is)\b.{0,80}\bbetween\b|\benters? into this\b"
)
_DOCUMENT = (
    r"(?:agreement|contract|deed|letter|undertaking|addendum|terms|conditions|m?nda|msa|dpa)"
)
_CALLS_ITSELF = re.compile(rf"(?i)\bth(?:is|ese) (?:[\w-]+ ){{0,3}}{_DOCUMENT}\b")
_A_TITLE = re.compile(rf"(?i)\b{_DOCUMENT}\b")
_COPYRIGHT = re.compile(r"©|\bCC BY\b")
_LONGEST_COLOPHON, _LONGEST_OPENING = 8, 3
_PLAINLY = 0.7
_NO_TERM = ("document_name", "parties", "agreement_date", "effective_date", "counterparts")
_ONLY_A_VALUE = ("governing_law", "confidentiality_period", "payment_period", "agreement_term")
_HOW_IT_WAS_READ = (
    "This file has no table of positions, so it was read as your standard form. Each point quotes "
    "it, and nothing that it is silent on will be edited."
)


@dataclass(frozen=True, slots=True)
class _Found:
    """A topic, and the sentence of the form that states it."""

    topic: Topic
    sentence: Sentence
    part: str
    limit: Limit | None
    is_needed: bool = False


def derive_playbook(paragraphs: Sequence[TextBlock], name: str) -> Imported:
    sentences = split_sentences(p for p in paragraphs if p.story == "body")
    text = "\n".join(p.text for p in paragraphs if p.story == "body").strip()
    if sentences and is_guidance(text.partition("\n")[0][:120], sentences):
        return read_guidance(sentences, name)
    _refuse_other_documents(sentences)
    if not _CALLS_ITSELF.search(text) and not _NAMES_THE_PARTIES.search(text):
        return read_guidance(sentences, name)  # Only a contract's words may be inserted.
    sentences = _without_title(_without_colophon(sentences))
    kind = _kind(sentences)
    parties = form_parties(text, sentences, kind)
    topics = _with_needs(list(_topics(text, sentences, kind)), kind, parties.side)
    by_sentence: dict[Sentence, list[_Found]] = {}
    for found in sorted(topics, key=lambda f: f.sentence.text.find(f.part[-20:-1])):
        by_sentence.setdefault(found.sentence, []).append(found)
    points = [p for clause in _clauses(sentences) for p in _points(clause, by_sentence, parties)]
    fields = {"name": name, "side": parties.side, "points": titled_ids(points)}
    return Imported(validated(fields, lambda _: "The form"), (_HOW_IT_WAS_READ,))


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


def _without_title(sentences: tuple[Sentence, ...]) -> tuple[Sentence, ...]:
    """What stands under the form's title has no heading."""
    titles = {s.heading for s in sentences[:_LONGEST_OPENING] if _A_TITLE.search(s.heading)}
    return tuple(replace(s, heading="") if s.heading in titles else s for s in sentences)


def _kind(sentences: Sequence[Sentence]) -> str:
    def share(words: str) -> int:
        return sum(bool(re.search(words, s.text, re.IGNORECASE)) for s in sentences)

    secrets, trade = share(r"confidential|disclos"), share(r"\bfees\b|invoice|services?\b|goods")
    return "nda" if secrets > trade else "commercial"


def _topics(text: str, sentences: Sequence[Sentence], kind: str) -> Iterator[_Found]:
    """Each topic once, and one topic for each item of a sentence: the likeliest pairs first."""
    wholes = {
        Sentence(sentence.paragraph, 0, len(part), part, heading=sentence.heading): sentence
        for sentence in sentences
        if len(sentence.text) <= _LONGEST_SENTENCE
        for part in sentence_parts(sentence.lead_in, sentence.text)
    }
    reader = Reader(list(wholes), PartyNames.of(text), Model.shipped())
    pairs = [
        (topic, provision)
        for topic in map(TOPICS.__getitem__, reader.topics_in_sight())
        if topic.kind in (kind, "any") and topic.id not in _NO_TERM
        for provision in reader.affirming(topic.id, _PLAINLY)
    ]
    pairs.sort(key=lambda pair: (pair[0].id != "confidentiality_period", -pair[1].affirming))
    taken: set[object] = set()
    for topic, provision in pairs:
        part, limit = provision.sentence, _limit(topic, provision)
        # A figure that would not be compared must not pass as met.
        is_checkable = limit or not (topic.id in _ONLY_A_VALUE or find_quantities(part.text))
        if is_checkable and taken.isdisjoint((topic, part)):
            taken |= {topic, part}
            yield _Found(topic, wholes[part], part.text, limit)


def _limit(topic: Topic, provision: Provision) -> Limit | None:
    """A form does not say which way its period would bend, so that is both floor and ceiling."""
    values = [value for value, chance in provision.values if chance >= LIKELY]
    if len(places := {value.place for value in values if value.place}) == 1:
        return Limit(one_of=tuple(places))
    values = [value for value in values if value.is_a_figure]
    if len(values) != 1 or topic.measure != "duration":
        return None
    period = provision.sentence.text[values[0].start : values[0].end]
    is_secrecy = topic.id == "confidentiality_period"
    return Limit(min=period, max=period) if is_secrecy else Limit(target=period)


def _with_needs(topics: list[_Found], kind: str, side: str | None) -> Iterator[_Found]:
    """An NDA's term stands for its period of confidence, where it sets no other."""
    has_a_period = any(found.topic.id == "confidentiality_period" for found in topics)
    for found in topics:
        is_the_period = found.topic.id == "agreement_term" and kind == "nda" and not has_a_period
        yield replace(found, is_needed=is_the_period or _is_needed(found.topic, side))


def _is_needed(topic: Topic, side: str | None) -> bool:
    """Whether paper that lacks the clause should get ours: not if it is a burden on us."""
    if topic.id in ("governing_law", "confidentiality_period"):
        return True
    if not topic.role or topic.party == "both":
        return False
    return (
        topic.kind == "nda" if side is None else (topic.role == side) == (topic.party == "entitled")
    )


def _clauses(sentences: Sequence[Sentence]) -> Iterator[list[Sentence]]:
    """Less the words that name the parties, which stand under the title."""
    terms = (s for n, s in enumerate(sentences) if n > 2 or not _NAMES_THE_PARTIES.search(s.text))
    for _, clause in groupby(terms, lambda sentence: sentence.heading or sentence.paragraph):
        yield list(clause)


def _points(
    clause: list[Sentence], by_sentence: dict[Sentence, list[_Found]], parties: FormParties
) -> Iterator[dict[str, object]]:
    """A point for each topic in the clause, and one for the clause if they leave most of it out."""
    for sentence in clause:
        for found in by_sentence.get(sentence, ()):
            yield {
                "title": found.topic.name,
                "position": in_roles(f"{sentence.lead_in} {sentence.text}", parties.roles),
                "required": found.is_needed,
                "wording": form_wording(found.topic.name, found.part, parties.roles),
                "topic": found.topic.id,
                "limit": found.limit,
                "whose": None if found.is_needed else "either",
            }
    text, heading = _joined(clause), clause[0].heading
    covered = sum(len(sentence.text) for sentence in clause if sentence in by_sentence)
    is_clause = not _NOT_A_CLAUSE.fullmatch(heading) or (not heading and _OPERATIVE.search(text))
    if is_clause and covered * 2 < len(text) and len(text.split()) > 6:
        position = in_roles(text, parties.roles)
        yield {
            "title": heading or opening_words(position),
            "position": position,
            "wording": form_wording(heading, text, parties.roles),
        }


def _joined(clause: Sequence[Sentence]) -> str:
    paragraphs = groupby(clause, lambda sentence: sentence.paragraph)
    return "\n".join(" ".join(sentence.text for sentence in own) for _, own in paragraphs)
