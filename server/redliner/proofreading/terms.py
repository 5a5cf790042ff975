"""Terms that are used but not defined, defined but not used, or swapped for a near one."""

import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from importlib.resources import files

import numpy as np
import regex as re

from docx_ops import Edit
from redliner.contract import Contract
from redliner.proofreading.glossary import Glossary, Key, key_of, phrases_in
from redliner.proofreading.note import Slip, Span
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
        \b(?:meanings?|defined|definitions?)\b[^.]{0,60}?\b(?:in|by|under)\s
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
)
_AFTER_A_DETERMINER = re.compile(
    r"(?i)(?:\b(?:the|any|all|each|such|an?|its|their|this|no)|['’]s) $"
)
# These are given for the reader's sake, whether or not they come again.
_INITIALS = re.compile(r"\p{Lu}{2,5}s?")
_HAS_A_CODE = re.compile(r"\p{Lu}{2}|\d")
_FEWEST_DEFINITIONS = 2
_RARE = 3
_MOST_WORDS = 3


def faulty_terms(contract: Contract, others: Sequence[Contract]) -> Iterator[Slip]:
    glossary = Glossary([contract, *others])
    uses: dict[Key, list[Span]] = defaultdict(list)
    for span in phrases_in(contract):
        uses[key_of(span.text)].append(span)
    yield from _unused(contract, glossary)
    if len(glossary.definitions) >= _FEWEST_DEFINITIONS:
        attached = _attached(contract)
        terms = "\n".join(p.text for p in contract.paragraphs if p.id not in attached)
        borrows = (
            is_an_amendment(contract) or is_a_schedule(contract) or _DEFINED_ELSEWHERE.search(terms)
        )
        slips = _undefined(glossary, uses, attached)
        yield from (slip for slip in slips if others or not borrows or slip.kind == "swapped_term")


def _unused(contract: Contract, glossary: Glossary) -> Iterator[Slip]:
    unused = [
        spans[0]
        for key, spans in glossary.definitions.items()
        if key and glossary.times_used(key) <= len(spans) and key not in _UNDERSTOOD
        if not _INITIALS.fullmatch(spans[0].text)
    ]
    # A schedule of definitions serves other documents.
    if len(unused) > max(_RARE, len(glossary.definitions) / 4):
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


def _undefined(
    glossary: Glossary, uses: Mapping[Key, Sequence[Span]], attached: set[str]
) -> Iterator[Slip]:
    """`attached` paragraphs follow the signatures, where most capitals are those of products."""
    variants = _by_all_but_one_word(key for key in glossary.quoted if uses.get(key, ())[1:])
    for key, spans in uses.items():
        if _is_made_of(key, glossary.named):
            continue
        is_rare = len(spans) <= _RARE and key not in _UNDERSTOOD - {("contract",)}
        is_a_term = _looks_like_a_term(key, spans, glossary)
        near = _near_terms(key, glossary) if is_rare and is_a_term else []
        if len(near) == 1 and len(uses.get(near[0], ())) >= len(spans):
            meant = glossary.definitions[near[0]][0].text
            for span in spans:
                statement = f"“{span.text}” is not defined. The defined term is “{meant}”."
                yield Slip("swapped_term", statement, span, _swapped(span, uses[near[0]]))
        elif spans[0].paragraph.id in attached or key in glossary.shortened or key in _UNDERSTOOD:
            continue
        elif is_rare and (like := _varied(key, spans[0], variants, glossary)):
            statement = f"“{spans[0].text}” is not defined. The nearest defined term is “{like}”."
            yield Slip("undefined_term", statement, spans[0])
        elif is_a_term and not (key[1:] and key[-1] in _DOCUMENTS):
            times = f" It is used {len(spans)} times." if spans[1:] else ""
            statement = f"“{spans[0].text}” is written as a defined term, but is not defined."
            yield Slip("undefined_term", statement + times, spans[0])


def _by_all_but_one_word(terms: Iterable[Key]) -> dict[Key, Key]:
    return {_without(key, at): key for key in terms if key[1:] for at in range(len(key))}


def _without(key: Key, at: int) -> Key:
    return (*key[:at], "", *key[at + 1 :])


def _varied(key: Key, span: Span, variants: Mapping[Key, Key], glossary: Glossary) -> str:
    """The defined term that it is, but for one ordinary word: "Net Revenue" for "Net Sales"."""
    if _PROPER.intersection(key) or STOP_WORDS.intersection(key) or _is_in_a_title(span, glossary):
        return ""
    if key[-1] not in _HEADS or key[-1] in ("agreement", *_DOCUMENTS) or "-" in span.text:
        return ""
    for at, word in enumerate(key):
        term = variants.get(_without(key, at))
        if term and (word in _HEADS or glossary.is_a_common_word(word) or _is_ordinary(word)):
            return glossary.quoted[term]
    return ""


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
