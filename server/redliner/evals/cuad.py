"""Read CUAD (The Atticus Project, CC BY 4.0): commercial contracts with their clauses labelled."""

import ast
import csv
from collections.abc import Iterator, Mapping
from pathlib import Path

import regex as re

from redliner.errors import RedlinerError
from redliner.evals.corpus import Label, Sample, Span

# These fifteen are scored.
TOPIC_OF_CATEGORY = {
    "Termination For Convenience": "termination_for_convenience",
    "Minimum Commitment": "minimum_commitment",
    "Cap On Liability": "liability_limits",
    "Uncapped Liability": "uncapped_liability",
    "Governing Law": "governing_law",
    "Renewal Term": "renewal",
    "Non-Compete": "non_compete",
    "Exclusivity": "exclusivity",
    "Anti-Assignment": "anti_assignment",
    "Audit Rights": "audit_rights",
    "Insurance": "insurance",
    "Liquidated Damages": "liquidated_damages",
    "No-Solicit Of Employees": "non_solicit",
    "Ip Ownership Assignment": "ip_assignment",
    "Change Of Control": "change_of_control",
}
EVERY_CATEGORY = TOPIC_OF_CATEGORY | {
    "Document Name": "document_name",
    "Parties": "parties",
    "Agreement Date": "agreement_date",
    "Effective Date": "effective_date",
    "Expiration Date": "agreement_term",
    "Notice Period To Terminate Renewal": "renewal_notice",
    "Most Favored Nation": "most_favoured",
    "Competitive Restriction Exception": "competition_exception",
    "No-Solicit Of Customers": "non_solicit_customers",
    "Non-Disparagement": "non_disparagement",
    "Rofr/Rofo/Rofn": "first_refusal",
    "Revenue/Profit Sharing": "revenue_share",
    "Price Restrictions": "price_restriction",
    "Volume Restriction": "overage",
    "Joint Ip Ownership": "joint_ip",
    "License Grant": "licence_grant",
    "Non-Transferable License": "non_transferable_licence",
    "Affiliate License-Licensor": "affiliate_licensor",
    "Affiliate License-Licensee": "affiliate_use",
    "Unlimited/All-You-Can-Eat-License": "unlimited_licence",
    "Irrevocable Or Perpetual License": "perpetual_licence",
    "Source Code Escrow": "escrow",
    "Post-Termination Services": "transition_help",
    "Warranty Duration": "warranty_period",
    "Covenant Not To Sue": "covenant_not_to_sue",
    "Third Party Beneficiary": "third_party_beneficiary",
}
_LABELS_FILE = "master_clauses.csv"
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_SHORTEST_PIECE = 12


def read_cuad(folder: Path) -> list[Sample]:
    """The contracts in `full_contract_txt`, or else in the folder itself, with any labels."""
    texts = folder / "full_contract_txt"
    paths = sorted((texts if texts.is_dir() else folder).rglob("*.txt"))
    if not paths:
        raise RedlinerError(f"{folder} holds no contracts as .txt files.")
    try:
        rows = _rows(folder / _LABELS_FILE)
        return [_sample(path, rows.get(_name_key(path.name), {})) for path in paths]
    except (OSError, UnicodeDecodeError, csv.Error) as error:
        raise RedlinerError(f"{folder} cannot be read: {error}.") from error


def _rows(path: Path) -> dict[str, dict[str, str]]:
    if not path.exists():
        return {}
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {_name_key(row.get("Filename") or ""): row for row in csv.DictReader(file)}


def _name_key(name: str) -> str:
    """The table names PDF files, and punctuates some names differently from the text files."""
    return _NOT_ALPHANUMERIC.sub("", name.lower()).removesuffix("pdf").removesuffix("txt")


def _sample(path: Path, row: Mapping[str, str]) -> Sample:
    text = path.read_text(encoding="utf-8", errors="replace")
    letters = _Letters(text)
    labels = {}
    for category, topic in EVERY_CATEGORY.items():
        if cell := row.get(category):
            passages = _passages(cell, f"{path.name}, {category}")
            spans = tuple(span for passage in passages for span in letters.find(passage))
            labels[topic] = Label("affirms" if passages else "silent", spans)
    return Sample(path.name, text, labels)


def _passages(cell: str, place: str) -> list[str]:
    try:
        return [str(passage) for passage in ast.literal_eval(cell)]
    except (ValueError, SyntaxError, TypeError) as error:
        raise RedlinerError(f"{_LABELS_FILE} has no list of passages at {place}.") from error


class _Letters:
    """Finds passages by their letters and digits, since the table spaces them differently."""

    def __init__(self, text: str) -> None:
        self._offsets = [offset for offset, letter in enumerate(text) if letter.isalnum()]
        self._letters = "".join(text[offset] for offset in self._offsets)

    def find(self, passage: str) -> Iterator[Span]:
        start = 0
        for piece in passage.split("<omitted>"):
            letters = "".join(filter(str.isalnum, piece))
            found = self._letters.find(letters, start)
            if found >= 0 and len(letters) >= _SHORTEST_PIECE:
                start = found + len(letters)
                yield self._offsets[found], self._offsets[start - 1] + 1
