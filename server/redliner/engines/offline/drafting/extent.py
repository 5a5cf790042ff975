"""How much has to go with an unwanted sentence, and whether a sentence says only one thing."""

from collections.abc import Iterator, Sequence

import regex as re

from docx_ops import Paragraph
from redliner.contract.terms import terms_defined_in, uses_term
from redliner.engines.offline.reading.paper import Paper
from redliner.engines.offline.reading.phrasing import PHRASINGS, finds, in_full, names_topic, plain
from redliner.text.sentences import Sentence

_REFERS_BACK = re.compile(
    r"""^(?:this|these|such|that|it|however|for\s(?:this|these)\spurposes?|the\sforegoing)\b
            (?!\s(?:agreement|letter|deed))
      | \b(?:this|these|that|such|foregoing|above)\s
            (?:restrict|prohibit|covenant|sum|amount|payment|cap\b|limit)
      | \b(?:preceding|previous)\ssentence
      | \b(?:is|are)\s(?:excepted|excluded|permitted|allowed|not\s(?:a\sbreach|covered|caught))\W*$
      | \b(?:job|recruitment)\s(?:post|advert)""",
    re.VERBOSE,
)
_NEW_LIMB = re.compile(
    r"""(?:[,;]\s(?:and\s|but\s)?|\s(?:and|but)\s)
        (?=(?:(?!that|which|who)[\w’']+\s){0,3}(?:shall|will|must|may|agrees|undertakes)\b)
      | [,;]?\s(?:(?:and|or)\s)?(?=\((?:[a-h]|[ivx]{1,4}|\d)\)\s[a-z])""",
    re.VERBOSE,
)
_OWN_DUTY = re.compile(r"\b(?:shall|will|must|may|agrees|undertakes)\b|^\(")
_CORE_DUTY = (
    r"(?:NOT|\bor|,) (?:\w+ or )?(?:disclose|use|copy)\b[^,;]{0,40}(?:information|materials?)"
    r"|MUST (?:keep|hold|protect|return)\b…(?:confiden|secret)|responsible for…representatives"
)
_ALONGSIDE = {
    "survival",
    "legal_costs",
    "ip_indemnity",
    "uncapped_liability",
    "indirect_loss",
}


def with_dependants(paper: Paper, topic: str, sentences: Sequence[Sentence]) -> list[Sentence]:
    """The sentences, with those that mean nothing without them, in reading order."""
    doomed = set(sentences)
    for sentence in sentences:
        doomed.update(_under_its_heading(paper, topic, sentence))
        doomed.update(_following_on(paper, topic, sentence))
    for sentence in list(doomed):
        doomed.update(_rest_of_its_list(paper, sentence, doomed))
    return [sentence for sentence in paper.contract.sentences if sentence in doomed]


def other_limbs(topic: str, sentence: Sentence) -> list[tuple[int, int]]:
    """The spans of the limbs that impose something else, as in "…, and shall keep it secret"."""
    if len(limbs(sentence)) == 1:
        return []
    return [
        (start, end)
        for start, end in limbs(sentence)
        if _OWN_DUTY.search(words := plain(sentence.text[start:end]).lstrip(",; "))
        and not finds(PHRASINGS[topic].about, words)
        and not (start == 0 and finds(r"(?:not|to|that|:|indirectly,?)$", words))
    ]


def limbs(sentence: Sentence) -> list[tuple[int, int]]:
    cuts = [found.start() for found in _NEW_LIMB.finditer(sentence.text)]
    cuts = [cut for cut in cuts if _OWN_DUTY.search(sentence.text, 0, cut)]
    return list(zip([0, *cuts], [*cuts, len(sentence.text)], strict=True))


def says_more(paper: Paper, topic: str, sentence: Sentence) -> bool:
    """Whether it also plainly says something that we are not asking to have removed."""
    unwanted = {ask.topic for ask in paper.asks if not ask.want}
    words = plain(sentence.text)
    is_core = PHRASINGS[topic].actor and finds(_CORE_DUTY, words)
    return bool(is_core) or any(
        other not in unwanted | _ALONGSIDE for other in paper.topics_stated(sentence) - {topic}
    )


def orphaned_term(paper: Paper, doomed: Sequence[Sentence]) -> str:
    """A term that these sentences define and the rest of the contract uses, or ""."""
    terms = [term for sentence in doomed for term in terms_defined_in(sentence.text)]
    gone = set(doomed)
    rest = " ".join(s.text for s in paper.contract.sentences if s not in gone) if terms else ""
    return next((term for term in terms if uses_term(rest, term)), "")


def has_its_own_subject(paper: Paper, sentence: Sentence) -> bool:
    names = [plain(name) for key, name in paper.names.items() if key != "shall"]
    speaks_of_one = re.search(rf"\b(?:{'|'.join(map(re.escape, names))})\b", plain(sentence.text))
    return bool(speaks_of_one) or bool(paper.topics_stated(sentence))


def is_headed_for(paper: Paper, topic: str, paragraph: Paragraph) -> bool:
    """Whether the paragraph's heading names this topic and nothing else."""
    heading = plain(paper.outline.heading(paragraph))
    return all(names_topic(topic, part) for part in re.split(r" and |[;,&/]", heading))


def _stands_apart(paper: Paper, topic: str, sentence: Sentence) -> bool:
    stated = paper.topics_stated(sentence)
    is_other = topic not in stated and bool(stated - _ALONGSIDE)
    return is_other or finds(_CORE_DUTY, plain(sentence.text))


def _under_its_heading(paper: Paper, topic: str, sentence: Sentence) -> Iterator[Sentence]:
    """Only where one side is concerned, since a heading may cover the other side's promise too."""
    outline = paper.outline
    side = paper.sides.subject_of(in_full(sentence))
    for clause in outline.lineage(paper.home(sentence)):
        if is_headed_for(paper, topic, clause):
            fellows = [s for p in outline.branch(clause) for s in outline.sentences(p)]
            affirming = set(paper.sightings(topic).affirming).intersection(fellows)
            if all(paper.sides.subject_of(in_full(s)) in (side, None) for s in affirming):
                yield from (s for s in fellows if not _stands_apart(paper, topic, s))


def _following_on(paper: Paper, topic: str, sentence: Sentence) -> Iterator[Sentence]:
    outline, home = paper.outline, paper.home(sentence)
    siblings = outline.siblings(home)
    following = siblings[siblings.index(home) + 1 :][:1] if outline.parent(home) else []
    own = outline.sentences(home)
    for later in (
        *own[own.index(sentence) + 1 :],
        *(s for p in following for s in outline.sentences(p)),
    ):
        words = plain(later.text)
        goes_on = _REFERS_BACK.search(words) or PHRASINGS[topic].mentioned_in(words)
        is_own_promise = later in paper.sightings(topic).affirming
        if not goes_on or is_own_promise or _stands_apart(paper, topic, later):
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
