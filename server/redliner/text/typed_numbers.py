"""The numbers and bullets that people type before a clause or an item."""

import regex as re

TYPED_NUMBER = re.compile(
    r"""\s*(?P<number>
        (?:Section|SECTION|Article|ARTICLE|Clause|CLAUSE)\s+(?:\d[\d.]{0,12}|[IVXL]{1,6}\b\.?)
            (?=\s*$|\s*[-–—:]|\s+[A-Z(]|(?P<unusual>\s+[“"‘\[\d]|(?<=\.)[A-Z]))   # Section 4. Term
      | \d{1,3}(?:\.\d{1,3}){1,5}\.?(?=[\sA-Z(]|$)                  # 4.2.1
      | \d{1,3}[.)](?!\d)                                           # 4.
      | \d{1,2}(?=\t|\s+[A-Z][A-Z-]{3,}[A-Z,\ -]{0,60}$)            # 4 TERM
      | (?P<doubtful>\d{1,2})(?=\s+[A-Z][A-Za-z]|$)                 # 4 Term, but also 4 March
      | \((?:\d{1,2}|[a-zA-Z]{1,2}|[ivxIVX]{1,6})\)                 # (b)
      | (?:[a-zA-Z]|[ivxIVX]{1,6})[.)](?=\s|$)                      # b.
      | (?P<doubtful>[•●○▪■◦·*\uf0a7\uf0b7] | [-–—](?=\s))          # a bullet
      | (?P<unusual>\d{3}(?=\t) | \([ivxl]{3,7}\) | \([IVXL]{3,7}\)
                    | (?:[a-zA-Z]|[ivxl]{2,7}|[IVXL]{2,7})[.)](?=[A-Z][a-z])
                    | [IVXL]{2,7}[.)](?=\s|$))
    )(?:\s*[-–—:](?=\s))?\s*""",
    re.VERBOSE,
)


def typed_number(text: str) -> str:
    """The clause number typed at the start of a paragraph: "4.2" in "4.2 Notices", or "".

    A bullet is none, and nor is a figure that may be part of a date or an address.
    """
    found = TYPED_NUMBER.match(text)
    return "" if not found or found["doubtful"] else found["number"]


def item_mark(text: str, start: int = 0) -> re.Match[str] | None:
    """The number or bullet at `start`, with the space around it, which a sentence leaves out."""
    found = TYPED_NUMBER.match(text, start)
    return None if not found or found["unusual"] is not None else found
