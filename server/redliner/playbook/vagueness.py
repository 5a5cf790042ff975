"""Positions that ask for a judgement and give nothing to judge by, such as "the cap is fair"."""

import regex as re

from redliner.playbook.schema import Ask

_EVALUATIVE = re.compile(
    r"""\b(?:(?:un|in)?(?:reasonabl[ey]|fair(?:ly)?|acceptabl[ey]|adequate(?:ly)?
        |appropriate(?:ly)?|sufficient(?:ly)?|satisfactory|balanced|favou?rable|suitabl[ey]|usual)
      | (?:dis)?proportionate | sensible | excessive(?:ly)? | onerous | burdensome | undu(?:e|ly)
      | market[- ](?:standard|practice|terms) | industry[- ]standard | customary | off[- ]market
      | (?:is|are|be)\s+(?:market|standard|typical|normal|equitable|competitive|good|strong)
        \b(?!\s\w)
      | (?:too|overly)\s+\w+ | (?:long|short|high|low|broad|narrow|strong|good)\s+enough | robust
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)
# Words that a contract either has or lacks: looking for them takes no judgement.
_TERM_OF_ART = re.compile(
    r"""\breasonable\s+(?:(?:degree|standard)\s+of\s+care|care|skill|efforts?|endeavou?rs|steps
        |measures|precautions|costs|expenses|(?:attorneys?['’]?s?|legal)\s+(?:fees|costs)
        |(?:(?:prior|advance|written)\s+)*notice|assistance|cooperation)\b
      | \b(?:un)?reasonably\s+(?:be\s+)?(?:withh[eo]ld|withholding|refused?|delay(?:ed)?|understood
        |understand|considered|regarded|necessary|required|requested|practicable|cooperates?)\b
      | \breasonable\s+person\b | \bundue\s+delay\b | \bfair\s+(?:market\s+value|use|dealing)\b
      | \bacceptable\s+use\b | \badequate\s+remedy\b | \bappropriate\s+technical\b""",
    re.IGNORECASE | re.VERBOSE,
)
_CITATION = re.compile(r"\b(?:clause|section|schedule|article)s? \d[\d.]*", re.IGNORECASE)
_CRITERION = re.compile(
    r"""\d | \b(?:one(?![- ](?:sided|way|party|of))|two|three|four|five|six|seven|eight|nine|ten
        |eleven|twelve|\w+teen|twenty|thirty|forty|fifty|sixty|ninety|hundred|million|twice)\b
      | \b(?:at\s+least|no\s+(?:less|more|longer|lower|higher)\s+than|the\s+same|that\s+is[,:]
        |i\.e\.|meaning|means|namely|defined\s+as|limited\s+to|only\s+(?:if|where|for|to))(?!\w)""",
    re.IGNORECASE | re.VERBOSE,
)


def vague_word(ask: Ask) -> str | None:
    """The evaluative word in a position that has no limit, figure or stated test, if any."""
    if ask.limit or _CRITERION.search(_CITATION.sub("", ask.position)):
        return None
    position = _TERM_OF_ART.sub("", ask.position)
    for found in _EVALUATIVE.finditer(position):
        if not _quotes_the_wording(position, found, ask.wording or ""):
            return re.sub(r"^(?:is|are|be)\s+", "", found[0].lower())
    return None


def _quotes_the_wording(position: str, found: re.Match[str], wording: str) -> bool:
    """A position taken from a standard form has the form's own words as its criterion."""
    return position[max(0, found.start() - 4) : found.end() + 6] in wording
