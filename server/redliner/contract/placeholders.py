"""The placeholders that a playbook's wording may hold, and the contract's own words for each."""

from collections.abc import Mapping

import regex as re

from redliner.contract.model import Contract
from redliner.contract.parties import OPPOSITE, ROLES, Party, find_parties, who_keeps_secrets
from redliner.contract.terms import uses_term

PLACEHOLDERS = {
    "us": "the party that we act for",
    "them": "the other party",
    "recipient": "whoever receives confidential information",
    "discloser": "whoever discloses it",
    "customer": "the party that buys",
    "supplier": "the party that supplies",
    "party": "“party” or “Party”",
    "parties": "“parties” or “Parties”",
    "agreement": "“this Agreement”, “this letter” and so on",
    "confidential_information": "the term for the protected information, without “the”",
    "purpose": "the purpose for which it may be used",
    "services": "what is supplied",
    "fees": "what is paid for it",
    "customer_data": "the customer's data",
    "shall": "“shall”, “will” or “must”",
}

# For reading or showing wording where there is no contract to take names from.
USUAL_NAMES = {name: f"the {name.title()}" for name in PLACEHOLDERS} | {
    "us": "the Company",
    "them": "the other party",
    "party": "party",
    "parties": "parties",
    "agreement": "this Agreement",
    "confidential_information": "Confidential Information",
    "customer_data": "Customer Data",
    "shall": "shall",
}

_PLACEHOLDER = re.compile(r"\{(?P<name>[^{}\n]{1,40})\}(?P<possessive>['’]s\b)?")
# "{recipient} agrees" and "{recipient} shall … its" cannot be said of "you".
_THIRD_PERSON = re.compile(r"\{(?P<name>[^{}\n]{1,40})\}(?= \w+s\b|[^.{]{0,200}\bits\b)")
_AGREEMENT = (
    r"(?:[Tt]his (?:Agreement|agreement|letter agreement|[Ll]etter|[Dd]eed|M?NDA|MSA|[Cc]ontract"
    r"|[Uu]ndertaking)|[Tt]he (?:Agreement|Contract)|[Tt]hese Terms)\b"
)
_INFORMATION = (
    r"(?:(?:Confidential|Proprietary|Evaluation|Protected|Restricted) (?:Information|Materials?)"
    r"|CONFIDENTIAL INFORMATION|(?<=[a-z“\"] )Information)\b"
)
# By then a contract has shown what it calls things, and later pages tend to be schedules.
_TWENTY_PAGES = 60_000
_DESCRIBED = {"recipient": "the receiving party", "discloser": "the disclosing party"}
_BINDS_BOTH = re.compile(
    r"(?i)\b(?:each|n?either|both) part(?:y|ies)\b[^.]{0,80}(?:disclos|confiden)"
)
# Each is a pattern for the defined terms in use, then plain words for a contract that has none.
_THINGS = {
    "purpose": (
        r"(?:(?:Permitted|Business|Authori[sz]ed|Approved|Stated) )?Purposes?",
        "the purpose for which it was disclosed",
    ),
    "services": (r"(?:(?:Cloud|Subscription) )?Services?|Products?|Software", "the services"),
    "fees": (r"Fees|Charges", "the fees"),
    "customer_data": (r"(?:Customer|Client|Subscriber) (?:Data|Content)", ""),
}


_USUAL_TERMS = {
    "customer_data": _THINGS["customer_data"][0],
    **{role: rf"(?:[Tt]he )?(?:{'|'.join(names)})" for role, names in ROLES.items()},
    "agreement": r"[Tt]his (?:Agreement|M?NDA|MSA|Deed|Contract)",
    "confidential_information": r"(?:Confidential|Proprietary) Information",
    "purpose": r"[Tt]he (?:Permitted )?Purpose",
    "services": r"[Tt]he Services?",
    "fees": r"[Tt]he (?:Fees|Charges)",
    "parties": r"Parties",
    "party": r"(?<!Third )Party",
}
# "Customer" alone is a name; in "Customer Materials" it is part of another.
USUAL_TERM = re.compile(
    "|".join(
        rf"(?P<{name}>\b(?:{words})\b(?! (?!Confidential)[A-Z]))"
        for name, words in _USUAL_TERMS.items()
    )
)


def placeholders_in(wording: str) -> list[str]:
    """The names in braces, known or not."""
    return [_name(match) for match in _PLACEHOLDER.finditer(wording)]


def fill(wording: str, names: Mapping[str, str]) -> str | None:
    """The wording in the contract's words, or None if the contract has none for a placeholder."""
    if any(name not in names for name in placeholders_in(wording)):
        return None
    if any(names[_name(match)] in ("you", "we") for match in _THIRD_PERSON.finditer(wording)):
        return None

    def words(match: re.Match[str]) -> str:
        name = names[_name(match)]
        if match["possessive"]:
            name = {"you": "your", "we": "our"}.get(name, name + match["possessive"])
        elif name == "we" and not re.match(r" (?:\{shall|shall|will|may)", wording[match.end() :]):
            name = "us"
        opens = re.search(r"(?:^|[.?!]\s+|\n)$", wording[: match.start()])
        return name[0].upper() + name[1:] if opens else name

    return _PLACEHOLDER.sub(words, wording)


