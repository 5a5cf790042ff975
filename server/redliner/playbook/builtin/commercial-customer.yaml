format: 1
name: Commercial contract, as customer
side: customer
points:
  - id: liability-cap
    title: Cap on our liability
    position: The customer's total liability is capped.
    priority: high
    required: true
    topic: liability_cap
    wording: Customer’s liability. Apart from the obligation to pay {fees}, {customer}’s total liability under {agreement} {shall} not exceed {fees} paid or payable in the twelve months before the claim arose.
    comment: Both parties should have the benefit of a cap.
    fallbacks:
      - position: A cap of twice the annual charges.
        wording: Customer’s liability. {customer}’s total liability under {agreement} {shall} not exceed twice {fees} paid or payable in the year before the claim arose.
    walk_away: Unlimited exposure for ordinary breach.
    approver: General Counsel
    rationale: Our risk should bear some relation to what we spend.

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

  - id: uncapped-liability
    title: Exceptions to the cap
    position: The cap does not apply to fraud, wilful misconduct or liability that the law does not allow to be limited.
    priority: high
    topic: uncapped_liability
    wording: Exceptions. Nothing in {agreement} limits liability for fraud, deliberate misconduct or anything for which liability cannot lawfully be limited.
    comment: These are the customary exceptions to a cap.
    rationale: A supplier should not be able to price in walking off the job.

  - id: indirect-loss
    title: Indirect loss
    position: The customer is not liable for indirect or consequential loss.
    required: true
    topic: indirect_loss
    wording: Indirect loss. Neither {party} {shall} be liable to the other for indirect or consequential loss.
    comment: We have made this exclusion apply to both parties.
    rationale: Otherwise the supplier could claim for business lost elsewhere.

  - id: ip-indemnity
    title: Infringement indemnity
    position: The supplier defends and indemnifies the customer against claims that what it supplies infringes.
    priority: high
    required: true
    topic: ip_indemnity
    wording: Infringement claims. {supplier} {shall} defend and indemnify {customer} against any third party’s claim that use of {services} infringes its intellectual property rights.
    comment: Only you can know and control whether what you supply infringes.
    fallbacks:
      - position: The indemnity leaves out claims that our own changes cause.
        wording: Infringement claims. {supplier} {shall} defend and indemnify {customer} against any third party’s claim that use of {services} infringes its intellectual property rights, except to the extent caused by {customer}’s modifications.
    walk_away: No protection against patent or copyright suits.
    approver: General Counsel
    rationale: End users are the easy targets for patent holders.

  - id: warranty
    title: Service warranty
    position: The supplier warrants that it will perform with skill and care, or as described.
    priority: high
    required: true
    topic: service_warranty
    wording: Warranty. {supplier} warrants that {services} will be provided with reasonable skill and care and in accordance with {agreement}.
    comment: We need a basic commitment to quality.
    rationale: Without one there is little to terminate or claim for.

  - id: convenience
    title: Termination for convenience
    position: The customer may terminate without cause on no more than 90 days' notice.
    topic: termination_for_convenience
    limit: {max: 90 days}
    comment: We ask for a shorter period of notice.
    fallbacks:
      - {position: Six months' notice., limit: {max: 180 days}}
    approver: Head of Procurement
    rationale: Budgets are set by the quarter.

  - id: cure-period
    title: Termination for breach
    position: A party may terminate for a material breach that is not put right within 30 days.
    required: true
    topic: cure_period
    limit: {max: 30 days}
    wording: Termination for breach. Either {party} may terminate {agreement} by written notice if the other commits a material breach and does not remedy it within 30 days after being asked in writing to do so.
    comment: This is the usual time in which to put a breach right.
    fallbacks:
      - {position: Forty-five days., limit: {max: 45 days}}
    rationale: We keep paying while a failing supplier uses up the period.

  - id: initial-term
    title: Initial term
    position: The initial term is no longer than three years.
    topic: agreement_term
    limit: {max: 3 years}
    comment: We are not able to commit for a longer initial term.
    fallbacks:
      - {position: 'Five years, with prices fixed throughout.', limit: {max: 5 years}}
    approver: Chief Financial Officer
    rationale: Markets move, and we retender on that cycle.

  - id: renewal
    title: Renewal period
    position: Each automatic renewal is for no more than one year.
    topic: renewal
    limit: {max: 1 year}
    comment: We prefer to review the arrangement each year.
    fallbacks:
      - {position: Two years., limit: {max: 2 years}}
    rationale: A missed diary date should not cost several years' charges.

  - id: renewal-notice
    title: Notice to stop a renewal
    position: No more than 60 days' notice is needed to stop a renewal.
    topic: renewal_notice
    limit: {max: 60 days}
    comment: We need to be able to decide closer to the renewal date.
    fallbacks:
      - {position: Ninety days., limit: {max: 90 days}}
    rationale: Early windows close before the business has looked at alternatives.

  - id: minimum-commitment
    title: Minimum commitment
    position: The customer commits to no minimum spend or volume.
    priority: high
    topic: minimum_commitment
    want: false
    comment: We expect to pay for what we order and cannot commit to a minimum.
    fallbacks:
      - A first-year minimum that falls away on termination.
    walk_away: A shortfall payment that outlives the contract.
    approver: Chief Financial Officer
    rationale: It hollows out any right to leave.

  - id: exclusivity
    title: Exclusivity
    position: The customer stays free to buy from others.
    priority: high
    topic: exclusivity
    want: false
    comment: We need to remain free to use other suppliers.
    approver: Head of Procurement
    rationale: A second source is our only leverage on price and our cover in an outage.

  - id: non-compete
    title: Non-competition
    position: The customer's own business is not restricted by a promise not to compete.
    topic: non_compete
    want: false
    comment: We cannot accept limits on our own business in a contract to buy.
    rationale: Product teams do not read procurement contracts.

  - id: payment
    title: Payment period
    position: Invoices fall due no sooner than 30 days after they are issued or received.
    topic: payment_period
    limit: {min: 30 days}
    comment: This matches our payment cycle.
    fallbacks:
      - {position: 'Twenty-one days, for a small supplier.', limit: {min: 21 days}}
    approver: Financial Controller
    rationale: Accounts payable runs twice a month, so anything shorter is paid late.

  - id: late-interest
    title: Interest on late payment
    position: Interest on late payment is no more than 1% per month.
    priority: low
    topic: late_interest
    limit: {max: 1% per month}
    comment: We propose a rate closer to the cost of money.
    fallbacks:
      - {position: One and a half percent monthly., limit: {max: 1.5% per month}}
    rationale: It is rarely charged, so trade it early.

  - id: price-rises
    title: Price rises
    position: Prices rise by no more than 5% at a time.
    priority: high
    topic: price_increase
    limit: {max: 5%}
    comment: We need price rises to be predictable.
    fallbacks:
      - {position: Seven percent., limit: {max: 7%}}
    walk_away: Rises at the supplier's discretion with no right to leave.
    approver: Head of Procurement
    rationale: Once we depend on the service we have no bargaining power.

  - id: data-use
    title: Use of our data
    position: The supplier does not use the customer's data for its own ends, such as training models.
    priority: high
    topic: data_use
    want: false
    wording: Use of data. {supplier} {shall} use {customer_data} only to provide {services} to {customer}.
    comment: Our data should be used only to serve us.
    fallbacks:
      - position: Aggregated usage statistics that identify nobody.
        wording: Use of data. {supplier} may compile statistics about the operation of {services}, if they are aggregated and identify neither {customer} nor any individual.
    walk_away: Training on personal or client data.
    approver: Data Protection Officer
    rationale: Our own customers have not agreed to it.

  - id: data-return
    title: Return of our data
    position: The supplier does not disclaim returning the customer's data when the contract ends.
    topic: data_return
    wording: Return of data. When {agreement} ends, {supplier} {shall} on request return {customer_data} in a commonly used format and then delete it.
    comment: We need our data back at the end.
    rationale: We cannot change supplier without it.

  - id: security-incidents
    title: Notice of security incidents
    position: Any deadline for reporting a security incident is no more than 72 hours.
    topic: breach_notice
    limit: {max: 72 hours}
    comment: We have reporting deadlines of our own to meet.
    approver: Data Protection Officer
    rationale: Regulators ask when the supplier knew, not when we did.

  - id: ip-ownership
    title: Our intellectual property
    position: The customer assigns none of its intellectual property to the supplier.
    topic: ip_assignment
    want: false
    comment: We keep the rights in what we create.
    fallbacks:
      - A licence to use our feedback.
    rationale: Our configurations and processes embody our own know-how.

  - id: unilateral-changes
    title: Changes to the terms
    position: The supplier cannot change the terms by itself.
    priority: high
    topic: unilateral_changes
    want: false
    wording: Changes. {agreement} may be changed only in writing signed by both {parties}.
    comment: Changes to what we have negotiated should be agreed.
    rationale: It would undo every other point here.

  - id: assignment
    title: Assignment
    position: The supplier is not free to assign the contract without consent, except to a successor to its business.
    topic: anti_assignment
    wording: Assignment. Neither {party} may assign {agreement} without the other’s written consent, except to a successor to its business.
    comment: We chose you, and would like a say in who replaces you.
    rationale: We vet suppliers for security and solvency.

  - id: audit
    title: Audit of our use
    position: Any audit of the customer is on at least 10 days' notice.
    priority: low
    topic: audit_rights
    limit: {min: 10 days}
    comment: We need time to arrange access.
    rationale: Licence audits are a sales tactic and tie up staff.

  - id: insurance
    title: Insurance
    position: The supplier is not excused from carrying insurance. We welcome a clause but do not insist on one.
    priority: low
    topic: insurance
    wording: Insurance. {supplier} {shall} maintain insurance sufficient to cover its liabilities under {agreement}.
    rationale: A claim against a small supplier is worth only its cover.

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
