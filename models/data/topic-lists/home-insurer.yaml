topics:
  - name: new_claim
    description: reporting a loss
    examples:
      - "A pipe burst and the ceiling came down"
      - "we've been burgled"
      - "I need to make a claim"
      - "Storm took the tiles off. What do I do?"
  - name: claim_under_review
    description: no decision yet
    examples:
      - "The assessor came two weeks ago, any news?"
      - "still says being considered"
      - "Where has my claim got to?"
      - "nobody's told me yes or no"
  - name: claim_denied
    description: the insurer will not pay
    examples:
      - "You say it's wear and tear and won't pay"
      - "why was i turned down"
      - "My claim was rejected"
      - "Got a letter refusing the flood damage"
  - name: claim_withdrawal
    description: dropping a claim
    examples:
      - "Found the ring, so forget it"
      - "i'll fix it myself, close the case"
      - "Please withdraw my claim"
      - "I don't want to go ahead with the fence thing"
  - name: payout_duration
    description: how long money takes
    examples:
      - "Once approved, how soon am I paid?"
      - "days or weeks for the settlement"
      - "How long do payouts take?"
      - "when do people usually see the money"
  - name: payout_too_low
    description: disputing an offer
    examples:
      - "300 won't replace that sofa"
      - "your offer is insulting"
      - "The builder quoted double what you gave me"
      - "I want a bigger payout"
  - name: excess_amount
    description: the part the customer pays
    examples:
      - "How much comes out of my own pocket?"
      - "whats my deductible"
      - "Is the excess higher for leaks?"
      - "Do I cover the first 250?"
  - name: single_item_limit
    description: the most for one thing
    examples:
      - "Is a 4000 watch fully covered?"
      - "max per valuable"
      - "Above what value must I list things separately?"
      - "what's the limit for one item"
  - name: premium_increase
    description: a higher price
    examples:
      - "It's gone up 40% and I never claimed"
      - "why so much dearer this year"
      - "My premium has jumped"
      - "Last year 210, now 340. Explain."
  - name: stop_auto_renewal
    description: not rolling over
    examples:
      - "Don't roll it over in March"
      - "let it lapse at the end of the year"
      - "Turn off automatic renewal"
      - "i want to shop around before you sign me up again"
  - name: why_receipts_needed
    description: the reason for proof
    examples:
      - "Why must I prove I owned it?"
      - "who keeps paperwork for a ten year old tv, why ask"
      - "What do you want receipts for?"
      - "Isn't my word enough?"
  - name: policy_documents
    description: getting the paperwork
    examples:
      - "My solicitor needs the schedule"
      - "send the certificate again"
      - "Where can I download the wording?"
      - "need a copy of my policy"
