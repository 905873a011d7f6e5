topics:
  - name: start_session
    description: paying to park
    examples:
      - "Two hours at location 8841"
      - "just pulled in, how do i pay"
      - "Start parking now"
      - "I'm in the market square bay"
  - name: extend_session
    description: more time
    examples:
      - "Add thirty minutes"
      - "dentist is running over, i need longer"
      - "Extend my parking"
      - "Can I buy another hour without walking back?"
  - name: end_session_early
    description: stopping sooner
    examples:
      - "I'm leaving now, stop the clock"
      - "done sooner than i thought"
      - "End my session"
      - "drove off and it's still counting"
  - name: maximum_stay
    description: the longest allowed
    examples:
      - "Can I leave it all weekend?"
      - "how many hours are allowed here"
      - "What's the maximum stay?"
      - "it won't go beyond four hours"
  - name: wrong_plate_entered
    description: a mistaken registration
    examples:
      - "I paid for my wife's car by accident"
      - "typed O instead of zero in the reg"
      - "The plate is wrong on my session"
      - "Picked my old vehicle. Can you correct it?"
  - name: fine_despite_paying
    description: ticketed unfairly
    examples:
      - "There's a yellow notice on my windscreen and I'd paid"
      - "warden got me with time left"
      - "Why a fine when I have a receipt?"
      - "Session was live. Still got a penalty."
  - name: fine_appeal_pending
    description: no answer yet
    examples:
      - "I challenged it a month ago, any reply?"
      - "does the amount go up while you decide"
      - "My appeal is still open"
      - "haven't heard about the ticket i contested"
  - name: convenience_fee
    description: the app's own charge
    examples:
      - "What's the extra 20p?"
      - "why is the app dearer than the machine"
      - "Can I avoid the convenience fee?"
      - "you add a bit on every time"
  - name: barrier_stuck
    description: cannot get out
    examples:
      - "The arm won't lift"
      - "trapped at the exit with cars behind me"
      - "Barrier isn't opening"
      - "camera didn't recognise me and the gate's down"
  - name: find_a_space
    description: where to park
    examples:
      - "Anywhere free near the hospital?"
      - "is the multi-storey full"
      - "Find me a space"
      - "closest place to leave the car by the theatre"
  - name: disabled_bays
    description: accessible parking
    examples:
      - "Is it free with a blue badge?"
      - "any wide spots near the lift"
      - "Where are the disabled bays?"
      - "I need room to unload a wheelchair"
  - name: why_plate_needed
    description: the reason for the registration
    examples:
      - "Why do you want my reg?"
      - "what do you do with my vehicle number"
      - "Why is a plate required?"
      - "The old machine never asked which car. How come you do?"
