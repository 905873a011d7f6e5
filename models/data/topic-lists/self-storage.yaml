topics:
  - name: Unit size advice
    description: how much room
    examples:
      - "Will a two bed flat fit in 50 square feet?"
      - "how big for ten boxes and a bike"
      - "Which size do I need?"
      - "no idea how much room a sofa takes"
  - name: Unit price
    description: the rent
    examples:
      - "How much a week for the smallest?"
      - "cost of a garage sized one"
      - "What are your prices?"
      - "quote me for three months"
  - name: Rent increase
    description: a higher rate
    examples:
      - "It's gone from 80 to 115"
      - "second rise this year, why"
      - "I object to the rent increase"
      - "Got a letter. You're putting me up 20%."
  - name: Change unit
    description: a different space
    examples:
      - "I've outgrown this one"
      - "can i go down to something smaller"
      - "Move me to a ground floor unit"
      - "Half of it's empty now. Swap me?"
  - name: Access hours
    description: when to visit
    examples:
      - "Can I get in at midnight?"
      - "open on boxing day?"
      - "What are the access hours?"
      - "earliest i can fetch my tools"
  - name: Gate code refused
    description: the keypad says no
    examples:
      - "The keypad beeps and stays shut"
      - "my digits worked last week"
      - "Gate code isn't accepted"
      - "I'm outside with a van. It says invalid entry."
  - name: Locked for arrears
    description: shut for unpaid rent
    examples:
      - "There's a red padlock on my door"
      - "i'm a month behind and you've sealed it"
      - "Will you auction my things over the arrears?"
      - "what must i pay to get the overlock off"
  - name: Padlock key lost
    description: cannot open my own lock
    examples:
      - "I can't find the key"
      - "can you cut my lock off"
      - "Lost my padlock key"
      - "shut it with the keys inside"
  - name: Why cover is compulsory
    description: the reason for insurance
    examples:
      - "Why must I insure old furniture?"
      - "whats the protection plan for if you have cctv"
      - "Why is cover compulsory?"
      - "It's junk. How come I can't take the risk myself?"
  - name: Banned goods
    description: what may not be kept
    examples:
      - "Can I keep petrol in there?"
      - "is food allowed"
      - "What's banned?"
      - "are gas bottles and paint ok"
  - name: Damp or pests
    description: damage in storage
    examples:
      - "My mattress has gone mouldy"
      - "mice have chewed the boxes"
      - "The unit is damp"
      - "water's dripping on my things"
  - name: Moving out
    description: ending the rental
    examples:
      - "I'll have it emptied by the 30th"
      - "don't need the space any more"
      - "How do I move out?"
      - "Cleared and swept. Close my agreement."
