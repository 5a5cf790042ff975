"""Which built-in playbook suits a contract, for when the user names none."""

import regex as re

from redliner.contract import Contract
from redliner.contract.parties import Party, find_parties

_CALLS_ITSELF_AN_NDA = re.compile(r"(?i)non-?\s?disclosure|confidential|secrecy|\bm?nda\b")
_COMMERCE = re.compile(r"(?i)\b(?:fees|charges|invoices?|services|deliverables|products?)\b")
_SECRECY = re.compile(r"(?i)\b(?:confidential|disclos)")
_TITLE_CHARACTERS = 150


def suggest_playbook(contract: Contract, party: Party | None = None) -> str:
    roles = set(party.roles) if party else set()
    if not _is_nda(contract):
        return "commercial-supplier" if "supplier" in roles else "commercial-customer"
    if "discloser" in roles and "recipient" not in roles:
        return "nda-discloser"
    sides = [{"recipient", "discloser"} & set(party.roles) for party in find_parties(contract)]
    is_one_way = any(len(side) == 1 for side in sides)
    is_mutual = "mutual" in contract.text.strip()[:_TITLE_CHARACTERS].lower()
    return "nda-recipient" if is_one_way and not is_mutual else "nda-mutual"


def _is_nda(contract: Contract) -> bool:
    text = contract.text.strip()
    titled = bool(_CALLS_ITSELF_AN_NDA.search(text, 0, _TITLE_CHARACTERS))
    return len(_SECRECY.findall(text)) * (2 if titled else 0.3) > len(_COMMERCE.findall(text))
