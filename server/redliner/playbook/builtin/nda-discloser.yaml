format: 1
name: NDA, disclosing information
side: discloser
points:
  - id: confidentiality-period
    title: Confidentiality period
    position: The duty of confidence lasts for at least three years, or has no end date.
    priority: high
    topic: confidentiality_period
    limit: {min: 3 years}
    comment: The information will stay sensitive for longer than the period proposed.
    fallbacks:
      - {position: 'Two years, where nothing technical is shared.', limit: {min: 2 years}}
    walk_away: Protection that lapses while the talks are still going on.
    approver: General Counsel
    rationale: Our product plans look about that far ahead.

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

  - id: business-information
    title: Business information
    position: Protection is not confined to technical information.
    topic: technical_only
    want: false
    wording: Scope. {confidential_information} includes business and financial information as well as technical information.
    comment: We expect to share commercial information too.
    rationale: Prices and customer lists are as sensitive as designs.

  - id: oral-information
    title: Oral disclosures
    position: Information given orally is not left out of protection.
    topic: oral_information
    wording: Oral disclosures. {confidential_information} includes information disclosed orally or visually.
    comment: Much of the information will be shared in meetings.
    fallbacks:
      - Oral disclosures count if summarised in writing afterwards.
    rationale: The most candid things are said, not written.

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

  - id: survival
    title: Survival
    position: Ending the agreement early does not end the duty of confidence.
    topic: survival
    wording: Survival. {recipient}’s obligations of confidence survive the termination of {agreement}.
    comment: Information already shared should stay protected if the agreement ends.
    rationale: Otherwise the recipient could free itself by giving notice.

  - id: secret-talks
    title: Secrecy of the talks
    position: The recipient is given no right to announce the agreement or the talks.
    priority: low
    topic: secret_agreement
    wording: Publicity. Neither {party} {shall} disclose the existence of {agreement} or of the {parties}’ discussions without the other’s consent.
    comment: We would like the discussions themselves to stay private.
    rationale: News of talks unsettles staff and customers.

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

  - id: remedies
    title: Injunctions
    position: The discloser may seek an injunction against a breach.
    required: true
    topic: injunction
    wording: Remedies. Damages may not be an adequate remedy for a breach of {agreement}, and {discloser} may seek an injunction in addition to any other remedy.
    comment: Money alone may not put right a breach of confidence.
    rationale: The acknowledgement helps on an urgent application.

  - id: liability-cap
    title: Cap on liability
    position: The recipient's liability for a breach of confidence is not capped.
    priority: high
    topic: liability_cap
    want: false
    comment: A cap is not usual for a breach of confidence.
    walk_away: A nominal ceiling.
    approver: General Counsel
    rationale: A low ceiling turns the duty into an option to buy our secrets.

  - id: indemnity
    title: Indemnity
    position: The discloser gives no indemnity. One from the recipient is welcome, but we do not ask for it.
    topic: indemnity
    want: false
    comment: The information is provided as it is, for evaluation, so we do not give an indemnity.
    rationale: We earn nothing from sharing, and should carry no risk for it.

  - id: non-solicit
    title: Non-solicitation
    position: The discloser makes no promise not to solicit or hire staff.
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
    position: The agreement does not restrict the discloser from competing or from working with others.
    priority: high
    topic: non_compete
    want: false
    comment: We cannot restrict our wider business in a confidentiality agreement.
    walk_away: Any restraint on whom we may serve.
    approver: General Counsel
    rationale: An early conversation is never worth closing off a market.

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
