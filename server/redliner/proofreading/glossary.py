"""The terms that a contract defines, however it does so, and the capitalised phrases it uses."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

import regex as re

from docx_ops import Paragraph
from redliner.contract import Contract
from redliner.contract.clauses import heading_of
from redliner.proofreading.note import Span
from redliner.text.typed_numbers import item_mark
from redliner.text.words import WORD

Key = tuple[str, ...]

_WORD = r"[ei]?\p{Lu}[\w&-]*+"
_PHRASE = rf"{_WORD}(?:[  ]{_WORD}){{0,6}}"
_MEANS = r"(?:(?:shall |will )?(?:means?|refers? to|ha(?:s|ve) the (?:same )?meaning))\b"
_TERM = r"(?P<term>[ei]?\p{Lu}[^“”\"\n()]{1,50}?)"
_FORMAL = re.compile(
    rf"""[“"]{_TERM}[,.]?[”"],?:?\s{{1,3}}{_MEANS}"""
    rf"""|\((?:the |an? |each,? an? |collectively,? (?:the )?)?[“"]{_TERM}[,.]?[”"]\)"""
)
_INFORMAL = re.compile(
    rf"""(?:[“"‘«]|(?<!\w)') \s? (?:[Tt]he\ )? (?P<term>\w[^“”"‘\n]{{1,70}}?) (?:\(s\))? [,.]? \s?
        (?=[”"“»]|[’'](?!\w))
      | (?P<term>{_PHRASE}) [”"] \) | [“"] (?P<term>{_PHRASE}) \)
      | \( (?:[\w\ ,]{{0,40}}\b(?:the|an?|as|hereinafter|called)\ )? (?P<term>{_PHRASE}) \)
      | (?P<term>{_PHRASE}(?:\ (?:of|and|for)\ {_PHRASE})?) (?:\(s\))? [”"]? \s{{0,3}}
        (?: [:–—] | -\s | {_MEANS.replace(" ", r"[ ]")} | (?:is|are)\ defined | consists\ of
          | \((?:as\ )?defined | \([“"]?\p{{Lu}}{{2,5}}s?[”"]?\) | \p{{Lu}}\w+\ \d\d?,\ \d{{4}}
          | ,?\ as\ (?:such\ term\ is\ )?defined )
      | (?<=\.\ ) (?P<term>{_PHRASE}) (?=\.\ \p{{Lu}})
      | (?:referred\ to\ (?:herein\ )?as|called|known\ as)\ (?:the\ |an?\ )?(?P<term>{_PHRASE})
      | (?:^|\.\ )(?:The|An?)\ (?P<term>{_PHRASE})\ (?:is|are|(?:shall|will)\ be)
        \ (?:the|an?|\d|[$£€])""",
    re.VERBOSE,
)
_QUOTED = re.compile(rf"""[“"]{_TERM}[,.]?[”"]""")
_CAPITALISED = re.compile(rf"(?<![\w’'&/-]){_PHRASE}")
_OPENS_A_SENTENCE = re.compile(r"(?:^|[.:;!?\t\n)•–—]|\s-|\d)[\s“\"‘'(\[]*$")
# Up to the last of these, since a heading may run into its first sentence.
_OPENERS = re.compile(
    r".*\b(?:The|Any|All|Each|Such|An?|No|This|If|Upon|On|In|For|During|N?[Ee]ither|Both|Every"
    r"|When|These|Those) "
)
_NOT_THE_WORD = re.compile(r"['’]s\b|\(e?s\)")
_IN_LOWER_CASE = re.compile(r"(?<=\s)\p{Ll}{3,}(?=[\s,;.])")
_LOWER_CASE_WORD = re.compile(r"\b\p{Ll}")
_ACTS = re.compile(r"(?:['’]s)? (?:shall|will|may|agrees)\b")
_LONGEST_LABEL = 60


def key_of(term: str) -> Key:
    """The same for a term in any case, singular or plural: ("licensed", "product")."""
    return tuple(map(_singular, WORD.findall(_NOT_THE_WORD.sub("", term.lower()))))


@lru_cache(maxsize=20_000)
def _singular(word: str) -> str:
    if word.endswith("ies"):
        return f"{word[:-3]}y"
    if word.endswith(("sses", "xes", "ches", "nuses")):
        return word[:-2]
    return word if word.endswith(("ss", "nus")) else word.removesuffix("s")


class Glossary:
    """Of one document, or of all those of a deal."""

    def __init__(self, contracts: Sequence[Contract]) -> None:
        self._paragraphs = [p for contract in contracts for p in contract.paragraphs if p.text]

    @cached_property
    def definitions(self) -> dict[Key, list[Span]]:
        """Terms that are plainly defined: before "means", or in quote marks and brackets."""
        definitions = defaultdict(list)
        for paragraph in self._paragraphs:
            for found in _FORMAL.finditer(paragraph.text):
                definitions[key_of(found["term"])].append(Span(paragraph, *found.span("term")))
        return dict(definitions)

    @cached_property
    def named(self) -> set[Key]:
        """Every term that may be defined: in quote marks or brackets, or as a label or heading."""
        names = (name for paragraph in self._paragraphs for name in _names_in(paragraph))
        return {key_of(name) for name in names} | self.definitions.keys()

    @cached_property
    def quoted(self) -> dict[Key, str]:
        """The capitalised phrases in quote marks, most of which are being defined."""
        return {key_of(term): term for term in _QUOTED.findall(self._joined)}

    @cached_property
    def shortened(self) -> set[Key]:
        """The openings and endings of longer terms, such as "Revenue" for "Net Revenue"."""
        terms = {*self.definitions, *self.quoted}
        return {part for key in terms for n in range(1, len(key)) for part in (key[:n], key[n:])}

    @cached_property
    def endings(self) -> set[Key]:
        """The last word of each term that is plainly defined."""
        return {key[-1:] for key in self.definitions if key}

    def times_used(self, key: Key) -> int:
        """In any case, with its definitions."""
        places = min((self._places.get(word, ()) for word in key), key=len)
        starts = (at - n for at in places for n, word in enumerate(key) if word == self._words[at])
        return len({at for at in starts if self._words[at : at + len(key)] == key})

    def is_a_common_word(self, word: str) -> bool:
        """Whether the text also has it in lower case, which a name would not be."""
        return word in self._lower_case

    @cached_property
    def _words(self) -> Key:
        return key_of(self._joined)

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places = defaultdict(list)
        for at, word in enumerate(self._words):
            places[word].append(at)
        return dict(places)

    @cached_property
    def _lower_case(self) -> set[str]:
        return set(map(_singular, _IN_LOWER_CASE.findall(self._joined)))

    @cached_property
    def _joined(self) -> str:
        return "\n".join(paragraph.text for paragraph in self._paragraphs)


def phrases_in(contract: Contract) -> Iterator[Span]:
    """The capitalised phrases of its prose, less any word that has a capital for coming first."""
    for sentence in contract.sentences:
        paragraph = contract.paragraph(sentence.paragraph)
        words = len(_LOWER_CASE_WORD.findall(sentence.text))
        if words < 2 or words * 2 <= sentence.text.count(" "):
            continue
        for found in _CAPITALISED.finditer(paragraph.text, sentence.start, sentence.end):
            span = Span(paragraph, *found.span())
            is_first = span.start == sentence.start or _OPENS_A_SENTENCE.search(span.before(8))
            if opener := _OPENERS.match(found[0]):
                yield Span(paragraph, span.start + opener.end(), span.end)
            elif not is_first or (" " not in found[0] and _ACTS.match(span.after(12))):
                yield span


def _names_in(paragraph: Paragraph) -> Iterator[str]:
    text = paragraph.text
    for found in _INFORMAL.finditer(text):
        yield found["term"]
    yield heading_of(paragraph)
    yield paragraph.lead
    if len(text) <= _LONGEST_LABEL:
        mark = item_mark(text)
        yield text[mark.end() if mark else 0 :].partition("(")[0]
