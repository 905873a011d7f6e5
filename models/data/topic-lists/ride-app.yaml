topics:
  - name: Driver late
    description: still waiting
    examples:
      - "It said 3 minutes a quarter of an hour ago"
      - "the car isn't moving on the map"
      - "Where is my driver?"
      - "Still on the kerb. Nobody's here."
  - name: Driver cancelled
    description: the ride was dropped
    examples:
      - "He accepted then dumped me"
      - "third one in a row has bailed"
      - "Why did my driver cancel?"
      - "she was nearly here and the trip vanished"
  - name: Cancellation fee
    description: paying for a dropped ride
    examples:
      - "Five pounds for a trip I never took?"
      - "do i pay if i call it off now"
      - "Remove the cancellation fee"
      - "Changed my mind after a minute and got billed"
  - name: Fare estimate
    description: the price beforehand
    examples:
      - "How much to the station from here?"
      - "rough cost into town"
      - "Give me an estimate"
      - "what would six of us pay to the stadium"
  - name: Fare higher than quoted
    description: overcharged
    examples:
      - "You said 12 and took 27"
      - "he went the long way and i paid for it"
      - "The fare doesn't match the quote"
      - "Agreed one price. Receipt shows another."
  - name: Why surge pricing
    description: the reason for peaks
    examples:
      - "Why is it double when it rains?"
      - "what does 2.1x mean"
      - "Explain surge"
      - "how come friday nights cost more"
  - name: Schedule a ride
    description: booking ahead
    examples:
      - "Pick me up at 5 tomorrow morning"
      - "can i arrange one for next week"
      - "Schedule a trip for Sunday"
      - "I want a car waiting after the show"
  - name: Change pickup point
    description: another meeting place
    examples:
      - "I'm at the side entrance actually"
      - "the marker's on the wrong street"
      - "Move my pickup"
      - "tell him to come round the back"
  - name: Add a stop
    description: calling somewhere
    examples:
      - "Can we swing by my friend's on the way?"
      - "need to drop someone off first"
      - "Add a second stop"
      - "go via the chemist"
  - name: Left something in car
    description: lost property
    examples:
      - "My umbrella is on the back seat"
      - "think my keys fell out during the trip"
      - "I left my bag in the car"
      - "Got out without my coat. Can you reach him?"
  - name: Unsafe driving
    description: a safety report
    examples:
      - "He was texting at the wheel"
      - "ran two red lights"
      - "I felt unsafe on that trip"
      - "She smelled of drink and kept swerving"
  - name: Passenger rating
    description: my score
    examples:
      - "Why am I a 4.3?"
      - "who gave me one star"
      - "How do I raise my rating?"
      - "where do i see what drivers think of me"
