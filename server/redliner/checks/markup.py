"""New words and comments hold contract words only: no trace of JSON, XML or Markdown.

A model that runs past the end of a field writes things like `.},` or `</parameter>`. But contracts
have marks of their own, so a mark is a fault only in a shape that this contract never writes.
"""

from collections.abc import Iterator, Sequence

import regex as re

from docx_ops import Edit
from redliner.checks.fault import Fault
from redliner.contract import Contract

# One group a shape. The first to match takes the mark, so `{Name}` is never two stray braces.
_MARK = re.compile(
    r"""
    (?P<closing_tag>        </ (?: \s?[A-Za-z][^<>\n]{0,80}>? | \s{0,3}$ ) )
  | (?P<tag>                < (?: (?:a|b|i|u|s|p|br|em|strong|span|div|ins|del|li|ul|ol|sup|sub|h\d
                                    |parameter|invoke|function|text|comment|quote|edit) \s?/?
                                | [A-Za-z]\w{0,30} [:_] (?!//) [^<>\n]{1,80}
                                | [A-Za-z][\w-]{0,30} \s [^<>=\n]{1,40} = [^<>\n]{1,200}
                                | [A-Za-z][\w-]{0,30} \s?/ | ![^<>\n]{1,200} | \|[^<>\n]{1,40} ) > )
  | (?P<angle_placeholder>  <{1,2} [A-Za-z][^<>\n]{0,200} (?<!\s) >{1,2} )
  | (?P<Markdown_link>      \]\( (?! (?:[a-z]|[ivx]{1,4}|\d{1,2}) \) ) )
  | (?P<redaction>          \[\*{1,9}\] )
  | (?P<row_of_stars>       \*{3,} )
  | (?P<Markdown_emphasis>  \*\* | ~~ | (?<!\S) \* [A-Za-z][^*\n]{0,60} (?<=\w) \* (?!\w) )
  | (?P<Markdown_heading>   ^\#{1,6}\s )
  | (?P<dotted_line>        [.…]{5,} | …{2,} )
  | (?P<bracketed_elision>  \[ \s? (?:\.{3}|…) \s? \] )
  | (?P<drafters_aside>     \[ [^\]\n]{0,40} (?i:unchanged|remainder|rest\ of) [^\]\n]{0,40} \] )
  | (?P<elision>            \.{3} | … | \.\ \.\ \. )
  | (?P<double_brace_placeholder> \{\{ [^{}":\n]{1,80} \}\} )
  | (?P<brace_placeholder>  \{ [^{}":\n]{1,80} \} )
  | (?P<opening_brace>      \{ )
  | (?P<closing_brace>      \} )
  | (?P<backtick_apostrophe> (?<=\w) ` (?=\w) )
  | (?P<backtick>           ` )
  | (?P<written_escape>     \\ (?:u[0-9a-fA-F]{4} | [nrt"'\\/*_\[\]()] | $) )
  | (?P<written_entity>     & (?:amp|lt|gt|quot|apos|nbsp|[lr][sd]quo|\#x?[0-9a-fA-F]{1,6}) ; )
  | (?P<JSON_field>         ["'] [a-z][a-zA-Z_]{0,40} ["'] \s{0,3} : \s{0,3}
                            (?: ["'\[{\d] | true\b | false\b | null\b | $ )
                          | ["'“”] [a-z]{1,20} _ [a-z_]{1,40} ["'“”] \s{0,3} : )
  | (?P<JSON_comma>         ["'] , \s{0,3} ["'] [a-z_]{0,40} $ )
  | (?P<dangling_angle>     (?<=[\w.]) [<>] \s{0,3} $ )
  | (?P<JSON_tail>          [.;] ["']? \s{0,3} (?<![a-z]\.[a-z]\.) (?<!etc\.|Inc\.|Ltd\.) ,
                            \s{0,3} ["']{0,2} \s{0,3} $ )
    """,
    re.VERBOSE | re.MULTILINE,
)
_BRACKET = re.compile(r"[()\[\]{}“”\"]")
_OPENER = {")": "(", "]": "[", "}": "{", '"': '"'}
_LIST_MARKER = re.compile(r"(?:^|\s)(?:(?P<lettered>[a-zA-Z]|[ivx]{2,4})|(?P<numbered>\d{1,2}))$")


def check_markup(contract: Contract, edits: Sequence[Edit]) -> list[Fault]:
    faults = []
    for index, edit in enumerate(edits):
        replaced = edit.old_text if edit.op == "replace" else ""
        for what, new, old in (("wording", edit.new_text, replaced), ("comment", edit.comment, "")):
            if problem := _foreign_mark(new, old, contract) or _imbalance(new, old, contract):
                faults.append(Fault("MARKUP", f"The {what} “{new}” {problem}.", index))
    return faults


def may_hold_markup(edit: Edit) -> bool:
    """If not, `check_markup` finds nothing, and the contract need not be read for it."""
    texts = edit.old_text, edit.new_text, edit.comment
    return any(map(_MARK.search, texts[1:])) or any(any(_unpaired(text)) for text in texts)


def _foreign_mark(new: str, old: str, contract: Contract) -> str:
    marks = list(_MARK.finditer(new))
    if not marks:
        return ""
    native = {mark.lastgroup for text in (contract.text, old) for mark in _MARK.finditer(text)}
    for mark in marks:
        if mark.lastgroup not in native:
            shape = str(mark.lastgroup).replace("_", " ")
            return f"holds {mark[0].strip()} ({shape}), which this contract never writes"
    return ""


def _imbalance(new: str, old: str, contract: Contract) -> str:
    """The new words must leave open, and close, exactly what the old ones did."""
    ours, theirs = list(_unpaired(new)), list(_unpaired(old))
    if [bracket for bracket, _ in ours] == [bracket for bracket, _ in theirs]:
        return ""
    lists = {kind for p in contract.paragraphs for _, kind in _unpaired(p.text) if kind}
    left = "".join(bracket for bracket, kind in ours if kind not in lists)
    wanted = "".join(bracket for bracket, kind in theirs if kind not in lists)
    if left == wanted:
        return ""
    if not wanted:
        return f"leaves {left} unpaired"
    return f"leaves {left or 'nothing'} unpaired where the replaced words left {wanted}"


def _unpaired(text: str) -> Iterator[tuple[str, str | None]]:
    """Brackets and double quote marks with no partner, each with the kind of list it may mark."""
    opened: list[str] = []
    for found in _BRACKET.finditer(text):
        bracket = '"' if found[0] in "“”" else found[0]
        if opened and opened[-1] == _OPENER.get(bracket):
            opened.pop()
        elif bracket in '([{"':
            opened.append(bracket)
        else:
            yield bracket, _list_kind(text, found.start())
    yield from ((bracket, None) for bracket in opened)


def _list_kind(text: str, at: int) -> str | None:
    marker = _LIST_MARKER.search(text, max(0, at - 6), at)
    introduces_words = re.match(r"\)\s+[\w“\"]", text[at : at + 12])
    return marker.lastgroup if marker and introduces_words else None
