format: 2
name: Software as a service, as customer
side: customer
points:
  - id: uptime
    title: Uptime
    position: The service is available at least 99.9% of the time.
    priority: high
    required: true
    topic: uptime
    limit: {min: 99.9%}
    wording: Availability. {supplier} {shall} make {services} available at least 99.9% of the time, apart from planned maintenance of which it has given notice.
    comment: We will depend on the service every working day.
    fallbacks:
      - {position: '99.5%, for a tool that is not critical.', limit: {min: 99.5%}}
    approver: Head of IT
    rationale: Each tenth of a point is some forty minutes of outage monthly.

  - id: service-credits
    title: Service credits
    position: The supplier does not rule out credits for missed service levels.
    topic: service_credits
    wording: Service credits. If {supplier} misses a service level, it {shall} credit {customer} with a proportionate part of {fees} for that month.
    comment: A service level needs a consequence.
    rationale: Credits rarely cover the loss, but they get outages noticed.

  - id: no-degradation
    title: No loss of function
    position: The supplier does not materially reduce what the service does during the term.
    required: true
    topic: no_degradation
    wording: Functionality. {supplier} {shall} not materially reduce the functionality of {services} during the term.
    comment: We are committing to the service as it is today.
    rationale: Features get moved to dearer tiers.

  - id: warranty
    title: Service warranty
    position: The supplier warrants that the service will perform as described.
    priority: high
    required: true
    topic: service_warranty
    wording: Warranty. {supplier} warrants that {services} will perform materially as described in its documentation.
    comment: We need a basic commitment to quality.
    rationale: Without one there is little to terminate or claim for.

  - id: suspension
    title: Suspension
    position: The supplier cannot suspend the service at will. A person looks at any right to suspend.
    topic: suspension
    want: false
    escalate: true
    wording: Suspension. {supplier} {shall} not suspend {services} unless {customer} has failed to remedy a material breach within 10 days after written notice.
    comment: We need the chance to put things right before we lose access.
    fallbacks:
      - No warning where an attack is under way, if only the affected accounts are stopped.
    approver: Head of IT
    rationale: An invoice that goes astray should not stop the business.

  - id: data-ownership
    title: Ownership of our data
    position: The customer owns its data.
    priority: high
    required: true
    topic: data_ownership
    wording: Ownership of data. {customer} retains all right, title and interest in {customer_data}.
    comment: This confirms that our data stays ours.
    rationale: Everything else that we ask about data rests on it.

  - id: data-use
    title: Use of our data
    position: The supplier does not use the customer's data for its own ends.
    priority: high
    topic: data_use
    want: false
    wording: Use of data. {supplier} {shall} use {customer_data} only to provide {services} to {customer}.
    comment: Our data should be used only to serve us.
    fallbacks:
      - position: Aggregated usage statistics that identify nobody.
        wording: Use of data. {supplier} may compile statistics about the operation of {services}, if they are aggregated and identify neither {customer} nor any individual.
    approver: Data Protection Officer
    rationale: Our own customers have not agreed to it.

  - id: ai-training
    title: Training of models
    position: The supplier does not train models on the customer's data.
    priority: high
    topic: ai_training
    want: false
    wording: Training. {supplier} {shall} not use {customer_data} to train or improve any machine learning model.
    comment: We cannot allow our data to be used for training.
    fallbacks:
      - position: A model that serves us alone and is deleted when we leave.
        wording: Training. {supplier} may use {customer_data} to train a model that is used only for {customer}, and {shall} delete that model when {agreement} ends.
    walk_away: Personal or client records in a model shared with others.
    approver: Data Protection Officer
    rationale: What a model has absorbed cannot be taken back.

  - id: security
    title: Security measures
    position: The supplier keeps stated security measures for the customer's data.
    priority: high
    required: true
    topic: security_measures
    wording: Security. {supplier} {shall} maintain administrative, physical and technical safeguards that protect {customer_data} against loss and against unauthorised access, use or disclosure.
    comment: We need a commitment to keep our data secure.
    approver: Chief Information Security Officer
    rationale: A policy on a website binds nobody.

  - id: security-incidents
    title: Notice of security incidents
    position: The supplier reports a security incident within 72 hours.
    priority: high
    required: true
    topic: breach_notice
    limit: {max: 72 hours}
    wording: Security incidents. {supplier} {shall} notify {customer} of any unauthorised access to {customer_data} within 72 hours after becoming aware of it.
    comment: We have reporting deadlines of our own to meet.
    approver: Data Protection Officer
    rationale: Regulators ask when the supplier knew, not when we did.

  - id: subcontractors
    title: Responsibility for subcontractors
    position: The supplier does not disclaim responsibility for its subcontractors.
    topic: subprocessor_liability
    wording: Subcontractors. {supplier} {shall} remain liable to {customer} for the acts and omissions of its subcontractors.
    comment: We have no contract with your subcontractors, so we look to you.
    rationale: Most outages start with a hosting provider.

  - id: data-return
    title: Export of our data
    position: The customer can get its data back when the contract ends.
    priority: high
    required: true
    topic: data_return
    wording: Return of data. When {agreement} ends, {supplier} {shall} on request return {customer_data} in a commonly used format.
    comment: We need our data back at the end.
    rationale: We cannot change supplier without it.

  - id: ip-indemnity
    title: Infringement indemnity
    position: The supplier defends and indemnifies the customer against claims that the service infringes.
    priority: high
    required: true
    topic: ip_indemnity
    wording: Infringement claims. {supplier} {shall} defend and indemnify {customer} against any third party’s claim that use of {services} infringes its intellectual property rights.
    comment: Only you can know and control whether the service infringes.
    walk_away: No protection against patent or copyright suits.
    approver: General Counsel
    rationale: End users are the easy targets for patent holders.

  - id: their-cap
    title: Size of their cap
    position: Any cap on the supplier's liability is at least twelve months' fees.
    priority: high
    topic: cap_size
    limit: {min: 12 months' fees}
    comment: A lower cap would leave us without a real remedy.
    fallbacks:
      - {position: Six months' fees., limit: {min: 6 months' fees}}
    approver: General Counsel
    rationale: Replacing a supplier costs about a year's charges.

  - id: liability-cap
    title: Cap on our liability
    position: The customer's total liability is capped.
    priority: high
    required: true
    topic: liability_cap
    wording: Customer’s liability. Apart from the obligation to pay {fees}, {customer}’s total liability under {agreement} {shall} not exceed {fees} paid or payable in the twelve months before the claim arose.
    comment: Both parties should have the benefit of a cap.
    walk_away: Unlimited exposure for ordinary breach.
    approver: General Counsel
    rationale: Our risk should bear some relation to what we spend.

  - id: payment
    title: Payment period
    position: Invoices fall due no sooner than 30 days after they are issued or received.
    topic: payment_period
    limit: {min: 30 days}
    comment: This matches our payment cycle.
    approver: Financial Controller
    rationale: Accounts payable runs twice a month, so anything shorter is paid late.

  - id: price-rises
    title: Price rises
    position: Prices rise by no more than 5% at a time.
    priority: high
    topic: price_increase
    limit: {max: 5%}
    comment: We need price rises to be predictable.
    fallbacks:
      - {position: Seven percent., limit: {max: 7%}}
    approver: Head of Procurement
    rationale: Once we depend on the service we have no bargaining power.

  - id: renewal
    title: Renewal period
    position: Each automatic renewal is for no more than one year.
    topic: renewal
    limit: {max: 1 year}
    comment: We prefer to review the subscription each year.
    fallbacks:
      - {position: Two years., limit: {max: 2 years}}
    rationale: A missed diary date should not cost several years' charges.

  - id: renewal-notice
    title: Notice to stop a renewal
    position: No more than 30 days' notice is needed to stop a renewal.
    topic: renewal_notice
    limit: {max: 30 days}
    comment: We need to be able to decide closer to the renewal date.
    fallbacks:
      - {position: Sixty days., limit: {max: 60 days}}
    rationale: Early windows close before the business has looked at alternatives.

  - id: refund
    title: Refund of prepaid fees
    position: Prepaid fees are refunded if the customer terminates for the supplier's breach.
    required: true
    topic: refund
    wording: Refund. If {customer} terminates {agreement} for {supplier}’s breach, {supplier} {shall} refund any prepaid fees for the period after termination.
    comment: We should not pay for a service that we no longer receive.
    rationale: Subscriptions are paid up front, so a right to leave is hollow without it.

  - id: unilateral-changes
    title: Changes to the terms
    position: The supplier cannot change the terms by itself.
    priority: high
    topic: unilateral_changes
    want: false
    wording: Changes. {agreement} may be changed only in writing signed by both {parties}.
    comment: Changes to what we have negotiated should be agreed.
    rationale: It would undo every other point here.

  - id: publicity
    title: Publicity
    position: The supplier does not use the customer's name or logo without consent.
    priority: low
    topic: publicity
    want: false
    wording: Publicity. {supplier} {shall} not use {customer}’s name or logo without {customer}’s written consent.
    comment: We approve uses of our name one by one.
    fallbacks:
      - position: Our name in a plain list.
        wording: Publicity. {supplier} may include {customer}’s name, but not its logo, in a list of customers.
    rationale: A reference is worth a discount, so do not give it away.

  - id: governing-law
    title: Governing law
    position: The law is that of Delaware, New York, California, or England and Wales.
    topic: governing_law
    limit: {one_of: [Delaware, New York, California, England and Wales]}
    wording: Governing law. {agreement} is governed by the laws of the State of Delaware.
    comment: We propose a widely used law.
    fallbacks:
      - {position: 'Ireland or Singapore.', limit: {one_of: [Ireland, Singapore]}}
    approver: General Counsel
    rationale: Anywhere else means instructing new local counsel.
