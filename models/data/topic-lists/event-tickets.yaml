topics:
  - name: presale access
    description: buying before others
    examples:
      - "How do fan club members get in first?"
      - "where's my early code"
      - "When is the presale?"
      - "can i buy before friday's general release"
  - name: stuck in queue
    description: the waiting room
    examples:
      - "40,000 people ahead and not moving"
      - "the little man stopped walking"
      - "I've been in the queue two hours"
      - "Got to the front. It threw me to the back."
  - name: tickets per person
    description: the most one may buy
    examples:
      - "Can I get eight in one go?"
      - "max per household"
      - "How many tickets am I allowed?"
      - "it stops me at four"
  - name: booking fee
    description: the added cost
    examples:
      - "Why is 45 now 53 at checkout?"
      - "what's the service charge for"
      - "How much is the booking fee?"
      - "handling costs on a pdf, seriously"
  - name: tickets not received
    description: nothing has come
    examples:
      - "The gig is tomorrow and I have nothing"
      - "no barcode in the app"
      - "My tickets haven't arrived"
      - "Paid in March. Inbox is empty."
  - name: ticket not scanning
    description: refused at the door
    examples:
      - "The gate beeps red"
      - "steward says it's already been used"
      - "My ticket won't scan"
      - "I'm outside and they won't let me in"
  - name: pass ticket to friend
    description: giving it away
    examples:
      - "I can't go, can my brother have mine?"
      - "send one to my mate's phone"
      - "Put the ticket in her name"
      - "We're arriving separately so he needs his own"
  - name: list for resale
    description: selling on
    examples:
      - "Can I sell my spare?"
      - "put both on the marketplace"
      - "How does resale work?"
      - "I'd like someone else to buy my seats"
  - name: resale money pending
    description: proceeds have not come
    examples:
      - "My seats sold last week, where's the cash?"
      - "buyer paid but i havent been"
      - "Still waiting for my resale money"
      - "It says sold. Nothing has reached me."
  - name: event postponed
    description: a new date
    examples:
      - "The show's moved to October, am I still in?"
      - "is there a new date yet"
      - "What happens now it's postponed?"
      - "they rescheduled the tour"
  - name: event called off
    description: it will not happen
    examples:
      - "The band split and the tour's scrapped"
      - "festival isn't happening at all, what now"
      - "Do I get repaid if it's called off?"
      - "Match abandoned for good. Is my money coming back?"
  - name: restricted view
    description: something in the way
    examples:
      - "Will I be behind a pillar?"
      - "couldn't see half the stage"
      - "What does restricted view mean?"
      - "is the sound desk in front of row M"
  - name: age rules
    description: who may attend
    examples:
      - "Can my 13 year old come?"
      - "is it over 18s only"
      - "What's the minimum age?"
      - "do teens need an adult with them"
