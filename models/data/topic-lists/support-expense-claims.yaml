topics:
  - name: how to file claim
    description: starting a reimbursement
    examples:
      - "I bought supplies myself, how do I get paid back?"
      - "Where do I start a new claim?"
      - "Just back from a conference with a pile of tickets"
      - "Which form is for getting my train fare covered?"
  - name: claim awaiting approval
    description: not yet signed off
    examples:
      - "It's been sitting with my supervisor for three weeks"
      - "Who still has to approve my claim?"
      - "My manager is away and nobody has signed it off"
      - "The status hasn't moved from submitted since June"
  - name: claim rejected
    description: a refusal
    examples:
      - "Finance bounced my hotel bill with no explanation"
      - "Why was my taxi claim refused?"
      - "It came back marked outside policy"
      - "They said no to the whole Berlin trip"
  - name: reimbursement not received
    description: approved but unpaid
    examples:
      - "Signed off a month ago and I'm still out of pocket"
      - "The system says paid but I've had nothing"
      - "Where is my reimbursement for the April workshop?"
      - "Approval came through ages ago. The money didn't."
  - name: reimbursed twice
    description: a double payout
    examples:
      - "You sent me the same 140 two times"
      - "I think I've been reimbursed double"
      - "Two payouts for one flight, how do I return one?"
      - "My hotel money came Monday and again on Friday"
  - name: lost receipt
    description: no proof of purchase
    examples:
      - "The taxi driver gave me nothing on paper"
      - "Can I still claim without the receipt?"
      - "My till slip went through the wash"
      - "I can't find any proof of that lunch"
  - name: unable to attach receipt
    description: uploads fail
    examples:
      - "The photo of my bill won't upload"
      - "It says file type unsupported for my scan"
      - "My receipts vanish as soon as I add them"
      - "The paperclip button does nothing when clicked"
  - name: meal spending limit
    description: the daily food cap
    examples:
      - "How much can I put down for dinner?"
      - "What is the per diem in London?"
      - "Is there a maximum for meals each day?"
      - "Lunch came to 38, is that too much?"
  - name: mileage rate
    description: driving your own car
    examples:
      - "What do I get for driving my own car?"
      - "How many pence per mile is it now?"
      - "I drove 200 km to the field site, what's that worth?"
      - "Is petrol covered by distance or actual cost?"
  - name: claim submission deadline
    description: how late one may file
    examples:
      - "The trip was in February, am I too late?"
      - "How many days do I have to submit?"
      - "Found an old ticket from last year. Any hope?"
      - "When is the cutoff before year end?"
  - name: edit submitted claim
    description: correcting a sent form
    examples:
      - "I typed 45 instead of 54 and already sent it"
      - "Can I recall my claim to add a line?"
      - "I picked the wrong budget code, can it be changed?"
      - "Forgot the parking on the form I sent yesterday"
  - name: request travel advance
    description: money before a trip
    examples:
      - "I can't afford to front the flights myself"
      - "Can I get an advance for fieldwork?"
      - "Is there a way to have the money before I go?"
      - "The trip is next month and I need funds up front"
