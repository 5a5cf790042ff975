# ContractNLI's 17 hypotheses, as points that any engine can be asked.
format: 2
name: contractnli
points:
- id: nda-1
  title: Marking required
  position: Nothing is protected unless the discloser expressly marks, labels or designates
    it as confidential.
  topic: marking_required
  whose: either
  required: true
- id: nda-2
  title: Technical information only
  position: The definition of confidential information covers technical subjects alone, and
    no business or financial ones.
  topic: technical_only
  whose: either
  required: true
- id: nda-3
  title: Oral information
  position: The definition of confidential information reaches what is conveyed orally.
  topic: oral_information
  whose: either
  required: true
- id: nda-4
  title: Limited use
  position: The recipient must not use confidential information for anything but the purpose
    that the agreement states.
  topic: limited_use
  whose: either
  required: true
- id: nda-5
  title: Sharing with employees
  position: The recipient may pass some confidential information to some of its own employees.
  topic: share_with_employees
  whose: either
  required: true
- id: nda-7
  title: Sharing with outsiders
  position: The recipient may pass some confidential information to outsiders, such as consultants,
    agents or professional advisers.
  topic: share_with_advisers
  whose: either
  required: true
- id: nda-8
  title: Notice of compelled disclosure
  position: The recipient must warn the discloser when a law, regulator or court compels it
    to disclose.
  topic: compelled_notice
  whose: either
  required: true
- id: nda-10
  title: Secrecy of the agreement
  position: The recipient must not reveal that the agreement was made or negotiated.
  topic: secret_agreement
  whose: either
  required: true
- id: nda-11
  title: No reverse engineering
  position: The recipient must not reverse engineer anything that embodies confidential information.
  topic: no_reverse_engineering
  whose: either
  required: true
- id: nda-12
  title: Independent development
  position: The recipient stays free to develop similar information independently.
  topic: independent_development
  whose: either
  required: true
- id: nda-13
  title: Information from third parties
  position: The recipient stays free to obtain similar information from a third party.
  topic: third_party_source
  whose: either
  required: true
- id: nda-15
  title: No rights granted
  position: The agreement gives the recipient no licence or ownership in the confidential
    information.
  topic: no_licence
  whose: either
  required: true
- id: nda-16
  title: Return at the end
  position: The recipient must return or destroy some confidential information because the
    agreement or the dealings end, and not merely on request.
  topic: return_at_end
  whose: either
  required: true
- id: nda-17
  title: Copying allowed
  position: The recipient may make a copy of some confidential information in some circumstances.
  topic: copies_allowed
  whose: either
  required: true
- id: nda-18
  title: No poaching
  position: The recipient must not solicit some of the discloser's employees or other representatives.
  topic: non_solicit
  whose: either
  required: true
- id: nda-19
  title: Surviving duties
  position: Some duties under the agreement carry on after it ends.
  topic: survival
  whose: either
  required: true
- id: nda-20
  title: Retention allowed
  position: The recipient may keep some confidential information after it has returned or
    destroyed the rest.
  topic: retention_allowed
  whose: either
  required: true
