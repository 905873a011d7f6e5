topics:
  - name: room allocation
    description: which room you have
    examples:
      - "Which block have I been put in?"
      - "what floor will I be living on"
      - "tell me my flat number for September"
      - "has my room been allocated"
  - name: change room
    description: moving to another room
    examples:
      - "Move me to a different flat please"
      - "I want an ensuite instead of this one"
      - "can I transfer to the ground floor"
      - "I'd like to change my room"
  - name: locked out
    description: unable to get in
    examples:
      - "The door shut with my key inside"
      - "I'm stuck in the corridor in a towel"
      - "can a porter come and let me in"
      - "I've locked myself out again"
  - name: fob expired
    description: a door fob timed out
    examples:
      - "My door tag stopped at the end of term"
      - "the reader says my access has lapsed"
      - "my key was only valid until yesterday"
      - "the fob has expired but I live here"
  - name: report fault
    description: something is broken
    examples:
      - "The shower is leaking through the ceiling"
      - "my radiator is completely cold"
      - "send someone to look at our oven"
      - "I need to report a broken blind"
  - name: repair pending
    description: still waiting for a fix
    examples:
      - "I told you about the tap two weeks ago"
      - "when is the plumber finally coming"
      - "my ticket is open but nobody has visited"
      - "why is the repair still pending"
  - name: guest rules
    description: what visitors may do
    examples:
      - "Is my boyfriend allowed to stay over?"
      - "how many nights can a friend sleep here"
      - "must visitors leave by midnight"
      - "what are the rules on guests"
  - name: register guest
    description: signing in a visitor
    examples:
      - "Sign my sister in for Saturday night"
      - "add Omar to the visitor list"
      - "let reception know my mum is staying tomorrow"
      - "I want to register a guest"
  - name: noise complaint
    description: neighbours are loud
    examples:
      - "Upstairs are blasting music at three in the morning"
      - "next door won't stop shouting"
      - "there's a party and I can't sleep"
      - "I want to complain about the noise"
  - name: kitchen inspection
    description: cleanliness checks
    examples:
      - "When are they coming to check how clean we are?"
      - "we failed because of the greasy hob"
      - "what does the warden look at on the walkround"
      - "is there a kitchen inspection this week"
  - name: banned items
    description: what you cannot bring
    examples:
      - "Am I allowed candles in here?"
      - "can I bring my own air fryer"
      - "will a mini fridge be confiscated"
      - "which items are banned in halls"
  - name: vacation stay
    description: remaining over holidays
    examples:
      - "Can I live here over the summer?"
      - "I'm not going home for Christmas"
      - "do I have to clear out at Easter"
      - "I need to stay during the vacation"
