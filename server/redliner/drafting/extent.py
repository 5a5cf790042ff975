"""How much has to go with an unwanted sentence, and whether a sentence says only one thing."""

from collections.abc import Iterator, Sequence

import regex as re

from docx_ops import Paragraph
from redliner.contract.terms import terms_defined_in, uses_term
from redliner.drafting.paper import Paper, names_topic
from redliner.text.sentences import Sentence
from redliner.topics import TOPICS

_REFERS_BACK = re.compile(
    r"""^(?:this|these|such|that|it|however|for\s(?:this|these)\spurposes?|the\sforegoing)\b
            (?!\s(?:agreement|letter|deed))
      | \b(?:this|these|that|such|foregoing|above)\s
            (?:restrict|prohibit|covenant|sum|amount|payment|cap\b|limit)
      | \b(?:preceding|previous)\ssentence
      | \b(?:is|are)\s(?:excepted|excluded|permitted|allowed|not\s(?:a\sbreach|covered|caught))\W*$
      | \b(?:job|recruitment)\s(?:post|advert)""",
    re.VERBOSE | re.IGNORECASE,
)
_NEW_LIMB = re.compile(
    r"""(?:[,;]\s(?:and\s|but\s)?|\s(?:and|but)\s)
        (?=(?:(?!that|which|who)[\w’']+\s){0,3}(?:shall|will|must|may|agrees|undertakes|hereby)\b)
      | [,;]?\s(?:(?:and|or)\s)?(?=\((?:[a-h]|[ivx]{1,4}|\d)\)\s[a-z])""",
    re.VERBOSE,
)
_OWN_DUTY = re.compile(r"(?i)\b(?:shall|will|must|may|agrees|undertakes|hereby)\b|^\(")
_LEADS_IN = re.compile(r"(?i)(?:not|to|that|:|indirectly,?)$")
# Whatever else such a sentence says, it makes the deal or the duty of confidence.
_MAKES_THE_DEAL = re.compile(
    r"""\b(?:appoints|engages|retains\s\w+\s(?:as|to))\b
      | \b(?:not|never|or|,)\s(?:\w+\sor\s)?(?:disclose|use|copy)\b
            [^,;]{0,40}(?:information|materials?)
      | \b(?:shall|will|must|to)\s(?:keep|hold|protect|return)\b.{0,150}(?:confiden|secret)
      | \bresponsible\sfor\b.{0,150}representatives""",
    re.VERBOSE | re.IGNORECASE,
)


def with_dependants(paper: Paper, topic: str, sentences: Sequence[Sentence]) -> list[Sentence]:
    """The sentences, with those that mean nothing without them, in reading order."""
    doomed = set(sentences)
    for sentence in sentences:
        doomed.update(_following_on(paper, topic, sentence))
    for sentence in list(doomed):
        doomed.update(_rest_of_its_list(paper, sentence, doomed))
    return [sentence for sentence in paper.contract.sentences if sentence in doomed]


def other_limbs(paper: Paper, topic: str, sentence: Sentence) -> list[tuple[int, int]]:
    """The spans of the limbs that impose something else, as in "…, and shall keep it secret"."""
    cuts = [found.start() for found in _NEW_LIMB.finditer(sentence.text)]
    cuts = [cut for cut in cuts if _OWN_DUTY.search(sentence.text, 0, cut)]
    return [
        (start, end)
        for start, end in zip([0, *cuts], [*cuts, len(sentence.text)], strict=True)
        if cuts
        and _OWN_DUTY.search(words := sentence.text[start:end].lstrip(",; "))
        and not paper.touches_on(topic, words)
        and not (start == 0 and _LEADS_IN.search(words))
    ]


def says_more(paper: Paper, topic: str, sentence: Sentence) -> bool:
    """Whether it also plainly says something that we are not asking to have removed."""
    is_about_secrecy = TOPICS[topic].kind == "nda" and not TOPICS[topic].removable
    if not is_about_secrecy and _MAKES_THE_DEAL.search(sentence.text):
        return True
    others = paper.topics_stated(sentence) - paper.unwanted - {"survival"}
    return any(
        not TOPICS[topic].overlaps(TOPICS[other]) or other == "licence_grant"
        for other in others - {topic}
    )


def orphaned_term(paper: Paper, doomed: Sequence[Sentence]) -> str:
    """A term that these sentences define and the rest of the contract uses, or ""."""
    terms = [term for sentence in doomed for term in terms_defined_in(sentence.text)]
    gone = set(doomed)
    rest = " ".join(s.text for s in paper.contract.sentences if s not in gone) if terms else ""
    return next((term for term in terms if uses_term(rest, term)), "")


def stands_by_itself(paper: Paper, sentence: Sentence) -> bool:
    """Whether it would still make sense with the sentence before it gone."""
    has_a_subject = paper.reader.names.mentions(sentence.text) or paper.topics_stated(sentence)
    return bool(has_a_subject) and not _REFERS_BACK.search(sentence.text)


def is_headed_for(paper: Paper, topic: str, paragraph: Paragraph) -> bool:
    """Whether the paragraph's heading names this topic and nothing else."""
    return names_topic(topic, paper.outline.heading(paragraph))


def _following_on(paper: Paper, topic: str, sentence: Sentence) -> Iterator[Sentence]:
    """The sentences straight after it that only qualify it, such as "That sum is no penalty"."""
    outline, home = paper.outline, paper.home(sentence)
    siblings, parent = outline.siblings(home), outline.parent(home)
    shares_a_heading = parent and is_headed_for(paper, topic, parent)
    following = siblings[siblings.index(home) + 1 :][:1] if shares_a_heading else []
    own = outline.sentences(home)
    for later in (
        *own[own.index(sentence) + 1 :],
        *(s for p in following for s in outline.sentences(p)),
    ):
        goes_on = _REFERS_BACK.search(later.text) or paper.touches_on(topic, later.text)
        is_own_promise = later in paper.affirming(topic) and not _REFERS_BACK.search(later.text)
        holder = paper.holder_of(topic, later) if is_own_promise else None
        is_anothers = is_own_promise and holder != paper.holder_of(topic, sentence)
        if not goes_on or is_anothers or says_more(paper, topic, later):
            return
        yield later


def _rest_of_its_list(
    paper: Paper, sentence: Sentence, doomed: set[Sentence]
) -> Iterator[Sentence]:
    """A lead-in takes its items with it, and the last item to go takes the lead-in."""
    outline, home = paper.outline, paper.home(sentence)
    if sentence == outline.sentences(home)[-1]:
        for item in filter(outline.is_item, outline.children(home)):
            yield from [s for p in outline.branch(item) for s in outline.sentences(p)]
    if sentence.lead_in and (parent := outline.parent(home)):
        items = [s for p in outline.siblings(home) for s in outline.sentences(p)]
        if doomed.issuperset(items):
            yield from outline.sentences(parent)[-1:]
