# Fifteen of CUAD's categories, as points that any engine can be asked.
format: 2
name: cuad
points:
- id: termination_for_convenience
  title: Termination For Convenience
  position: A party may end the contract without cause, simply by giving notice.
  topic: termination_for_convenience
  whose: either
  required: true
- id: minimum_commitment
  title: Minimum Commitment
  position: A party commits to a minimum order, quantity or payment.
  topic: minimum_commitment
  whose: either
  required: true
- id: liability_cap
  title: Cap On Liability
  position: Liability for breach is limited in amount, in the kinds of loss recoverable, or
    by a deadline for claims.
  topic: liability_limits
  whose: either
  required: true
- id: uncapped_liability
  title: Uncapped Liability
  position: Some liability is unlimited, or is carved out of the contract's limits on liability.
  topic: uncapped_liability
  whose: either
  required: true
- id: governing_law
  title: Governing Law
  position: The contract names the state or country whose law governs it.
  topic: governing_law
  whose: either
  required: true
- id: renewal
  title: Renewal Term
  position: After its first term the contract renews, automatically or at one party's option.
  topic: renewal
  whose: either
  required: true
- id: non_compete
  title: Non-Compete
  position: A party is barred from competing with the other, or from trading in some place
    or field.
  topic: non_compete
  whose: either
  required: true
- id: exclusivity
  title: Exclusivity
  position: A party must deal with the other alone, or grants it exclusive rights.
  topic: exclusivity
  whose: either
  required: true
- id: anti_assignment
  title: Anti-Assignment
  position: A party needs consent, or must give notice, to assign the contract.
  topic: anti_assignment
  whose: either
  required: true
- id: audit_rights
  title: Audit Rights
  position: A party may audit or inspect the other's books, records or premises.
  topic: audit_rights
  whose: either
  required: true
- id: insurance
  title: Insurance
  position: A party must carry insurance.
  topic: insurance
  whose: either
  required: true
- id: liquidated_damages
  title: Liquidated Damages
  position: A breach or an early exit costs a sum fixed in advance.
  topic: liquidated_damages
  whose: either
  required: true
- id: non_solicit
  title: No-Solicit Of Employees
  position: A party must not solicit or hire the other's employees or contractors.
  topic: non_solicit
  whose: either
  required: true
- id: ip_assignment
  title: Ip Ownership Assignment
  position: Intellectual property that one party creates or holds becomes the other's.
  topic: ip_assignment
  whose: either
  required: true
- id: change_of_control
  title: Change Of Control
  position: A takeover, merger or sale of a party needs consent or notice, or lets the other
    terminate.
  topic: change_of_control
  whose: either
  required: true
