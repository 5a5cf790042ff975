format: 1
name: NDA, receiving information
side: recipient
points:
  - id: confidentiality-period
    title: Confidentiality period
    position: The duty of confidence ends after no more than two years. Trade secrets may be protected for longer.
    priority: high
    required: true
    topic: confidentiality_period
    limit: {max: 2 years}
    wording: Duration. {recipient}’s obligations under {agreement} end two years after the date of {agreement}.
    comment: We ask for a period that matches the useful life of information of this kind.
    fallbacks:
      - {position: Three years., limit: {max: 3 years}}
      - {position: 'Five years, where the information is technical.', limit: {max: 5 years}}
    walk_away: A duty without end for information that is not a trade secret.
    approver: General Counsel
    rationale: Staff move on and records are purged, so compliance gets harder to prove each year.

  - id: public-information
    title: Public information
    position: Information that is or becomes public through no fault of the recipient is not confidential.
    priority: high
    required: true
    topic: public_information
    wording: Public information. {confidential_information} does not include information that is or becomes public other than through a breach of {agreement}.
    comment: This is a customary exception.
    rationale: Without it we would be the only people unable to use what everyone knows.

  - id: third-party-source
    title: Information from others
    position: Information lawfully received from a third party is not confidential.
    priority: high
    required: true
    topic: third_party_source
    wording: Other sources. {confidential_information} does not include information that is lawfully received from a third party who owes no duty of confidence in respect of it.
    comment: This is a customary exception.
    rationale: We hear the same facts from several firms in one market.

  - id: independent-development
    title: Independent development
    position: Information that the recipient develops independently is not confidential.
    priority: high
    required: true
    topic: independent_development
    wording: Independent development. {confidential_information} does not include information that is independently developed without use of {discloser}’s information.
    comment: This customary exception keeps our own work outside the agreement.
    fallbacks:
      - position: The exception applies only where our records show the work was our own.
        wording: Independent development. {confidential_information} does not include information that is shown by written records to have been independently developed by {recipient}.
    walk_away: Any bar on our own research and development.
    approver: General Counsel
    rationale: Our teams may already be building something similar.

  - id: compelled-disclosure
    title: Disclosure required by law
    position: The recipient may disclose what the law, a court or a regulator requires.
    priority: high
    required: true
    topic: compelled_disclosure
    wording: Required disclosure. Nothing in {agreement} prevents {recipient} from disclosing {confidential_information} to the extent required by law, a court or a regulator, after giving {discloser} prompt notice where that is lawful.
    comment: We need to be able to comply with legal requirements, and will give notice where we can.
    walk_away: A need for consent before we obey a court order.
    rationale: Otherwise a subpoena forces a choice between contempt and breach.

  - id: employees
    title: Sharing with staff
    position: The recipient is not barred from sharing the information with employees who need to know it.
    topic: share_with_employees
    wording: Employees. Nothing in {agreement} prevents {recipient} from disclosing {confidential_information} to employees who need to know it and are bound to keep it confidential.
    comment: The people who do the work need to see the information.
    fallbacks:
      - Access for a named team only.
    rationale: Seeking consent for each colleague is slow and soon forgotten.

  - id: advisers
    title: Sharing with advisers
    position: The recipient may share the information with professional advisers who need to know it.
    required: true
    topic: share_with_advisers
    wording: Advisers. Nothing in {agreement} prevents {recipient} from disclosing {confidential_information} to professional advisers who need to know it and are bound to keep it confidential.
    comment: We need to be able to take professional advice.
    fallbacks:
      - position: Lawyers and accountants only, and we answer for them.
        wording: Advisers. {recipient} may disclose {confidential_information} to legal counsel and accountants, and {shall} be responsible for their compliance with {agreement}.
    rationale: No deal is assessed without outside counsel.

  - id: copies
    title: Working copies
    position: The recipient is not barred from making the copies that it needs for the purpose.
    priority: low
    topic: copies_allowed
    wording: Copies. Nothing in {agreement} prevents {recipient} from copying {confidential_information} as reasonably needed for {purpose}.
    comment: Reviewing the information will involve making working copies.
    rationale: Opening an attachment makes a copy, so a ban is broken on the first day.

  - id: retention
    title: Retained copies
    position: The recipient is not barred from keeping copies that the law requires or that sit in routine backups.
    topic: retention_allowed
    wording: Retained copies. Nothing in {agreement} prevents {recipient} from retaining copies of {confidential_information} that are required by law or held in routine backups, and those copies remain subject to {agreement}.
    comment: Backups cannot be purged selectively, and whatever is kept stays protected.
    fallbacks:
      - position: One archival copy, held by the legal department.
        wording: Retained copies. {recipient} may retain one archival copy of {confidential_information}, solely as a record of what was disclosed.
    rationale: We could not truthfully certify that every trace is gone.

  - id: non-solicit
    title: Non-solicitation
    position: The agreement holds no promise by the recipient not to solicit or hire staff.
    priority: high
    topic: non_solicit
    want: false
    comment: A restriction on hiring goes beyond protecting information, so we have removed it.
    fallbacks:
      - position: Twelve months, for people we met through the talks, with general advertising excepted.
        wording: Non-solicitation. For twelve months after the date of {agreement}, {recipient} {shall} not solicit for employment any employee of {discloser} met through the {parties}’ discussions, except by general advertisement.
    walk_away: A ban on hiring people who come to us unprompted.
    approver: Head of People
    rationale: Recruiters do not know which NDAs we have signed.

  - id: non-compete
    title: Non-competition
    position: The agreement does not restrict the recipient from competing or from working with others.
    priority: high
    topic: non_compete
    want: false
    comment: The limits on use already protect your information, and we cannot restrict our wider business.
    walk_away: Any restraint on whom we may serve.
    approver: General Counsel
    rationale: An early conversation is never worth closing off a market.

  - id: non-circumvention
    title: Non-circumvention
    position: The agreement does not bar the recipient from dealing directly with the discloser's contacts.
    topic: non_circumvention
    want: false
    comment: We may already deal with the same people, so we cannot accept this restriction.
    fallbacks:
      - Named introductions only, excluding anyone we already know.
    rationale: Sales teams cannot be screened against an unwritten list.

  - id: indemnity
    title: Indemnity
    position: The recipient does not have to indemnify the discloser or hold it harmless.
    priority: high
    topic: indemnity
    want: false
    comment: The ordinary remedies for breach are enough in a confidentiality agreement.
    fallbacks:
      - position: Liability for direct loss that a court finds we caused.
        wording: Liability. {recipient} {shall} be liable for direct losses that a court finds were caused by {recipient}’s breach of {agreement}.
    walk_away: An uncapped indemnity that reaches indirect loss.
    approver: General Counsel
    rationale: An indemnity removes the usual limits of remoteness and mitigation, and may be uninsured.

  - id: liquidated-damages
    title: Fixed damages
    position: A breach carries no fixed sum or penalty.
    priority: high
    topic: liquidated_damages
    want: false
    comment: Damages should reflect the loss actually suffered.
    walk_away: Any sum payable without proof of loss.
    rationale: A set price invites claims over trivial slips.

  - id: legal-costs
    title: Legal costs
    position: The recipient does not promise to pay the discloser's costs of enforcement.
    topic: legal_costs
    want: false
    comment: Costs should be left to the court.
    fallbacks:
      - position: The winner of a final judgment recovers reasonable fees, whichever side that is.
        wording: Costs. The {party} that prevails in a final judgment on {agreement} may recover its reasonable legal fees from the other.
    rationale: One-way fee shifting pays the other side to sue.

  - id: remedies
    title: Injunctions
    position: The discloser may seek an injunction. We accept such a clause but do not ask for one.
    priority: low
    topic: injunction
    wording: Remedies. {discloser} may seek an injunction against a breach of {agreement}.
    rationale: A court would hear the application anyway, so this is a cheap thing to give.

  - id: residuals
    title: Residual knowledge
    position: A right to use what our people remember unaided is welcome, but we do not ask for one.
    priority: low
    topic: residuals
    wording: Residuals. {recipient} may use general knowledge and skills retained in unaided memory.
    rationale: Asking for it alarms most disclosers and delays signature.

  - id: governing-law
    title: Governing law
    position: The law and courts are those of Delaware, New York, or England and Wales.
    required: true
    topic: governing_law
    limit: {one_of: [Delaware, New York, England and Wales]}
    wording: Governing law. {agreement} is governed by the laws of the State of Delaware.
    comment: We propose a widely used law and forum.
    fallbacks:
      - {position: 'California, Ireland or Singapore.', limit: {one_of: [California, Ireland, Singapore]}}
    approver: General Counsel
    rationale: Anywhere else means instructing new local counsel.
