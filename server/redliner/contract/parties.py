"""Who the parties are, what the contract calls them, and which of them we act for."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

import regex as re

from redliner.contract.model import Contract
from redliner.errors import RedlinerError

ROLES = {
    "recipient": ("Receiving Party", "Recipient", "Receiver", "Disclosee"),
    "discloser": ("Disclosing Party", "Discloser", "Disclosor"),
    "customer": (
        *("Customer", "Client", "Buyer", "Purchaser", "Licensee", "Subscriber"),
        *("Data Controller", "Controller", "Data Exporter", "Covered Entity"),
    ),
    "supplier": (
        *("Supplier", "Service Provider", "Provider", "Vendor"),
        *("Contractor", "Consultant", "Licensor", "Seller"),
        *("Data Processor", "Processor", "Data Importer", "Business Associate"),
    ),
}
OPPOSITE = {
    "recipient": "discloser",
    "discloser": "recipient",
    "customer": "supplier",
    "supplier": "customer",
}
_ROLE_OF = {name.casefold(): role for role, names in ROLES.items() for name in names}

_OPENING_CHARACTERS = 5000
_QUOTED = re.compile(
    r"""[“"‘']\s?((?:[A-Z0-9]|[a-z]{1,2}[A-Z])[^“”"‘()\n]{0,40}?)[,.]?\s?[”"“’'](?!\w)"""
)
_NAMING = re.compile(
    r"""\((?P<bracketed>[^()\n]{1,200})\)
      | (?i:herein(?:after)?|hereafter)[\w ,]{0,30}?(?P<called>[“"][^“”"\n]{1,40}[”"])""",
    re.VERBOSE,
)
_BARE_NAME = re.compile(r"(?:.{0,40}\bas )?(?:the )?([A-Z][A-Za-z]+(?: [A-Z][A-Za-z]+)?)")
_NOT_A_PARTY = re.compile(
    r"\b(?:agreement|contract|m?nda|msa|letter|deed|date|purposes?|information|materials?|parties"
    r"|transactions?|project|services|terms?|representatives?|affiliates?|group|products?|form"
    r"|business|property|page|addendum|software|act|order|schedule|uk|usa?|pty)$|^(?:a )?party$",
    re.IGNORECASE,
)
_LEGAL_FORM = (
    r"(?i:inc|incorporated|llc|l\.l\.c|llp|l\.?p|ltd|limited|plc|corp|corporation|gmbh|pty|pte)"
    r"|Co|AG|AB|AS|Oy|S\.?A\.?S?|B\.?V|N\.?V|S\.p\.A|K\.K"
)
_WORD = r"(?:[A-ZÀ-Þ0-9]|\b[a-z][A-Z])[\w&’'.-]{0,30}"
_NAME = re.compile(
    rf"{_WORD}(?: (?:(?:of|for|&|de|and(?= {_WORD} (?:{_LEGAL_FORM})\b)) )?{_WORD}){{0,7}}"
    rf"(?:,? (?:{_LEGAL_FORM})\b\.?){{0,2}}"
)
_COMPANY = re.compile(rf"\b(?:{_WORD},? ){{1,5}}(?=[A-Zp])(?:{_LEGAL_FORM})\b\.?")
_BEFORE_NAME = re.compile(r"(?is).*\b(?:between|among(?:st)?)\b")
_LISTS_PARTIES = re.compile(r"(?i)\b(?:between|among(?:st)?)\b|\bparties\b:?\s*\n")
_NEXT_PARTY = re.compile(
    r"(?i)^[\s,;]*(?:and\b|\(\d\))|,? \band\b(?= _| \[| you\b| the party)|\A.{0,9}\n"
)
_FILLER = re.compile(r"(?i)(?:[\s,;:.–-]|\band\b|\bthe\b|\(?\w\)|\d\.){0,30}")
# A clause that happens to define a term, as against a description of a party.
_DOES_SOMETHING = re.compile(r"\b(?:may|will|must|shall)\b(?! (?:be|mean|include)\b|,)")
_TAKING_TURNS = re.compile(
    r"(?i)\A.{0,200}\bmutual\b(?! cov)"
    r"|\b(?:each|either|a|the) party\b[^.]{0,80}[“\"](?:receiv|recipient)",
    re.DOTALL,
)
_KEEPS_SECRETS = (
    r"\s(?:hereby\s)?(?:shall|will|must|agrees?|undertakes?)\b[^.]{0,120}?"
    r"(?:\b(?:hold|keep|treat|maintain|protect|return)\b|\bnot\b[^.]{0,40}?\b(?:disclose|use)\b)"
)


