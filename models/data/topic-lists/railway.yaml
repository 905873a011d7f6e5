topics:
  - name: delay compensation
    description: claiming for a late train
    examples:
      - "We got in 70 minutes late, what am I owed?"
      - "how do i claim for this morning"
      - "I want money back for being stuck outside Crewe"
      - "Where's the delay form?"
  - name: compensation pending
    description: a claim is undecided
    examples:
      - "Sent my claim a month ago, no word"
      - "it still shows as received"
      - "Any news on case 4471?"
      - "still waiting for my compensation"
  - name: compensation refused
    description: a claim was rejected
    examples:
      - "You say the train was on time. It wasn't."
      - "claim came back as not eligible"
      - "Why was I denied compensation?"
      - "got a no for my late journey"
  - name: live departures
    description: trains running now
    examples:
      - "Is the 8:14 on time?"
      - "next one to leeds"
      - "Which platform for Bristol?"
      - "Show me what's departing"
  - name: engineering works
    description: planned closures
    examples:
      - "Is it buses again on Sunday?"
      - "line shut over easter?"
      - "When do the track works finish?"
      - "Any planned closures next weekend"
  - name: reserve a seat
    description: getting a place
    examples:
      - "I'd like a table by the window"
      - "can we sit together"
      - "Put me in the quiet coach"
      - "add a seat to my ticket"
  - name: reserved seat taken
    description: someone is in my place
    examples:
      - "A man is in 42A and won't move"
      - "I booked a place and stood for three hours"
      - "two of us have the same seat number"
      - "Coach C doesn't exist on this train. That's where I was meant to sit."
  - name: change travel date
    description: moving a journey
    examples:
      - "Can I go Thursday instead?"
      - "swap me to the later train"
      - "My meeting moved. I need to travel a day earlier."
      - "amend my outbound"
  - name: amendment fee
    description: the cost of changing
    examples:
      - "What will it cost to switch trains?"
      - "why ten pounds just to move a ticket"
      - "Is altering an advance free?"
      - "how much is the admin fee"
  - name: penalty fare
    description: a fine on board
    examples:
      - "The inspector fined me 100"
      - "got a notice for having no ticket"
      - "I was written up for the wrong railcard"
      - "How do I contest a penalty?"
  - name: off-peak hours
    description: when cheap tickets apply
    examples:
      - "Can I use this on the 9:05?"
      - "when does rush hour end"
      - "Are Saturdays off-peak?"
      - "what times is the cheaper fare valid"
  - name: bikes on board
    description: taking a cycle
    examples:
      - "Can I bring my Brompton?"
      - "is there a cycle rack"
      - "Are tandems allowed?"
      - "I'm riding to the station. Will there be room for my bike?"
  - name: step-free help
    description: assisted travel
    examples:
      - "I use a wheelchair and need a ramp"
      - "does york have lifts"
      - "Could someone meet my blind father on the platform?"
      - "I can't manage stairs"
