topics:
  - name: pay rent
    description: how to pay
    examples:
      - "Where do I send this month's money?"
      - "can I set up a standing order for my room"
      - "I want to settle what I owe for March"
      - "which ways can I pay for the flat"
  - name: rent amount
    description: how much is owed
    examples:
      - "How much is my room per week?"
      - "what do I owe this term"
      - "tell me the figure for next month"
      - "what's outstanding on my tenancy"
  - name: rent increase
    description: the rent went up
    examples:
      - "Why is it 40 more than last year?"
      - "can they raise it mid contract"
      - "I got a letter putting the price up"
      - "is a 12% rise legal"
  - name: deposit not returned
    description: waiting for the deposit
    examples:
      - "I moved out in June and still haven't got my money back"
      - "the landlord is sitting on my bond"
      - "no sign of the security payment"
      - "two months and they haven't repaid it"
  - name: heating broken
    description: no heat or hot water
    examples:
      - "The radiators are stone cold"
      - "only icy water from the shower"
      - "boiler shows an error and we're freezing"
      - "no warmth since Sunday"
  - name: leak
    description: escaping water
    examples:
      - "It's dripping through the ceiling"
      - "puddle under the sink"
      - "a pipe burst"
      - "the toilet is overflowing onto the floor"
  - name: locked out
    description: cannot get in
    examples:
      - "My key's inside and I'm outside"
      - "the fob won't open my door"
      - "I shut myself out"
      - "can someone let me into my room"
  - name: spare key
    description: another key
    examples:
      - "Can I get a second one cut?"
      - "my partner needs their own fob"
      - "I'd like an extra copy"
      - "how do I order an additional set"
  - name: roommate conflict
    description: trouble with flatmates
    examples:
      - "She never does her dishes"
      - "he eats my food and denies it"
      - "we argue constantly"
      - "my flatmate's boyfriend has basically moved in"
  - name: change room
    description: moving to another room
    examples:
      - "Can I swap to a quieter floor?"
      - "I'd like an en suite instead"
      - "move me to a different hall"
      - "is there any other bed free"
  - name: guest policy
    description: rules for visitors
    examples:
      - "Can my sister stay the weekend?"
      - "how many nights may a friend sleep over"
      - "do visitors have to sign in"
      - "are overnight stays allowed"
  - name: move in date
    description: when the tenancy starts
    examples:
      - "When can I pick up the keys?"
      - "what's the earliest I can arrive"
      - "can I bring my things on the 3rd"
      - "which day does the hall open"
  - name: end tenancy
    description: leaving
    examples:
      - "I want to give notice"
      - "how do I get out of my lease"
      - "I'm leaving at the end of May"
      - "close my contract please"
