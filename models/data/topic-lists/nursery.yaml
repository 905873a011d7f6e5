topics:
  - name: Waiting list place
    description: where we stand
    examples:
      - "How many families are ahead of us?"
      - "any news on a september spot"
      - "Where are we on the list?"
      - "We put her name down in January. Has it moved?"
  - name: Place not offered
    description: turned down
    examples:
      - "The letter says there's no room for him"
      - "why didn't we get in"
      - "We weren't offered a place"
      - "Her brother goes there and she was still turned away"
  - name: Change days
    description: another pattern
    examples:
      - "Can we swap Monday for Thursday?"
      - "going from three to four a week for good"
      - "I need to change her days"
      - "My shifts have changed. Mornings only from May."
  - name: Extra session
    description: a one-off
    examples:
      - "Could you have him this Friday as well?"
      - "need one more afternoon just this week"
      - "Book an extra session"
      - "gran's ill, any room tomorrow"
  - name: Report absence
    description: not coming in
    examples:
      - "Leo won't be in today"
      - "we're at the seaside next week"
      - "Mark her absent"
      - "Keeping him home this morning"
  - name: Return after illness
    description: when a child may come back
    examples:
      - "How long off after chickenpox?"
      - "last sick on tuesday, is thursday ok"
      - "When can she return after a fever?"
      - "is it 48 hours for a tummy bug"
  - name: Running late
    description: a delayed collection
    examples:
      - "Stuck in traffic, there by quarter past"
      - "train's stopped, sorry, on my way"
      - "I'll be late for pickup"
      - "meeting overran, ten more minutes"
  - name: Late collection fee
    description: the cost of lateness
    examples:
      - "Fifteen pounds for five minutes?"
      - "what do you charge after six"
      - "Why is there a late fee on my invoice?"
      - "how much if i miss closing time"
  - name: Someone else collecting
    description: another adult
    examples:
      - "My sister will fetch her today"
      - "add grandad to the pickup list"
      - "Can a neighbour collect?"
      - "It won't be me tonight. Does he need a password?"
  - name: Funded hours
    description: government help
    examples:
      - "Where do I enter the 30 hours code?"
      - "does the state pay once she's three"
      - "Are funded hours accepted?"
      - "how does the free entitlement work"
  - name: Why photo consent
    description: the reason for the form
    examples:
      - "Why must I sign for pictures?"
      - "what do you do with the snaps"
      - "What's the photo consent for?"
      - "how come you need permission to film the play"
  - name: Settling in
    description: the first days
    examples:
      - "He screams when I leave"
      - "can i stay for her first morning"
      - "How does settling in work?"
      - "She's never been apart from me. Can we start gently?"
  - name: Give notice
    description: leaving
    examples:
      - "We're moving away in July"
      - "he starts school so this is his last term"
      - "I'd like to give notice"
      - "how do i end her place"