@dataclass(frozen=True, slots=True)
class Party:
    """`name` is the `short_name` where the contract leaves it blank. `roles` are keys of ROLES."""

    name: str
    short_name: str
    roles: tuple[str, ...] = ()


_FOUND: WeakKeyDictionary[Contract, tuple[Party, ...]] = WeakKeyDictionary()


def find_parties(contract: Contract) -> tuple[Party, ...]:
    """The parties that the opening words introduce or, failing that, the roles in use."""
    if contract not in _FOUND:
        _FOUND[contract] = parties_in("\n".join(paragraph.text for paragraph in contract.body))
    return _FOUND[contract]


def parties_in(text: str) -> tuple[Party, ...]:
    introduced = {party.short_name: party for party in _introduced(text[:_OPENING_CHARACTERS])}
    parties = list(introduced.values())[:6]
    if len(parties) < 2:
        taken = {role for party in parties for role in party.roles}
        in_use = [party for party in _roles_in_use(text) if party.roles[0] not in taken]
        parties += [party for party in in_use if party.short_name not in introduced]
    return _with_implied_roles(parties, text)


def choose_party(
    contract: Contract, wanted: str | None, side: str | None
) -> tuple[Party | None, str]:
    """The party that we act for, and a sentence that says what had to be assumed, if anything."""
    parties = find_parties(contract)
    role = _ROLE_OF.get(_plain(side or ""))
    if not wanted:
        return _assume(parties, role)
    if named := [party for party in parties if _is_called(party, wanted)]:
        return _taking_side(named[0], role), opposition(named[0], side)
    if wanted_role := _ROLE_OF.get(_plain(wanted)):
        holders = [party for party in parties if wanted_role in party.roles]
        if len(holders) == 1:
            return holders[0], opposition(holders[0], side)
        return Party(wanted, wanted, (wanted_role,)), ""
    if _plain(wanted) and f" {_plain(wanted)} " in f" {_plain(contract.text)} ":
        return _taking_side(Party(wanted, wanted), role), ""
    if len(parties) < 2 or any(party.name == party.short_name for party in parties):
        party, assumed = _assume(parties, role)
        return party, f"The contract does not name “{wanted}”. {assumed}"
    listed = " and ".join(map(_described, parties))
    raise RedlinerError(f"“{wanted}” is not a party to this contract, which is between {listed}.")


def opposition(party: Party, side: str | None) -> str:
    """A warning if a playbook for this side speaks for the party's counterparty, or else ""."""
    role = _ROLE_OF.get(_plain(side or ""))
    if role is None or role in party.roles or OPPOSITE[role] not in party.roles:
        return ""
    return (
        f"This playbook speaks for the {role}, but {party.name} is the {OPPOSITE[role]}. "
        "Its positions may favour the other side."
    )


def bare_name(name: str) -> str:
    """Such as "Alder Labs", for "Alder Labs, Inc."."""
    return re.sub(rf",?\s(?:{_LEGAL_FORM})\.?$", "", name)


def who_keeps_secrets(text: str) -> str:
    """The one name that the duties of confidence mostly fall on, or "" if there is none."""
    subjects = Counter(re.findall(rf"\b(\w+)(?={_KEEPS_SECRETS})", text))
    for name, times in subjects.most_common(1):
        is_a_name = name[0].isupper() and name.lower() not in (
            "party",
            "parties",
            "it",
            "information",
        )
        if is_a_name and len(name) > 2 and times > 1 and times * 2 >= subjects.total():
            return str(name)
    return ""


def _assume(parties: tuple[Party, ...], role: str | None) -> tuple[Party | None, str]:
    holders = [party for party in parties if role in party.roles]
    if len(holders) == 1:
        return holders[0], f"Assumed that you act for {_described(holders[0])}."
    if role:
        return None if holders else Party(
            role, role, (role,)
        ), f"Assumed that you act for the {role}."
    return None, "It is not known which party you act for, so the review takes neither side."


def _taking_side(party: Party, role: str | None) -> Party:
    return replace(party, roles=(role,)) if role and not party.roles else party


def _described(party: Party) -> str:
    if party.name == party.short_name:
        return f"“{party.name}”"
    return f"{party.name} (“{party.short_name}”)"