def in_placeholders(wording: str, contract: Contract, names: Mapping[str, str]) -> str:
    """The wording, with a placeholder for each usual term that this contract does not use.

    So "the Receiving Party" becomes "the Recipient" once it is filled.
    """

    def placeholder(found: re.Match[str]) -> str:
        term = re.sub(r"^[Tt]h(?:e|is) ", "", found[0])
        is_foreign = found.lastgroup in names and not uses_term(contract.text, term)
        return f"{{{found.lastgroup}}}" if is_foreign else found[0]

    return USUAL_TERM.sub(placeholder, wording)


def find_names(contract: Contract, party: Party | None) -> dict[str, str]:
    """What this contract writes for each placeholder that it has words for."""
    text = "\n".join(paragraph.text for paragraph in contract.body)[:_TWENTY_PAGES]
    parties = find_parties(contract)
    capital = _commonest(
        r"\b(?:[Ee]ach|[Ee]ither|[Nn]either|other|[Tt]he) ([Pp])art(?:y|ies)\b", text
    )
    agreement = _commonest(_AGREEMENT, text) or "this agreement"
    secret = _commonest(_INFORMATION, text) or "confidential information"
    names = {
        "party": f"{capital or 'p'}arty",
        "parties": f"{capital or 'p'}arties",
        "agreement": agreement[0].lower() + agreement[1:],
        "confidential_information": "the Information" if secret == "Information" else secret,
        "shall": _commonest(r"\b(?:shall|will|must)\b", text) or "shall",
        **{role: _role_name(role, parties, text) for role in ROLES},
    }
    for name, (pattern, plain) in _THINGS.items():
        defined = [term for term in contract.terms if re.fullmatch(pattern, term)]
        in_use = _commonest(rf"(?<=[a-z,] )(?:{pattern})\b(?! [A-Z])", text)
        term = max(defined, key=text.count, default=in_use)
        names[name] = (term if name == "customer_data" else f"the {term}") if term else plain
    if not names["customer_data"] and names["customer"]:
        names["customer_data"] = f"{names['customer']}’s data"
    if party and party.roles and party.short_name not in [other.short_name for other in parties]:
        names["us"], names["them"] = names[party.roles[0]], names[OPPOSITE[party.roles[0]]]
    elif party:
        others = [other for other in parties if other.short_name != party.short_name]
        names["us"] = _as_written(party.short_name, text)
        names["them"] = _as_written(others[0].short_name, text) if len(others) == 1 else ""
    return {name: words for name, words in names.items() if words}


def _name(match: re.Match[str]) -> str:
    return match["name"].strip().casefold().replace(" ", "_")


def _commonest(pattern: str, text: str) -> str:
    found: list[str] = re.findall(pattern, text)
    return max(dict.fromkeys(found), key=found.count, default="")


def _as_written(name: str, text: str) -> str:
    """With "the" if the contract mostly writes it."""
    written = _commonest(rf"(?i)\b{re.escape(name)}\b", text) or name
    with_article = len(re.findall(rf"\b[Tt]he {re.escape(written)}\b", text))
    return f"the {written}" if with_article * 2 > text.count(written) else written


def _role_name(role: str, parties: tuple[Party, ...], text: str) -> str:
    """The name of the party that has the role, or the role's own if the contract uses that more."""
    holders = [party.short_name for party in parties if role in party.roles]
    generic = _commonest(rf"(?i)\b(?:{'|'.join(ROLES[role])})\b", text)
    is_secrecy = role in _DESCRIBED
    if not generic[:1].isupper() and (len(holders) == 1 or not is_secrecy):
        generic = ""
    candidates = [*holders[: len(holders) == 1], generic]
    used = max(candidates, key=lambda name: _uses(name, text) * (2 if name in holders else 1))
    if is_secrecy and _uses("you", text) > max(3, _uses(used, text)):
        return "you" if role == "recipient" else _role_of_writer(parties, text)
    if _uses(used, text) >= 2:
        return _as_written(used, text)
    if role == "recipient" and (keeper := who_keeps_secrets(text)):
        return _as_written(keeper, text)
    # Plain words will do for a discloser. The party that is bound has to be unmistakable.
    is_clear = role == "discloser" or len(holders) == 2 or _BINDS_BOTH.search(text)
    return _DESCRIBED[role] if is_secrecy and is_clear and _uses("party", text) else ""


def _role_of_writer(parties: tuple[Party, ...], text: str) -> str:
    """A letter binds "you" to a named company, or to "us"."""
    named = max((party.short_name for party in parties), key=text.count, default="")
    if _uses(named, text) > _uses("we", text) + _uses("us", text):
        return _as_written(named, text)
    return "we" if _uses("we", text) else ""


def _uses(name: str, text: str) -> int:
    return len(re.findall(rf"(?i)\b{re.escape(name)}\b", text)) if name else 0
