# Fictional contracts, model-written and model-labelled. [[field|words]] marks a value to find.
format: 1
fields:
  - {id: payment, title: Payment period, topic: payment_period, position: The time allowed to pay an invoice.}
  - {id: exit, title: Notice to leave, topic: termination_for_convenience, position: The notice needed to end the contract without cause.}
  - {id: cure, title: Time to cure, topic: cure_period, position: The time allowed to put a breach right.}
  - {id: insurance, title: Insurance, topic: insurance, position: The sum for which a party must be insured.}
  - {id: interest, title: Late interest, topic: late_interest, position: The rate of interest on late payment.}
contracts:
  cleaning:
    - Harrow Lane Clinics Ltd (the “Customer”) engages Spruce & Sons Ltd (the “Supplier”) to clean its premises.
    - 1. The Supplier shall invoice monthly, and the Customer shall pay within [[payment|thirty (30) days]] of receipt.
    - 2. The Supplier shall replace a lost key within thirty (30) days.
    - 3. Overdue sums bear interest at [[interest|4%]] a year. The Supplier may raise its prices by 4% a year.
    - 4. Either party may terminate for convenience on [[exit|three months]]’ notice.
    - 5. The Supplier shall hold public liability insurance of [[insurance|£5,000,000]] and employer’s liability insurance of [[insurance|£10,000,000]].
  hosting:
    - Quillon Systems, Inc. (“Provider”) will host the records of Marsh County Credit Union (“Customer”).
    - 1. Subscription fees are due [[payment|45 days]] after the invoice date, and fees for extra work [[payment|15 days]] after it.
    - 2. Provider will keep the service available 99.9% of each month and will keep backups for 45 days.
    - 3. A party may terminate if the other has not cured a material breach [[cure|twenty (20) days]] after notice of it.
    - 4. Provider’s liability is limited to $1,000,000.
    - 5. Provider will carry cyber insurance of at least [[insurance|$1,000,000]].
    - Schedule A. Despite clause 3, a failure to pay must be cured within [[cure|5 days]].
  haulage:
    - Okoro Produce BV (the “Buyer”) appoints Vantage Freight GmbH (the “Contractor”) for two years.
    - "1. The Buyer shall:"
    - (a) book each load seven days ahead; and
    - (b) settle each correct invoice no later than [[payment|sixty days]] after delivery, failing which it owes [[interest|1.5%]] a month.
    - 2. The Buyer may walk away for any reason once [[exit|ninety (90) days]] have run from its letter saying so; the Contractor may do likewise after [[exit|six months]].
    - 3. Goods in transit shall be covered by a policy for [[insurance|€250,000]] a load.
    - 4. A defaulting party has [[cure|fourteen days]] to make good its default. Claims for damage lapse after fourteen days.
  translation:
    - Ines Carvalho (the “Consultant”) shall translate manuals for Redgate Tools plc (the “Client”).
    - 1. The fee is £12,000, and the work is due in ten weeks.
    - 2. The Consultant shall keep the manuals confidential for three years.
