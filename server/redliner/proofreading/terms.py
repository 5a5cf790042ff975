"""Terms that are used but not defined, defined but not used, or swapped for a near one."""

import tomllib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from importlib.resources import files

import numpy as np
import regex as re

from docx_ops import Edit
from redliner.contract import Contract
from redliner.proofreading.glossary import Glossary, Key, key_of, phrases_in
from redliner.proofreading.note import Slip, Span
from redliner.proofreading.outline import Part
from redliner.proofreading.references import is_a_schedule, is_an_amendment
from redliner.text.jurisdictions import find_jurisdictions
from redliner.text.numbers import NUMBER_IN_WORDS
from redliner.text.words import STOP_WORDS, stem
from redliner.topics import bags
from redliner.topics.model import Model

_LISTS = tomllib.loads(files(__package__).joinpath("terms.toml").read_text("utf-8"))
_ALIKE = [frozenset(group.split()) for group in _LISTS["alike"]]
_ROLES = frozenset().union(*_ALIKE[:5])
_HEADS = frozenset(key_of(_LISTS["heads"])) | _ROLES | frozenset().union(*_ALIKE[5:11])
_UNDERSTOOD = frozenset(map(key_of, _LISTS["understood"].split(",")))
_DOCUMENTS = frozenset(key_of(_LISTS["documents"]))
_PROPER = frozenset(key_of(_LISTS["proper"]))

_DEFINED_ELSEWHERE = re.compile(
    r"""(?i)\b(?:capitali[sz]ed|defined|undefined)\s(?:terms?|words|expressions)\b[^.]{0,160}?
        \b(?:meanings?|defined|definitions?)\b[^.]{0,60}?\b(?:in|on|by|under)\s
        (?!this\b|section|article|clause|the\s(?:text|body))
      | \bha(?:s|ve)\sthe\smeanings?\s[^.]{0,40}\b(?:cover\spage|order\sform|key\sterms)
      | \bsupplement\s(?:\w+\s){0,2}schedule\s\d""",
    re.VERBOSE,
)
_IN_A_TITLE = re.compile(
    r"""(?: (?P<opening>\p{Lu}[\w’']*) ,?\ (?:of|and|for|on|&|to|in)\ (?:the\ )?
          | (?:\d|\p{Lu}\.|[®™])\  | \d[\w.)]*\ \( | \p{Lu}\w+\ \((?:\p{Lu}\w*\ )?
          | \bmeans?\ (?:an?\ )? ) $""",
    re.VERBOSE,
)
_TITLE_GOES_ON = re.compile(
    r" (?:of|for|on|in|&) \p{Lu}| ?(?:\d|[®™#]|No\.|dated\b)|, (?:Inc|LLC|Ltd)| \(\p{Lu}\p{Ll}+ "
    r"| (?:and|with) (?:\p{Lu}\w+ ){1,3}(?:Agreement|Act|Commission)| and Conditions"
)
# "an Initial Term of three years" says what it is.
_SAYS_WHAT_IT_IS = re.compile(
    rf" (?:of|equal to|is|(?:shall|will) be) (?:[\d$£€]|{NUMBER_IN_WORDS})"
    r"| (?:as )?(?:set (?:out|forth)|described|listed|specified|attached) (?:in|on|as|hereto)\b"
    r"| (?:shall|will) be the \w+ (?:on|of|that)\b"
)
_AFTER_A_DETERMINER = re.compile(
    r"(?i)(?:\b(?:the|any|all|each|such|an?|its|their|this|no)|['’]s) $"
)
# These are given for the reader's sake, whether or not they come again.
_INITIALS = re.compile(r"\p{Lu}{2,6}s?")
_ALTERNATIVES = re.compile(r"/| or |\p{Ll}\p{Lu}")
_HAS_A_CODE = re.compile(r"\p{L}\p{Lu}|\d")
# A product of somebody's, or a thing that is only now brought in.
_IS_NO_TERM = re.compile(r"(?:['’]s?|\b(?:an?|No)) $")
_ACTS = re.compile(r" (?:agrees|hereby|represents|warrants)\b")
_MEANS = re.compile(r"\p{Lu}\w+ means\b")
_FEWEST_DEFINITIONS = 2
_RARE = 3
_MOST_WORDS = 3
_MOST_UNUSED = 12


