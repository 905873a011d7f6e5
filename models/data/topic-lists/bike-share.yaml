topics:
  - name: Unlock failed
    description: the bike stays locked
    examples:
      - "Scanned it and nothing clicked"
      - "it won't come out of the dock"
      - "Unlocking doesn't work"
      - "The clamp is still shut. App says go."
  - name: Ride will not end
    description: the timer runs on
    examples:
      - "I docked an hour ago and it's still counting"
      - "app thinks i'm still cycling"
      - "I can't end my ride"
      - "no green light when i pushed it in"
  - name: Dock full
    description: nowhere to leave it
    examples:
      - "Every slot is taken"
      - "where do i put it if there's no room"
      - "The dock by the station is full"
      - "Got here and all the stands have bikes in"
  - name: Dock empty
    description: nothing to take
    examples:
      - "There's not one left at Mill Road"
      - "map showed three but the rack is bare"
      - "Why is this dock always empty?"
      - "when do you restock the stands"
  - name: Hold a bike
    description: reserving
    examples:
      - "Save that one for me, I'm five minutes away"
      - "can i bagsy one before i get there"
      - "Hold bike 2231"
      - "reserve the electric one"
  - name: Hold expired
    description: a reservation lapsed
    examples:
      - "I got there and it had been released"
      - "my ten minutes ran out"
      - "Why did my hold expire?"
      - "Reserved one. It timed out as I walked up."
  - name: Ride time limit
    description: the longest trip
    examples:
      - "How long can I keep it out?"
      - "is all day allowed"
      - "What's the time limit per ride?"
      - "must i dock every 30 minutes"
  - name: Out-of-zone fee
    description: leaving it outside the area
    examples:
      - "Why 10 extra for where I left it?"
      - "what if i finish beyond the boundary"
      - "Remove the out-of-zone fee"
      - "billed for parking in the red area"
  - name: Faulty bike
    description: a mechanical problem
    examples:
      - "The brakes barely work"
      - "chain came off"
      - "Bike 118 has a fault"
      - "Saddle keeps sinking. Someone should look at it."
  - name: Bike stolen during hire
    description: taken while out
    examples:
      - "I popped into a shop and it's gone"
      - "someone rode off on it"
      - "The bike was stolen, am I liable?"
      - "got pushed off and they took it"
  - name: Day pass
    description: one day of riding
    examples:
      - "Is there a 24 hour deal?"
      - "only in town today, best option?"
      - "Buy a day pass"
      - "tourist here, want unlimited trips till tonight"
  - name: Helmets
    description: head protection
    examples:
      - "Do I have to wear anything on my head?"
      - "are helmets supplied"
      - "Where can I borrow a hard hat for riding?"
      - "is it legal to go bareheaded"
