topics:
  - name: Get a payslip
    description: the monthly statement
    examples:
      - "Where's my March wage statement?"
      - "landlord wants three months of earnings"
      - "Download my payslip"
      - "i need the breakdown of last month's pay"
  - name: Report underpayment
    description: too little paid
    examples:
      - "I'm 200 short this month"
      - "you paid 30 hours and i did 38"
      - "I've been underpaid"
      - "My raise was agreed in April. I'm still on the old rate."
  - name: Report overpayment
    description: too much paid
    examples:
      - "I seem to have been paid twice"
      - "there's more than there should be"
      - "I think you overpaid me"
      - "Left in May but got June's wages"
  - name: Log overtime
    description: recording extra hours
    examples:
      - "I worked Saturday, where does that go?"
      - "add six extra hours for last week"
      - "How do I submit overtime?"
      - "stayed till ten and want it counted"
  - name: Chase overtime approval
    description: extra hours are unsigned
    examples:
      - "My manager hasn't signed off Saturday"
      - "extra hours still say awaiting"
      - "Is my overtime approved yet?"
      - "Put the night shift in weeks ago. No tick yet."
  - name: Claim expenses
    description: getting costs back
    examples:
      - "I bought train tickets for a client visit"
      - "where do receipts go"
      - "Start an expense claim"
      - "paid for the team lunch myself"
  - name: Query rejected expenses
    description: costs were refused
    examples:
      - "Finance bounced my taxi receipt"
      - "why won't you cover the hotel"
      - "My expenses were rejected"
      - "It came back marked out of policy"
  - name: Check expense limits
    description: the most claimable
    examples:
      - "How much can I spend on dinner when away?"
      - "nightly cap for london"
      - "What's the expense limit?"
      - "is 180 too much for a room"
  - name: Understand a deduction
    description: money taken off
    examples:
      - "What's this 42 labelled MISC?"
      - "something new is coming off my wages"
      - "Explain this deduction"
      - "why is net so far below gross"
  - name: Leave the pension
    description: opting out
    examples:
      - "I don't want to be in the retirement scheme"
      - "stop the 5% contributions"
      - "How do I opt out of the pension?"
      - "I was auto enrolled. Take me off."
  - name: Ask about sick pay
    description: wages when ill
    examples:
      - "Do I get anything while off with flu?"
      - "signed off for a month, what will i receive"
      - "How does sick pay work?"
      - "having surgery, are my wages kept up"
  - name: Get an employment letter
    description: proof of a job
    examples:
      - "The embassy wants proof I work here"
      - "need something on headed paper with my role"
      - "Please write an employment letter"
      - "can you confirm my start date to a letting agent"
