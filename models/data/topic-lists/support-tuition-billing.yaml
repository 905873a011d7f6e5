topics:
  - name: instalment still pending
    description: sent but not yet cleared
    examples:
      - "I paid Monday and the portal still says processing"
      - "How long will my instalment sit there unconfirmed?"
      - "The money left days ago. My statement shows an hourglass."
      - "October's amount is stuck on awaiting clearance"
  - name: instalment declined
    description: an attempt to pay was refused
    examples:
      - "Checkout turns red whenever I try to settle this term"
      - "Why won't you accept my second instalment?"
      - "Tried paying three times, refused each time"
      - "I have the funds but the bursar's page says unsuccessful"
  - name: billed twice for term
    description: one term invoiced two times
    examples:
      - "There are two identical lines for autumn"
      - "You took September's amount and then took it again"
      - "Why have I been billed double this semester?"
      - "Mum paid, and then the automatic collection went out too"
  - name: unrecognised invoice item
    description: an unknown line on a bill
    examples:
      - "What is this 85 labelled MISC?"
      - "I'm down for a field trip I never heard of"
      - "There's an item on my bill I can't place"
      - "I study history. Why is bench equipment listed?"
  - name: invoice not received
    description: no bill came
    examples:
      - "Everyone else has been told what they owe"
      - "Term starts Monday and no invoice has come"
      - "Still waiting for the bill you promised to email"
      - "I got a reminder but never the original"
  - name: late payment penalty
    description: the cost of missing a due date
    examples:
      - "I was one day over and you added fifty"
      - "What happens if I miss the due date?"
      - "Can the penalty be waived, I was in hospital"
      - "Does interest build up on overdue amounts?"
  - name: set up instalment plan
    description: spreading the cost
    examples:
      - "Can I spread the year over ten months?"
      - "I can't afford it all in one go"
      - "Where do I sign up for the monthly plan?"
      - "Is half now and half in January possible?"
  - name: request tuition refund
    description: asking for money back
    examples:
      - "I left in week two and want my money back"
      - "How do I reclaim what I overpaid?"
      - "Which form gets tuition returned after withdrawing?"
      - "I dropped a module so you owe me 600"
  - name: tuition refund not arrived
    description: agreed money has not come
    examples:
      - "You agreed to pay me back six weeks ago"
      - "The portal says refunded but I have nothing"
      - "Still waiting on the overpayment you said was sent"
      - "My withdrawal was settled in May. Where's the money?"
  - name: bill a sponsor
    description: a third party pays
    examples:
      - "My employer is covering this, can you contact them?"
      - "Where do I upload my sponsor letter?"
      - "The embassy pays for my studies, not me"
      - "Please address it to my company with a purchase order"
  - name: lift financial hold
    description: restrictions after a debt
    examples:
      - "I cleared my debt but still can't register"
      - "How do I get the hold taken off?"
      - "It says blocked by bursar when I choose modules"
      - "All paid up now, please restore my access"
  - name: wrong residency rate
    description: priced as an overseas student
    examples:
      - "I've lived here all my life and you class me as international"
      - "Why am I on the overseas rate?"
      - "I should be getting the in-state price"
      - "My classmates owe a third of what I do. We're all local."
