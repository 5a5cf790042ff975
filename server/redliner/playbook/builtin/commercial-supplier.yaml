format: 2
name: Commercial contract, as supplier
side: supplier
points:
  - id: liability-cap
    title: Cap on our liability
    position: The supplier's total liability is capped.
    priority: high
    required: true
    topic: liability_cap
    wording: Limit of liability. To the extent that the law allows, each {party}’s total liability under {agreement}, other than to pay {fees}, {shall} not exceed {fees} paid or payable in the twelve months before the claim arose.
    comment: Our prices assume a cap in proportion to the value of the contract.
    fallbacks:
      - position: A cap of twice the annual charges.
        wording: Limit of liability. {supplier}’s total liability under {agreement} {shall} not exceed twice {fees} paid or payable in the year before the claim arose.
    walk_away: Unlimited exposure for ordinary breach.
    approver: General Counsel
    rationale: One claim must not be able to sink the company, and our insurer requires it.

  - id: indirect-loss
    title: Indirect loss
    position: The supplier is not liable for indirect or consequential loss.
    priority: high
    required: true
    topic: indirect_loss
    wording: Indirect loss. Neither {party} {shall} be liable to the other for indirect or consequential loss.
    comment: This customary exclusion applies to both parties.
    approver: General Counsel
    rationale: We cannot see or price what rides on the customer's use.

  - id: indemnity
    title: Infringement indemnity
    position: An indemnity for third parties' claims of infringement is acceptable, but we do not offer one unasked.
    topic: ip_indemnity
    whose: either
    wording: Infringement claims. {supplier} {shall} defend {customer} against any third party’s claim that use of {services} infringes its intellectual property rights.
    walk_away: An indemnity for any breach of the contract.
    rationale: Customers expect it and the risk is within our control.

  - id: liquidated-damages
    title: Fixed damages
    position: The supplier pays no liquidated damages or penalty.
    priority: high
    topic: liquidated_damages
    want: false
    comment: Damages should reflect the loss actually suffered.
    fallbacks:
      - Service credits as the sole remedy, up to a tenth of the monthly charge.
    approver: Chief Financial Officer
    rationale: They fall due even where the customer caused the delay and lost nothing.

  - id: convenience
    title: Termination for convenience
    position: Any right of the customer's to terminate without cause needs at least 90 days' notice.
    priority: high
    topic: termination_for_convenience
    limit: {min: 90 days}
    comment: We need time to wind down and redeploy the team.
    fallbacks:
      - {position: Sixty days., limit: {min: 60 days}}
    approver: Chief Financial Officer
    rationale: Revenue counts as committed only for the notice period.

  - id: cure-period
    title: Time to put a breach right
    position: A party has at least 30 days to put a breach right before the other may terminate.
    topic: cure_period
    limit: {min: 30 days}
    comment: This is the usual time in which to put a breach right.
    fallbacks:
      - {position: Twenty days., limit: {min: 20 days}}
    rationale: A fix has to go through a release cycle.

  - id: renewal-notice
    title: Notice to stop a renewal
    position: At least 30 days' notice is needed to stop a renewal.
    priority: low
    topic: renewal_notice
    limit: {min: 30 days}
    comment: We need some warning in order to plan capacity.
    rationale: It gives the account team a chance to save the renewal.

  - id: payment
    title: Payment period
    position: Invoices fall due within 30 days.
    priority: high
    required: true
    topic: payment_period
    limit: {max: 30 days}
    wording: Payment. {customer} {shall} pay each invoice within 30 days after its date.
    comment: Our prices assume payment on these terms.
    fallbacks:
      - {position: Forty-five days., limit: {max: 45 days}}
      - {position: 'Sixty days, for a large account.', limit: {max: 60 days}}
    approver: Financial Controller
    rationale: We fund payroll in the meantime.

  - id: late-interest
    title: Interest on late payment
    position: Any interest on late payment is at least 0.5% per month.
    priority: low
    topic: late_interest
    limit: {min: 0.5% per month}
    comment: The rate should cover the cost of being paid late.
    rationale: We seldom charge it, but it moves us up the queue.

  - id: set-off
    title: Set-off
    position: The customer has no right to set off claims against our invoices.
    topic: set_off
    want: false
    comment: Disputed claims should be resolved apart from sums that are due.
    fallbacks:
      - position: Only sums that we have agreed or a court has awarded.
        wording: Set-off. {customer} may set off only those sums that {supplier} has agreed in writing or a court has awarded.
    rationale: It lets the customer be judge of its own complaint.

  - id: price-rises
    title: Price rises
    position: Any cap on price rises is at least 3%.
    topic: price_increase
    limit: {min: 3%}
    comment: Prices need to be able to keep pace with our costs.
    fallbacks:
      - {position: Two percent., limit: {min: 2%}}
    approver: Chief Financial Officer
    rationale: Wages are most of our cost.

  - id: most-favoured
    title: Most favoured customer
    position: The supplier does not promise its best prices.
    priority: high
    topic: most_favoured
    want: false
    comment: Each of our contracts is priced on its own scope and volume, so they cannot be compared.
    walk_away: Any duty to open other customers' prices to review.
    approver: Chief Financial Officer
    rationale: One discount elsewhere would ripple through every such contract.

  - id: exclusivity
    title: Exclusivity
    position: The supplier stays free to serve other customers.
    priority: high
    topic: exclusivity
    want: false
    comment: We serve many customers and need to remain free to do so.
    approver: Chief Executive
    rationale: No single account pays for a closed market.

  - id: non-compete
    title: Non-competition
    position: The supplier makes no promise not to compete or not to work for the customer's competitors.
    priority: high
    topic: non_compete
    want: false
    comment: Our duty of confidence protects you, and we cannot restrict whom we serve.
    fallbacks:
      - Named individuals stay off a named rival's account while they work on this one.
    approver: Chief Executive
    rationale: Sector expertise is what we sell.

  - id: non-solicit
    title: Non-solicitation
    position: Any promise not to solicit staff lasts no more than 12 months.
    priority: low
    topic: non_solicit
    limit: {max: 12 months}
    comment: We propose the usual period.
    rationale: Longer restraints are hard to track and often unenforceable.

  - id: ip-ownership
    title: Our intellectual property
    position: The supplier assigns none of its intellectual property to the customer.
    priority: high
    topic: ip_assignment
    want: false
    wording: Ownership. {supplier} keeps all intellectual property rights in {services} and in anything that it creates under {agreement}, and licenses {customer} to use them for its own business.
    comment: We reuse our tools and methods for all customers, so we license them instead of transferring them.
    fallbacks:
      - position: The customer owns bespoke work once it has paid, and we keep what we brought.
        wording: Ownership. On payment in full, {customer} owns the work created specifically for it, excluding {supplier}’s existing materials and general know-how.
    walk_away: Losing title to our platform or tools.
    approver: General Counsel
    rationale: A buyer of this company will check that we own our code.

  - id: audit
    title: Audit
    position: Any audit is on at least 30 days' notice.
    topic: audit_rights
    limit: {min: 30 days}
    comment: We need time to prepare and to protect other customers' information.
    fallbacks:
      - {position: Two weeks., limit: {min: 14 days}}
    rationale: Each visit takes a week of the security team's time.

  - id: security-incidents
    title: Notice of security incidents
    position: Any deadline for reporting a security incident is at least 72 hours.
    topic: breach_notice
    limit: {min: 72 hours}
    comment: We need time to confirm the facts so that the report is of use.
    fallbacks:
      - {position: Forty-eight hours., limit: {min: 48 hours}}
    approver: Head of Security
    rationale: We have no round-the-clock legal cover at weekends.

  - id: insurance
    title: Insurance
    position: The insurance that we must carry is no more than $2,000,000.
    topic: insurance
    limit: {max: '$2,000,000'}
    comment: This is the level of cover that we can commit to.
    fallbacks:
      - {position: 'Five million, with the premium passed on.', limit: {max: '$5,000,000'}}
    approver: Chief Financial Officer
    rationale: Anything higher needs an excess layer from the broker.

  - id: change-of-control
    title: Change of control
    position: A change in the supplier's ownership gives the customer no right to terminate or object.
    topic: change_of_control
    want: false
    comment: A change in our ownership would not alter our obligations to you.
    fallbacks:
      - A right to leave only if a direct rival of the customer buys us.
    approver: Chief Executive
    rationale: Such clauses lower the price of the company on a sale.

  - id: assignment
    title: Assignment
    position: The customer is not free to assign the contract without consent, except to a successor to its business.
    priority: low
    topic: anti_assignment
    wording: Assignment. Neither {party} may assign {agreement} without the other’s written consent, except to a successor to its business.
    comment: We would like to know whom we are contracting with.
    rationale: We gave credit to this customer and no other.

  - id: unilateral-changes
    title: Changes to the terms
    position: The customer cannot change the terms by itself.
    topic: unilateral_changes
    want: false
    wording: Changes. {agreement} may be changed only in writing signed by both {parties}.
    comment: Changes to what we have negotiated should be agreed.
    rationale: Supplier codes posted online tend to grow new duties.

  - id: force-majeure
    title: Force majeure
    position: The supplier is excused by events beyond its control.
    required: true
    topic: force_majeure
    wording: Force majeure. Neither {party} is liable for a delay or failure, other than in payment, that is caused by events beyond its reasonable control.
    comment: This customary clause protects both parties.
    rationale: The common law gives almost no relief without it.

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
