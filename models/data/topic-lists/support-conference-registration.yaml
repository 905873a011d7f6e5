topics:
  - name: early bird deadline
    description: when the low rate ends
    examples:
      - "When does the cheaper rate finish?"
      - "Is early bird still open this week?"
      - "I missed the lower price by one day"
      - "How long before tickets go up?"
  - name: registration not confirmed
    description: no acknowledgement
    examples:
      - "I signed up and got no email"
      - "Is my registration confirmed or not?"
      - "Paid last week but my status says incomplete"
      - "I can't tell whether I have a place"
  - name: registered twice
    description: a duplicate booking
    examples:
      - "My department booked me and so did I"
      - "I seem to have registered twice"
      - "The page froze, I retried, now I have two tickets"
      - "There are two delegate numbers in my name"
  - name: cancel registration
    description: withdrawing from the event
    examples:
      - "I can't come any more, please take me off"
      - "How do I cancel my registration?"
      - "My funding fell through so I'm pulling out"
      - "I need to give up my place"
  - name: transfer place to colleague
    description: a substitute attends
    examples:
      - "Can my labmate go instead of me?"
      - "How do I transfer my place?"
      - "I'd like to put someone else's name on my ticket"
      - "I'm ill but my coauthor could use the pass"
  - name: visa invitation letter
    description: a document for a consulate
    examples:
      - "The embassy wants proof that I'm attending"
      - "How do I get an invitation letter?"
      - "I need something signed for my consulate appointment"
      - "Can you write to support my entry permit?"
  - name: fee waiver request
    description: help with the cost
    examples:
      - "I have no funding, can I attend for free?"
      - "How do I request a fee waiver?"
      - "Is there help for delegates from low income countries?"
      - "Could I volunteer in exchange for a ticket?"
  - name: what the fee includes
    description: what a ticket covers
    examples:
      - "Is the gala dinner part of the ticket?"
      - "What does the fee include exactly?"
      - "Do I pay extra for lunches and tutorials?"
      - "Are the proceedings covered by the student pass?"
  - name: switch to online attendance
    description: joining remotely
    examples:
      - "I can't travel, may I join by video?"
      - "How do I switch to online attendance?"
      - "My flight's cancelled so I'd like to stream it"
      - "Can my in-person ticket become a virtual one?"
  - name: workshop is full
    description: no places left
    examples:
      - "The Tuesday tutorial says no seats remaining"
      - "Is there a waitlist for the full workshop?"
      - "The hands-on session is greyed out as sold out"
      - "Any chance of squeezing into the masterclass?"
  - name: dietary requirements
    description: special meals
    examples:
      - "I'm coeliac, will there be anything I can eat?"
      - "Where do I add dietary requirements?"
      - "Forgot to tick vegan on the form"
      - "Are halal lunches going to be available?"
  - name: proof of attendance
    description: evidence afterwards
    examples:
      - "My university wants evidence I was really there"
      - "How do I get proof of attendance?"
      - "I need a record for my professional development hours"
      - "Can you confirm in writing that I took part?"
