topics:
  - name: ticket release
    description: when sales open
    examples:
      - "When do they go on sale?"
      - "is there a second batch coming"
      - "what time does early bird open"
      - "when is the ticket release"
  - name: transfer ticket
    description: giving it to someone
    examples:
      - "Can my friend go in my place?"
      - "put Lily's name on mine instead"
      - "I can't come and want to pass it on"
      - "how do I transfer my ticket"
  - name: transfer pending
    description: handover not finished
    examples:
      - "I sent it to Raj but he hasn't got it yet"
      - "the handover still says waiting"
      - "how long until the new name shows"
      - "I passed my ticket to a friend and nothing has happened yet"
  - name: entry refused
    description: turned away
    examples:
      - "The bouncer wouldn't let me in"
      - "I was turned away at the gate"
      - "they scanned my code and said no"
      - "why was I refused entry"
  - name: seating plan
    description: where you sit
    examples:
      - "Which table am I on?"
      - "who's next to me at dinner"
      - "are we near the stage"
      - "show me the seating plan"
  - name: change table
    description: sitting elsewhere
    examples:
      - "Move me next to my friends"
      - "I can't sit with my ex"
      - "put the six of us together instead"
      - "I'd like to change my table"
  - name: dinner choice
    description: picking courses
    examples:
      - "I'll have the mushroom wellington"
      - "put me down for the salmon"
      - "where do I pick my starter and pudding"
      - "I need to give my dinner choice"
  - name: what to wear
    description: expected clothing
    examples:
      - "Is it strictly black tie?"
      - "does my dress have to be floor length"
      - "would a kilt be all right"
      - "I don't know what to wear"
  - name: band line-up
    description: who is performing
    examples:
      - "Who is headlining this year?"
      - "what time is the DJ on"
      - "which acts are on the main stage"
      - "tell me the band line-up"
  - name: cloakroom
    description: leaving coats
    examples:
      - "Where can I leave my coat?"
      - "is there somewhere safe for bags"
      - "can I check in my flat shoes"
      - "does the cloakroom cost anything"
  - name: buses home
    description: transport afterwards
    examples:
      - "How do we get back at three in the morning?"
      - "is there a coach into town afterwards"
      - "when does the last shuttle leave the venue"
      - "are there any buses home"
  - name: rain plan
    description: if the weather is bad
    examples:
      - "What happens if it pours?"
      - "will it move indoors in a storm"
      - "is there a marquee in case it's wet"
      - "do you have a rain plan"