def _plain(name: str) -> str:
    return " ".join(re.findall(r"\w+", name.casefold())).removeprefix("the ")


def _is_called(party: Party, wanted: str) -> bool:
    plain = _plain(bare_name(wanted))
    return plain == _plain(party.short_name) or f" {plain} " in f" {_plain(party.name)} "


def _introduced(opening: str) -> Iterator[Party]:
    """Each party is some words of description, then its short name in brackets."""
    start = found = 0
    for naming in _NAMING.finditer(opening):
        words = naming["bracketed"] or naming["called"]
        bare = _BARE_NAME.fullmatch(words)
        terms = _QUOTED.findall(words) or ([bare[1]] if bare else [])
        names = [term for term in terms if not _NOT_A_PARTY.search(term)]
        description = opening[start : naming.start()]
        if found >= 2 and not _NEXT_PARTY.match(description):
            return
        in_list = bool(_LISTS_PARTIES.search(opening, 0, naming.start()))
        if names and (party := _party(description, names, quoted=not bare, in_list=in_list)):
            found += 1
            yield party
        elif not _QUOTED.search(words):
            continue
        start = naming.end()


def _party(description: str, names: list[str], *, quoted: bool, in_list: bool) -> Party | None:
    after_between = _BEFORE_NAME.match(description)
    words = description[after_between.end() :] if after_between else description
    words = words.rstrip().rpartition("\n")[2]
    words = words[filler.end() :] if (filler := _FILLER.match(words)) else words
    words = re.sub(r"\ban? (?:[A-Z]\w+ ){1,3}(?:Corporation|Limited|LLC)\b", "", words)
    company = _COMPANY.search(words)
    leading = _NAME.match(words)
    listed = in_list and (after_between or _NEXT_PARTY.search(description))
    name = leading if leading and (listed or (company and company.start() == 0)) else company
    roles = tuple(_ROLE_OF[term.casefold()] for term in names if term.casefold() in _ROLE_OF)
    if re.search(r"(?i)\b(?:each|either|a|one|other|the) party\b(?! (?:named|identified))", words):
        return None
    if not roles and not company and _DOES_SOMETHING.search(words):
        return None
    shortened = name and (listed or company) and names[0].casefold() in name[0].casefold()
    if not (roles or shortened or (quoted and (listed or company))):
        return None
    name = (
        company
        if name and company and company.start() == 0 and " of " in name[0][company.end() - 1 :]
        else name
    )
    return Party(name[0].strip(" ,") if name else names[0], names[0], roles)


def _roles_in_use(text: str) -> Iterator[Party]:
    """The pair of roles that the text names most. Parties that take turns hold neither."""
    names = {role: max(ROLES[role], key=text.count) for role in ROLES}
    uses = {role: text.count(name) for role, name in names.items()}
    if _TAKING_TURNS.search(text):
        uses |= {"recipient": 0, "discloser": 0}
    main = max(uses, key=uses.__getitem__)
    if uses[main] < 3:
        return
    other = OPPOSITE[main]
    if uses[other] < 3:
        names[other] = "Company" if text.count("Company") >= 3 else ""
    for role in (role for role in ROLES if role in (main, other) and names[role]):
        filled_in = re.search(rf"(?m)^{names[role]}:?\s+({_COMPANY.pattern})", text)
        yield Party(filled_in[1] if filled_in else names[role], names[role], (role,))


def _with_implied_roles(parties: list[Party], text: str) -> tuple[Party, ...]:
    """Of two parties, one's role implies the other's, and whoever must keep secrets receives."""
    if len(parties) != 2:
        return tuple(parties)
    roles = [set(party.roles) for party in parties]
    if not any("recipient" in held or "discloser" in held for held in roles):
        lower = text.lower()
        bound = [_promises_of_secrecy(party.short_name, lower) for party in parties]
        shared = _promises_of_secrecy("party", lower) + _promises_of_secrecy("recipient", lower)
        for own, other in ((0, 1), (1, 0)):
            if shared > sum(bound) or (bound[own] and bound[own] * 3 > bound[other]):
                roles[own].add("recipient")
    return tuple(
        replace(party, roles=tuple(sorted(own | {OPPOSITE[role] for role in other})))
        for party, own, other in zip(parties, roles, reversed(roles), strict=True)
    )


def _promises_of_secrecy(name: str, lower: str) -> int:
    return len(re.findall(re.escape(name.lower()) + _KEEPS_SECRETS, lower))
