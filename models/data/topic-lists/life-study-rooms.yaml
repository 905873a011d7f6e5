topics:
  - name: room availability
    description: what is free
    examples:
      - "Is anywhere free for four people at two?"
      - "are all the pods taken tonight"
      - "what's open on the third floor now"
      - "check room availability for Friday"
  - name: reserve room
    description: making a booking
    examples:
      - "Get us a pod for tomorrow at ten"
      - "hold a space for six on Monday"
      - "we'll take 2.14 this afternoon"
      - "I want to reserve a room"
  - name: extend booking
    description: staying longer
    examples:
      - "Can we keep it another hour?"
      - "we aren't finished and need until five"
      - "add thirty minutes to our slot"
      - "please extend my current booking"
  - name: cancel booking
    description: giving it up
    examples:
      - "We don't need the pod any more"
      - "release my slot for this evening"
      - "let someone else have our three o'clock"
      - "cancel my booking for Tuesday"
  - name: booking pending
    description: awaiting approval
    examples:
      - "It still says awaiting approval"
      - "has anyone okayed my request for the seminar space"
      - "no confirmation yet and we meet tomorrow"
      - "why is my booking pending"
  - name: booking expired
    description: released after no show
    examples:
      - "We were ten minutes late and lost the slot"
      - "it was released because nobody scanned in"
      - "our hold timed out before we got there"
      - "my booking expired while I was queueing"
  - name: double booked
    description: two groups hold it
    examples:
      - "Another group has a confirmation for the same slot"
      - "two of us were given 3.02 at noon"
      - "they reserved it and so did we"
      - "the room is double booked"
  - name: check in
    description: confirming arrival
    examples:
      - "We're here, mark us as arrived"
      - "where's the code I scan at the door"
      - "how do I confirm we've turned up"
      - "check me in to pod five"
  - name: room equipment
    description: what is provided
    examples:
      - "Does it have a whiteboard?"
      - "is there a screen I can plug into"
      - "which ones come with a webcam"
      - "what equipment is in the room"
  - name: room capacity
    description: how many fit
    examples:
      - "Will nine of us fit?"
      - "how many chairs are in there"
      - "what's the most people allowed in a pod"
      - "tell me the capacity of 1.08"
  - name: booking limit
    description: how much you may reserve
    examples:
      - "How many slots can I hold each week?"
      - "is there a cap on hours per person"
      - "it says I've reached my maximum"
      - "what is the booking limit"
  - name: room left messy
    description: poor condition
    examples:
      - "The last group left pizza boxes everywhere"
      - "the table is sticky and the bin overflowing"
      - "there's rubbish all over the floor"
      - "the room was left messy"
