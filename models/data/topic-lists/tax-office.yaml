topics:
  - name: filing deadline
    description: the last day
    examples:
      - "When must it be in by?"
      - "is it 31 january for online"
      - "What's the deadline this year?"
      - "how long have i got left to send the form"
  - name: more time to file
    description: an extension
    examples:
      - "I'm in hospital and won't make the date"
      - "can i have another month"
      - "Request a filing extension"
      - "My records burned. I need longer."
  - name: late filing penalty
    description: a fine
    examples:
      - "You fined me 100 for being a day over"
      - "what happens if i miss the date"
      - "How big is the late penalty?"
      - "got a fine though i owed nothing"
  - name: amend a return
    description: fixing a mistake
    examples:
      - "I left out some rental income"
      - "typed 5000 instead of 500"
      - "How do I amend last year's return?"
      - "Already sent it. Just spotted an error."
  - name: return rejected
    description: a submission bounced
    examples:
      - "The portal bounced it with error 3001"
      - "submission not accepted"
      - "Why was my return rejected?"
      - "pressed send and got a validation failure"
  - name: rebate pending
    description: money is awaited
    examples:
      - "You said I'm owed 640, where is it?"
      - "repayment has shown as processing for weeks"
      - "Still no rebate"
      - "Approved in May. Nothing has come."
  - name: rebate reclaimed
    description: money is wanted back
    examples:
      - "You repaid me and now want it returned"
      - "letter says last year's repayment was a mistake"
      - "Why must I give back my rebate?"
      - "I've spent the cheque you sent. Now you're demanding it."
  - name: pay in instalments
    description: spreading a debt
    examples:
      - "I can't find 3000 at once"
      - "could i do a bit each month"
      - "Set up instalments"
      - "spread what i owe over a year"
  - name: allowable expenses
    description: what may be deducted
    examples:
      - "Can I write off my laptop?"
      - "does working from home count"
      - "Which expenses are allowable?"
      - "are my van's tyres deductible"
  - name: tax-free allowance
    description: the untaxed amount
    examples:
      - "How much can I earn before owing anything?"
      - "is the first thousand of side income exempt"
      - "What's the allowance this year?"
      - "at what point do you start taking a cut"
  - name: why I must file
    description: the reason for a return
    examples:
      - "I'm an employee, why have you sent me this form?"
      - "how come i have to declare when i earn so little"
      - "Why do I need to file?"
      - "Retired for years. What's this notice for?"
  - name: register as self-employed
    description: starting out
    examples:
      - "I've started freelancing"
      - "just went solo as a plumber, who do i tell"
      - "Register me as self-employed"
      - "how do i become a sole trader"
  - name: appoint an accountant
    description: letting someone act
    examples:
      - "Let my bookkeeper deal with you"
      - "my daughter handles my affairs, add her"
      - "Authorise my accountant"
      - "can an agent speak for me"