def faulty_terms(
    contract: Contract, parts: Sequence[Part], glossary: Glossary, *, is_alone: bool
) -> Iterator[Slip]:
    """A document that borrows its terms, and is read alone, is only checked for near ones."""
    uses: dict[Key, list[Span]] = defaultdict(list)
    for span in phrases_in(contract):
        uses[key_of(span.text)].append(span)
    yield from _unused(contract, glossary)
    if len(glossary.definitions) + len(_MEANS.findall(contract.text)) < _FEWEST_DEFINITIONS:
        return
    attached = _attached(contract)
    terms = "\n".join(p.text for p in contract.paragraphs if p.id not in attached)
    borrows = (
        is_an_amendment(contract) or is_a_schedule(contract) or _DEFINED_ELSEWHERE.search(terms)
    )
    named = glossary.named | {key_of(part.title) for part in parts}
    unknown = {key: spans for key, spans in uses.items() if not _is_made_of(key, named)}
    settled = _Settled(glossary, {key: uses[key] for key in uses.keys() & named})
    for key, spans in unknown.items():
        if swaps := _swaps(key, spans, glossary, uses):
            yield from swaps
        elif spans[0].paragraph.id in attached or key in glossary.shortened or key in _UNDERSTOOD:
            continue
        elif like := settled.nearest(key, spans, closely=bool(borrows and is_alone)):
            statement = f"“{spans[0].text}” is not defined. The nearest defined term is “{like}”."
            yield Slip("undefined_term", statement, spans[0])
        elif not (borrows and is_alone) and _wants_a_definition(key, spans, glossary):
            times = f" It is used {len(spans)} times." if spans[1:] else ""
            statement = f"“{spans[0].text}” is written as a defined term, but is not defined."
            yield Slip("undefined_term", statement + times, spans[0])


def _unused(contract: Contract, glossary: Glossary) -> Iterator[Slip]:
    unused = [
        spans[0]
        for key, spans in glossary.definitions.items()
        if key and glossary.times_used(key) <= len(spans) and key not in _UNDERSTOOD
        if not (_INITIALS.fullmatch(spans[0].text) or _ALTERNATIVES.search(spans[0].text))
    ]
    # A schedule of definitions serves other documents.
    if len(unused) > min(_MOST_UNUSED, max(_RARE, len(glossary.definitions) / 4)):
        return
    for span in unused:
        if (
            span.paragraph.id in contract
            and contract.paragraph(span.paragraph.id) is span.paragraph
        ):
            statement = f"“{span.text}” is defined but never used."
            yield Slip("unused_term", statement, span, _struck_definition(contract, span))


def _struck_definition(contract: Contract, term: Span) -> tuple[Edit, ...]:
    """Only a definition that is a paragraph of its own, with no number to leave a gap."""
    paragraph = term.paragraph
    is_alone = term.start <= 1 and len(re.findall(r"[“\"]\p{Lu}", paragraph.text)) == 1
    is_whole = paragraph.text.rstrip().endswith(".") and paragraph.id not in contract.numbers
    return Span(paragraph, 0, len(paragraph.text)).replaced_by("") if is_alone and is_whole else ()


def _swaps(
    key: Key, spans: Sequence[Span], glossary: Glossary, uses: Mapping[Key, Sequence[Span]]
) -> list[Slip]:
    """Each use of a rare term for which a defined one means much the same."""
    is_rare = len(spans) <= _RARE and key not in _UNDERSTOOD - {("contract",)}
    near = (
        _near_terms(key, glossary) if is_rare and _looks_like_a_term(key, spans, glossary) else []
    )
    if len(near) != 1 or len(uses.get(near[0], ())) < len(spans):
        return []
    meant = glossary.definitions[near[0]][0].text
    statement = f"“{spans[0].text}” is not defined. The defined term is “{meant}”."
    return [Slip("swapped_term", statement, span, _swapped(span, uses[near[0]])) for span in spans]


def _wants_a_definition(key: Key, spans: Sequence[Span], glossary: Glossary) -> bool:
    """A phrase that comes only once must be spoken of as if it were known: "the Deliverables"."""
    first = spans[0]
    acts = not key[1:] and re.match(r" (?:shall|will|may|agrees)\b", first.after(8))
    is_known = spans[1:] or acts or re.search(r"(?i)\b(?:the|any|all|such) $", first.before(5))
    is_a_title = (key[1:] and key[-1] in _DOCUMENTS) or (key[2:] and not spans[1:])
    return bool(is_known) and not is_a_title and _looks_like_a_term(key, spans, glossary)


class _Settled:
    """The terms of several words that are both defined and used, by their first and last words."""

    def __init__(self, glossary: Glossary, uses: Mapping[Key, Sequence[Span]]) -> None:
        self._glossary = glossary
        self._by_opening: dict[Key, Sequence[Span]] = {}
        self._by_head: dict[str, Sequence[Span]] = {}
        for key in sorted(uses, key=lambda key: (len(uses[key]), key)):
            is_a_party = any(_ACTS.match(span.after(12)) for span in uses[key])
            if not key[1:] or is_a_party or key[-1] == "agreement" or glossary.times_used(key) < 2:
                continue
            self._by_head[key[-1]] = uses[key]
            opens_plainly = glossary.is_a_common_word(key[0]) or key[0].endswith("ed")
            if opens_plainly and key in glossary.quoted:
                self._by_opening[key[:-1]] = uses[key]

    def nearest(self, key: Key, spans: Sequence[Span], *, closely: bool) -> str:
        """The term that a stray phrase varies: "Net Sales" for "Net Revenue" or "Gross Sales"."""
        span, glossary = spans[0], self._glossary
        if not key[1:] or key[_MOST_WORDS:] or len(spans) > (1 if closely else 2):
            return ""
        if _PROPER.intersection(key) or STOP_WORDS.intersection(key) or key[-1] == "agreement":
            return ""
        if (
            _HAS_A_CODE.search(span.text)
            or re.search(r"-\p{Ll}", span.text)
            or _is_in_a_title(span, glossary)
        ):
            return ""
        if _IS_NO_TERM.search(span.before(4)) or _SAYS_WHAT_IT_IS.match(span.after(30)):
            return ""
        is_headed = key[-1] in _HEADS
        is_qualified = key[0].endswith("ed") and glossary.is_a_common_word(key[-1])
        if (is_headed or is_qualified) and (uses := self._by_opening.get(key[:-1])):
            return uses[0].text
        stands_alone = _AFTER_A_DETERMINER.search(span.before(8)) or _is_ordinary(key[0])
        is_like = is_headed and stands_alone and not (key[2:] or find_jurisdictions(span.text))
        uses = self._by_head.get(key[-1]) if is_like else None
        return uses[0].text if uses else ""


