topics:
  - name: offer and acceptance
    description: forming a contract
    examples:
      - "Is a shop window an invitation to treat?"
      - "does the postal rule cover email"
      - "She replied with a lower price. Is the original still open?"
      - "Carlill"
  - name: consideration
    description: what each side gives
    examples:
      - "Why is a peppercorn enough?"
      - "promise to pay for something already done"
      - "Williams v Roffey and existing duty"
      - "part payment of debt"
  - name: duty of care
    description: who is owed care in negligence
    examples:
      - "Do we still use the Caparo test?"
      - "neighbour principle"
      - "must a stranger rescue a drowning child"
      - "can police be sued for failing to protect"
  - name: causation
    description: linking act to harm
    examples:
      - "But-for test with two fires"
      - "does bad hospital treatment break the chain"
      - "he would have died anyway"
      - "novus actus"
  - name: mens rea
    description: the mental element
    examples:
      - "Oblique intent vs recklessness"
      - "he didn't mean to hurt anyone"
      - "Woollin virtual certainty"
      - "transfered malice"
  - name: criminal defences
    description: excuses and justifications
    examples:
      - "Is duress available for murder?"
      - "she hit the burglar to protect herself"
      - "does being drunk get you off"
      - "M'Naghten rules"
  - name: remedies
    description: what a claimant gets
    examples:
      - "Expectation or reliance loss?"
      - "when will a court order specific performance"
      - "how much money can she recover"
      - "injunction instead of damages"
  - name: judicial review
    description: challenging public decisions
    examples:
      - "What is Wednesbury unreasonableness?"
      - "minister acted beyond his powers"
      - "does a pressure group have standing"
      - "council decided without hearing them"
  - name: precedent
    description: binding earlier cases
    examples:
      - "Ratio vs obiter"
      - "can the Court of Appeal depart from its own rulings"
      - "distinguishing or overruling"
      - "is a dissent binding"
  - name: statutory interpretation
    description: reading legislation
    examples:
      - "Golden rule or mischief rule?"
      - "can judges look at Hansard"
      - "is a scooter a vehicle under the Act"
      - "ejusdem generis meaning"
  - name: citing authorities
    description: legal referencing
    examples:
      - "OSCOLA footnote for an unreported case"
      - "square or round brackets for the year"
      - "how to pinpoint a paragraph"
      - "is ibid allowed"
  - name: mooting
    description: mock appeals
    examples:
      - "How do I address the bench?"
      - "what goes in a skeleton argument"
      - "I'm junior counsel and terrified of interruptions"
      - "how long each side speaks"
