format: 1
name: NDA, mutual
points:
  - id: confidentiality-period
    title: Confidentiality period
    position: The duty of confidence lasts for at least two years and no more than three. Trade secrets may be protected for longer.
    priority: high
    required: true
    topic: confidentiality_period
    limit: {min: 2 years, max: 3 years}
    wording: Duration. Each {party}’s obligations under {agreement} end three years after the date of {agreement}.
    comment: We ask for a period that matches the useful life of the information that each side will share.
    fallbacks:
      - {position: Anything from one year to five., limit: {min: 1 year, max: 5 years}}
    walk_away: A duty without end for information that is not a trade secret.
    approver: General Counsel
    rationale: Long enough to cover our plans, and short enough that we can show we complied.

  - id: marking
    title: Marking
    position: Information is protected whether or not it is marked or identified as confidential.
    priority: high
    topic: marking_required
    want: false
    wording: Marking. Information is protected by {agreement} whether or not it is marked or identified as confidential.
    comment: Protection should not depend on a label.
    fallbacks:
      - position: Unmarked information is covered where its nature makes its sensitivity plain.
        wording: Marking. Information that a reasonable person would understand to be confidential is protected by {agreement} even if it is not marked.
    rationale: People forget legends, above all in email and meetings.

  - id: oral-information
    title: Oral disclosures
    position: Information given orally is not left out of protection.
    topic: oral_information
    wording: Oral disclosures. {confidential_information} includes information disclosed orally or visually.
    comment: Much of the information will be shared in meetings.
    fallbacks:
      - Oral disclosures count if summarised in writing afterwards.
    rationale: The most candid things are said, not written.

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
    comment: This customary exception keeps each side’s own work outside the agreement.
    fallbacks:
      - position: The exception applies only where our records show the work was our own.
        wording: Independent development. {confidential_information} does not include information that is shown by written records to have been independently developed by {recipient}.
    walk_away: Any bar on our own research and development.
    approver: General Counsel
    rationale: Our teams may already be building something similar.

  - id: limited-use
    title: Limited use
    position: The recipient may use the information only for the agreed purpose.
    priority: high
    required: true
    topic: limited_use
    wording: Use. {recipient} {shall} use {confidential_information} only for {purpose}.
    comment: The information is shared for one purpose and should be used only for that.
    walk_away: Freedom to use the information at will.
    rationale: A promise not to disclose does nothing to stop the recipient exploiting it in-house.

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
    comment: Each side needs to be able to take professional advice.
    fallbacks:
      - position: Lawyers and accountants only, and we answer for them.
        wording: Advisers. {recipient} may disclose {confidential_information} to legal counsel and accountants, and {shall} be responsible for their compliance with {agreement}.
    rationale: No deal is assessed without outside counsel.

  - id: compelled-disclosure
    title: Disclosure required by law
    position: The recipient may disclose what the law, a court or a regulator requires.
    priority: high
    required: true
    topic: compelled_disclosure
    wording: Required disclosure. Nothing in {agreement} prevents {recipient} from disclosing {confidential_information} to the extent required by law, a court or a regulator.
    comment: Each side needs to be able to comply with legal requirements.
    walk_away: A need for consent before we obey a court order.
    rationale: Otherwise a subpoena forces a choice between contempt and breach.

  - id: compelled-notice
    title: Notice of disclosure required by law
    position: The recipient gives notice, where lawful, before a disclosure that the law requires.
    required: true
    topic: compelled_notice
    wording: Notice of required disclosure. Where lawful, {recipient} {shall} notify {discloser} promptly before making any disclosure of {confidential_information} that is required by law.
    comment: Notice gives the owner of the information a chance to seek protection.
    fallbacks:
      - Notice as soon as practicable afterwards, for routine regulatory requests.
    rationale: A protective order is no use once the papers are on the public file.

  - id: reverse-engineering
    title: Reverse engineering
    position: The recipient is given no right to reverse engineer what it receives.
    topic: no_reverse_engineering
    wording: Reverse engineering. {recipient} {shall} not reverse engineer, decompile or disassemble anything provided under {agreement}.
    comment: Samples and software are provided for evaluation only.
    rationale: What is learnt by taking a product apart may lose its status as a trade secret.

  - id: no-licence
    title: No licence
    position: The recipient gains no licence or other right in the information.
    required: true
    topic: no_licence
    wording: Ownership. Nothing in {agreement} grants {recipient} any ownership of or other right in {confidential_information}, except the right to use it as {agreement} allows.
    comment: This confirms that sharing information transfers no rights in it.
    walk_away: Any grant of rights in our intellectual property.
    rationale: It shuts out an argument that a licence was implied.

  - id: return
    title: Return or destruction
    position: The recipient returns or destroys the information on request.
    priority: high
    required: true
    topic: return_or_destroy
    wording: Return of information. On {discloser}’s written request, {recipient} {shall} promptly return or destroy all {confidential_information}.
    comment: The information should come back or be destroyed once it is no longer needed.
    fallbacks:
      - position: Backups and legally required records may be kept, still in confidence.
        wording: Return of information. On {discloser}’s written request, {recipient} {shall} promptly return or destroy all {confidential_information}, except copies in routine backups or kept by law, which remain subject to {agreement}.
    rationale: Papers left behind after failed talks are the likeliest to leak.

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

  - id: survival
    title: Survival
    position: Ending the agreement early does not end the duty of confidence.
    topic: survival
    wording: Survival. {recipient}’s obligations of confidence survive the termination of {agreement}.
    comment: Information already shared should stay protected if the agreement ends.
    rationale: Otherwise the recipient could free itself by giving notice.

  - id: residuals
    title: Residual knowledge
    position: The recipient has no right to use information retained in memory.
    priority: high
    topic: residuals
    want: false
    comment: A right to use whatever is remembered would undo the limits on use, so we have removed it.
    fallbacks:
      - position: General skills only, never our particular information.
        wording: General skills. Nothing in {agreement} restricts a person’s use of general skills and experience that do not embody {confidential_information}.
    walk_away: Free use of anything that can be recalled.
    approver: General Counsel
    rationale: The best ideas are the easiest to remember, and nobody can prove what was memorised.

  - id: non-solicit
    title: Non-solicitation
    position: Neither party promises not to solicit or hire staff.
    topic: non_solicit
    want: false
    comment: A restriction on hiring goes beyond protecting information, so we have removed it.
    fallbacks:
      - position: Twelve months each way, with general advertising excepted.
        wording: Non-solicitation. For twelve months after the date of {agreement}, neither {party} {shall} solicit for employment any employee of the other met through their discussions, except by general advertisement.
    approver: Head of People
    rationale: Recruiters do not know which NDAs we have signed.

  - id: non-compete
    title: Non-competition
    position: The agreement does not restrict either party from competing or from working with others.
    priority: high
    topic: non_compete
    want: false
    comment: The limits on use already protect the information, and neither side should have to restrict its wider business.
    walk_away: Any restraint on whom we may serve.
    approver: General Counsel
    rationale: An early conversation is never worth closing off a market.

  - id: indemnity
    title: Indemnity
    position: Neither party has to indemnify the other or hold it harmless.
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

  - id: remedies
    title: Injunctions
    position: Neither party is barred from seeking an injunction against a breach.
    topic: injunction
    wording: Remedies. Damages may not be an adequate remedy for a breach of {agreement}, and {discloser} may seek an injunction in addition to any other remedy.
    comment: Money alone may not put right a breach of confidence.
    rationale: The acknowledgement helps on an urgent application.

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
