format: 1
name: Data processing agreement, as controller
side: customer
points:
  - id: instructions
    title: Processing on instructions
    position: The processor processes personal data only on the controller's documented instructions.
    priority: high
    required: true
    topic: documented_instructions
    wording: Instructions. {supplier} {shall} process personal data only on {customer}’s documented instructions, unless the law requires otherwise.
    comment: Data protection law requires this term in a contract with a processor.
    walk_away: Freedom to decide why or how the data is used.
    approver: Data Protection Officer
    rationale: Article 28(3)(a) of the GDPR. Whoever decides for itself is a controller.

  - id: own-use
    title: Use for the processor's own ends
    position: The processor does not use the controller's data for its own ends.
    priority: high
    topic: data_use
    want: false
    wording: Use of data. {supplier} {shall} use personal data only to provide {services} to {customer}.
    comment: We have no legal basis for sharing personal data for your own purposes.
    approver: Data Protection Officer
    rationale: Our privacy notice does not cover it.

  - id: ai-training
    title: Training of models
    position: The processor does not train models on the controller's data.
    priority: high
    topic: ai_training
    want: false
    wording: Training. {supplier} {shall} not use personal data to train or improve any machine learning model.
    comment: The individuals concerned have not agreed to this use.
    approver: Data Protection Officer
    rationale: What a model has absorbed cannot be erased on request.

  - id: staff
    title: Confidentiality of staff
    position: The people who handle the personal data are bound to keep it confidential.
    required: true
    topic: staff_confidentiality
    wording: Personnel. {supplier} {shall} ensure that everyone whom it authorises to process personal data is bound by a duty of confidentiality.
    comment: Data protection law requires this term in a contract with a processor.
    rationale: Article 28(3)(b) of the GDPR.

  - id: security
    title: Security measures
    position: The processor keeps appropriate technical and organisational security measures.
    priority: high
    required: true
    topic: security_measures
    wording: Security. {supplier} {shall} maintain appropriate technical and organisational measures to protect personal data against loss and against unauthorised access, use or disclosure.
    comment: Data protection law requires this term in a contract with a processor.
    approver: Chief Information Security Officer
    rationale: Articles 28(3)(c) and 32 of the GDPR.

  - id: breach-notice
    title: Notice of a personal data breach
    position: The processor reports a personal data breach within 48 hours.
    priority: high
    required: true
    topic: breach_notice
    limit: {max: 48 hours}
    wording: Personal data breach. {supplier} {shall} notify {customer} of a personal data breach without undue delay, and in any event within 48 hours after becoming aware of it.
    comment: We need to hear in time to meet our own duty to report.
    fallbacks:
      - {position: Seventy-two hours., limit: {max: 72 hours}}
    walk_away: Reporting only once its own investigation has finished.
    approver: Data Protection Officer
    rationale: Regulators ask when the processor knew, not when we did.

  - id: subprocessors
    title: Notice of new subprocessors
    position: The processor gives at least 30 days' notice before it uses a new subprocessor.
    priority: high
    required: true
    topic: subprocessors
    limit: {min: 30 days}
    wording: New subprocessors. {supplier} {shall} give {customer} at least 30 days’ written notice before a new subprocessor processes personal data.
    comment: We need time to assess a new subprocessor.
    fallbacks:
      - {position: Fourteen days., limit: {min: 14 days}}
    approver: Data Protection Officer
    rationale: Article 28(2) of the GDPR. Our own customers are owed warning in turn.

  - id: objection
    title: Objecting to a subprocessor
    position: The controller may object to a new subprocessor.
    required: true
    topic: subprocessor_objection
    wording: Objection. {customer} may object to a new subprocessor on data protection grounds and, if the objection is not resolved, may terminate the affected services without penalty.
    comment: Notice is of use only if we can act on it.
    rationale: Article 28(2) of the GDPR.

  - id: subprocessor-liability
    title: Responsibility for subprocessors
    position: The processor answers for its subprocessors.
    priority: high
    required: true
    topic: subprocessor_liability
    wording: Responsibility for subprocessors. {supplier} {shall} remain liable to {customer} for the acts and omissions of its subprocessors.
    comment: We have no contract with your subprocessors, so we look to you.
    rationale: Article 28(4) of the GDPR.

  - id: transfers
    title: International transfers
    position: Personal data goes abroad only with the controller's consent or a lawful safeguard.
    priority: high
    required: true
    topic: data_transfers
    wording: International transfers. {supplier} {shall} not transfer personal data to another country unless an adequacy decision, standard contractual clauses or another lawful safeguard covers the transfer.
    comment: We answer for each transfer that is made on our behalf.
    approver: Data Protection Officer
    rationale: Chapter V of the GDPR.

  - id: requests
    title: Individuals' requests
    position: The processor helps the controller to answer individuals' requests about their data.
    required: true
    topic: data_subject_requests
    wording: Data subject requests. {supplier} {shall} promptly pass on to {customer} any request from a data subject, and assist {customer} in responding to it.
    comment: We cannot answer a request in time without your help.
    rationale: Article 28(3)(e) of the GDPR.

  - id: assessments
    title: Impact assessments
    position: The processor helps with impact assessments and with regulators.
    required: true
    topic: impact_assessments
    wording: Impact assessments. {supplier} {shall} assist {customer} with data protection impact assessments and with consulting any supervisory authority.
    comment: Data protection law requires this term in a contract with a processor.
    rationale: Article 28(3)(f) of the GDPR.

  - id: assistance-costs
    title: Charges for assistance
    position: The controller does not pay extra for help that data protection law requires.
    priority: low
    topic: assistance_costs
    want: false
    comment: We regard this help as part of the service.
    fallbacks:
      - Costs agreed beforehand, where a request is out of the ordinary.
    rationale: It seldom comes to much, so trade it early.

  - id: audit
    title: Audit
    position: The controller may audit the processor's security and processing.
    priority: high
    required: true
    topic: security_audit
    wording: Audit. {supplier} {shall} give {customer} the information needed to show that it complies with these terms, and allow {customer} or its auditor to audit and inspect its processing of personal data.
    comment: Data protection law requires us to keep a right of audit.
    fallbacks:
      - position: Independent reports first, and a visit only if they leave a question open.
        wording: Audit. {supplier} {shall} give {customer} its current independent audit reports on request. If they do not show compliance, {customer} may audit {supplier} once a year on written notice.
    approver: Data Protection Officer
    rationale: Article 28(3)(h) of the GDPR.

  - id: deletion
    title: Deletion at the end
    position: The processor deletes the personal data when the services end.
    priority: high
    required: true
    topic: data_deletion
    wording: Deletion. When {services} end, {supplier} {shall} at {customer}’s choice return or delete all personal data, and delete any copies that the law does not require it to keep.
    comment: Data protection law requires this term in a contract with a processor.
    rationale: Article 28(3)(g) of the GDPR.

  - id: government-access
    title: Official demands for data
    position: The processor does not hand personal data to an authority without telling the controller, where the law allows.
    topic: government_access
    wording: Official demands. {supplier} {shall} promptly tell {customer} of any demand by a public authority for personal data, unless the law forbids it.
    comment: We need the chance to challenge a demand.
    rationale: Our transfer assessments rely on it.
