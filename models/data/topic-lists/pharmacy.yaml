topics:
  - name: Repeat prescription
    description: ordering more
    examples:
      - "I'm down to my last three tablets"
      - "same again for my inhaler"
      - "Please reorder my usual"
      - "need another month of sertraline"
  - name: Prescription ready?
    description: whether it can be collected
    examples:
      - "Can I come and get it yet?"
      - "is my bag done"
      - "Has the surgery sent mine through and have you made it up?"
      - "checking on a prescription for Okafor"
  - name: Prescription refused
    description: it was not dispensed
    examples:
      - "The pharmacist wouldn't give it to me"
      - "told it's too soon for more"
      - "Why was my prescription rejected?"
      - "They handed it back. Something about a missing signature."
  - name: Prescription charge
    description: what it costs
    examples:
      - "How much per item?"
      - "do over 60s pay"
      - "Is it free when pregnant?"
      - "what's the charge for two medicines"
  - name: Change pharmacy
    description: another branch
    examples:
      - "Send them to the High Street shop from now on"
      - "i've moved and want to collect nearer home"
      - "Switch my nominated pharmacy"
      - "Can I use your station branch instead?"
  - name: Medicine shortage
    description: none in stock
    examples:
      - "Nobody has my HRT patches"
      - "you only gave me half and an owing slip"
      - "When will you get more in?"
      - "is there a shortage of my tablets"
  - name: Different brand supplied
    description: it looks different
    examples:
      - "These are pink and mine are white"
      - "the box has another name on it"
      - "Is this generic the same thing?"
      - "I got a brand I don't recognise"
  - name: Side effects
    description: unwanted reactions
    examples:
      - "I've been dizzy since starting them"
      - "will this make me sleepy"
      - "Is a rash a normal side effect?"
      - "New pills. Feel sick every morning."
  - name: Missed dose
    description: forgetting to take it
    examples:
      - "I forgot last night's tablet"
      - "should i double up today"
      - "Skipped two days, what now?"
      - "what if i miss a dose"
  - name: Painkiller sales limit
    description: the most that can be bought
    examples:
      - "How many boxes of paracetamol can I buy?"
      - "till wouldn't allow a third pack"
      - "What's the maximum ibuprofen in one go?"
      - "is there a limit on painkillers"
  - name: Why ID is asked
    description: the reason for checks
    examples:
      - "Why show my licence for cold medicine?"
      - "how come you always ask my address"
      - "What do you need ID for?"
      - "I'm only collecting for my mum. Why prove who I am?"
  - name: Unused medicine
    description: safe disposal
    examples:
      - "What do I do with expired pills?"
      - "do you take old needles"
      - "Dad passed and left a cupboard of tablets"
      - "can i bin leftover antibiotics"
