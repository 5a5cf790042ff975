"""The subjects that a playbook point can name, so that it can be checked without a language model.

A topic is either a statement that a contract affirms, denies or is silent on, or a value that the
contract sets and a playbook limits.
"""

from dataclasses import dataclass
from typing import Literal

Measure = Literal["duration", "amount", "percentage", "jurisdiction"]


@dataclass(frozen=True, slots=True)
class Topic:
    id: str
    statement: str
    measure: Measure | None = None


_NDA = (
    Topic("marking_required", "Information is confidential only if it is identified as such."),
    Topic("technical_only", "Only technical information is confidential."),
    Topic("oral_information", "Information given orally can be confidential."),
    Topic("limited_use", "The recipient may use the information only for the agreed purpose."),
    Topic("share_with_employees", "The recipient may share the information with its staff."),
    Topic("share_with_advisers", "The recipient may share the information with outside advisers."),
    Topic("compelled_notice", "The recipient must give notice of a disclosure required by law."),
    Topic("compelled_disclosure", "The recipient may disclose what the law requires."),
    Topic("secret_agreement", "The agreement or the talks must themselves be kept secret."),
    Topic("no_reverse_engineering", "The recipient may not reverse engineer what it receives."),
    Topic("independent_development", "The recipient may develop similar information by itself."),
    Topic("third_party_source", "The recipient may obtain similar information from others."),
    Topic("no_licence", "The recipient gains no rights in the information."),
    Topic("return_or_destroy", "The recipient must return or destroy the information at the end."),
    Topic("copies_allowed", "The recipient may copy the information."),
    Topic("retention_allowed", "The recipient may keep some information after returning the rest."),
    Topic("non_solicit", "A party may not solicit the other's people.", "duration"),
    Topic("survival", "Some duties outlast the agreement."),
    Topic("confidentiality_period", "The duty of confidence lasts for a set time.", "duration"),
    Topic("residuals", "The recipient may use what its people remember."),
    Topic("injunction", "A party may seek an injunction against a breach."),
)

_ANY_CONTRACT = (
    Topic("governing_law", "The agreement names the law that governs it.", "jurisdiction"),
    Topic("non_compete", "A party may not compete with the other.", "duration"),
    Topic("indemnity", "A party indemnifies the other."),
    Topic("liquidated_damages", "A breach costs a fixed sum.", "amount"),
)

_COMMERCIAL = (
    Topic("termination_for_convenience", "A party may leave without cause.", "duration"),
    Topic("minimum_commitment", "A party must buy or pay a minimum."),
    Topic("liability_cap", "Liability is capped."),
    Topic("uncapped_liability", "Some liability falls outside the cap."),
    Topic("renewal", "The agreement renews.", "duration"),
    Topic("exclusivity", "A party must deal only with the other."),
    Topic("anti_assignment", "Assignment needs consent or notice."),
    Topic("audit_rights", "A party may audit the other."),
    Topic("insurance", "A party must carry insurance.", "amount"),
    Topic("ip_assignment", "Intellectual property passes to the other party."),
    Topic("change_of_control", "A change of control gives the other party rights."),
    Topic("payment_period", "Invoices fall due after a set time.", "duration"),
)

TOPICS = {topic.id: topic for topic in (*_NDA, *_ANY_CONTRACT, *_COMMERCIAL)}
