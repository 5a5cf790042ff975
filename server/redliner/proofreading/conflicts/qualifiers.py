"""Words by which one provision allows for another, so that the two do not conflict."""

from redliner.text.patterns import Pattern

# These look like qualifiers, and leave every other clause as it was.
_HARMLESS = Pattern(
    r"(?:unless|except as|save as) (?:the parties )?(?:otherwise agreed?|agreed? otherwise)"
    r"|(?:notwithstanding|despite) (?:\w+ ){0,4}(?:terminat|expir|cancel)"
    r"|termination (?:\w+ ){0,6}does not affect"
    r"|(?:except|excluding|other than) (?:\w+ ){0,8}(?:conflicts?|choice)[- ]of"
    r"|(?:without (?:regard|reference|giving effect)|irrespective|notwithstanding)\b[^;]{0,80}"
    r"\b(?:conflicts?|choice|place of|residence)\b.*"
    r"|any other (?:jurisdiction|state|country|law)"
    r"|subject to,? (?:and \w+|(?:\w+ ){0,6}laws?\b|(?:the )?(?:exclusive )?jurisdiction"
    r"|interest|a late)"
)
_IN_THE_SENTENCE = Pattern(
    r"\b(?:subject (?:always |only )?to|notwithstanding|despite|except|unless|otherwise"
    r"|save (?:as|for|that|where)|other than|apart from|without prejudice to"
    r"|does not (?:limit|affect|apply)|as (?:expressly )?(?:permitted|allowed)"
    r"|provided,? (?:however|that)|(?:any|all|every) other (?!part))"
)
_NEARBY = Pattern(
    r"\b(?:(?:this|that) (?:clause|section|paragraph|sentence|provision|right|definition)\b"
    r"[^.]{0,40}\b(?:prevails|overrides|takes pr|replaces|supersedes|is subject"
    r"|does not (?:apply|limit|affect))"
    r"|instead\b|in place of|(?:is|are) (?:hereby )?amended|(?:by way of|as an) exception"
    r"|nothing in this (?:clause|section))"
)
_CONDITION = Pattern(r"\b(?<!even )(?:if|in the event|in case|should|where|to the extent)\b[^,;]*")
_RANKS = Pattern(
    r"\b(?:notwithstanding|despite|except|save (?:as|for|that|where)|other than|apart from"
    r"|^however|(?<!(?:day|month|year|period|term)s? )thereafter|also|in addition to"
    r"|otherwise (?:provided|stated|specified)|(?:any|all|every) other (?!part)"
    r"|(?:an? )?(?:additional|further) <)"
)


def has_qualifier(sentence: str, context: str) -> bool:
    """Both are in lower case. `context` is the sentence with the words round it."""
    return bool(_IN_THE_SENTENCE.search(_HARMLESS.without(sentence)) or _NEARBY.search(context))


def makes_room(sentence: str, context: str) -> bool:
    """Whether it allows for another value. "Unless it is ended sooner" does not."""
    return bool(_RANKS.search(_HARMLESS.without(sentence)) or _NEARBY.search(context))


def condition_in(sentence: str) -> str:
    found = _CONDITION.search(sentence)
    return found[0] if found else ""