def _attached(contract: Contract) -> set[str]:
    """None where the signatures come early, since the terms then follow a cover page."""
    signed, rest = (
        contract.body[: contract.signatures_start],
        contract.body[contract.signatures_start :],
    )
    has_terms = sum(len(paragraph.text) for paragraph in signed) * 4 > len(contract.text)
    return {paragraph.id for paragraph in rest} if has_terms else set()


def _looks_like_a_term(key: Key, spans: Sequence[Span], glossary: Glossary) -> bool:
    """As against a name, a title or a word that has a capital by chance."""
    if not key or key[-1] not in _HEADS or _is_a_name(key, spans[0].text, glossary):
        return False
    is_a_page_footer = len(spans) > _RARE and len({span.after(20) for span in spans}) == 1
    if is_a_page_footer or STOP_WORDS.intersection(key):
        return False
    if any(_SAYS_WHAT_IT_IS.match(span.after(30)) for span in spans):
        return False
    free = [span for span in spans if not _is_in_a_title(span, glossary)]
    is_plain = key[0] in _ROLES or (key[1:] and all(map(glossary.is_a_common_word, key[:-1])))
    stands_alone = any(is_plain or _AFTER_A_DETERMINER.search(span.before(8)) for span in free)
    return stands_alone and len(free) * 2 > len(spans)


def _is_a_name(key: Key, words: str, glossary: Glossary) -> bool:
    """Of a person, a place, a product or another document."""
    if (
        _PROPER.intersection(key if key[1:] else ())
        or _HAS_A_CODE.search(words)
        or find_jurisdictions(words)
    ):
        return True
    if key[_MOST_WORDS:] or (key[1:] and key[-1] == "agreement"):
        return True
    unusual = (w for w in key if w not in _HEADS and not glossary.is_a_common_word(w))
    # One that is frequent, and never in lower case, is somebody's name.
    is_plain = all(_is_ordinary(w) and glossary.times_used((w,)) <= _RARE for w in unusual)
    return not (is_plain or _near_terms(key, glossary))


def _is_ordinary(word: str) -> bool:
    """Whether it is common in contracts, going by the words that the reader has learned."""
    known, _ = bags.positions(np.array([bags.key_of(stem(word))]), Model.shipped().finder.keys)
    return bool(known[0])


def _is_in_a_title(span: Span, glossary: Glossary) -> bool:
    """As "Change" is in "Change of Control", and "Fees" is not in "the Services and the Fees"."""
    before = _IN_A_TITLE.search(span.before(30))
    follows_a_term = before and key_of(before["opening"] or "")[-1:] in glossary.endings
    is_somebody_elses = key_of(span.text)[-1] in _ROLES and span.after(4) == " of "
    return bool(
        (before and not follows_a_term) or is_somebody_elses or _TITLE_GOES_ON.match(span.after(48))
    )


def _is_made_of(key: Key, named: set[Key]) -> bool:
    """Whether it is a term, or terms side by side: "Supplier Confidential Information"."""
    return key in named or any(
        key[:cut] in named and _is_made_of(key[cut:], named) for cut in range(1, len(key))
    )


def _near_terms(key: Key, glossary: Glossary) -> list[Key]:
    """The defined terms that differ from it in one word, for another that means much the same."""
    return [
        (*key[:at], other, *key[at + 1 :])
        for at, word in enumerate(key)
        for other in sorted({other for group in _ALIKE if word in group for other in group})
        if (*key[:at], other, *key[at + 1 :]) in glossary.definitions
    ]


def _swapped(span: Span, proper_uses: Sequence[Span]) -> tuple[Edit, ...]:
    """The defined term, as the contract writes it in the same number. "A" must not become "an"."""
    forms = (use.text for use in proper_uses if use.text.endswith("s") == span.text.endswith("s"))
    form = next(forms, "")
    is_vowel = {words[:1] in "AEIOU" for words in (form, span.text)}
    needs_another_article = len(is_vowel) > 1 and re.search(r"(?i)\ban? $", span.before(4))
    return span.replaced_by(form) if form and not needs_another_article else ()
