topics:
  - name: Arrive early
    description: getting the room sooner
    examples:
      - "Our plane lands at 7am, could the room be ready?"
      - "can i check in at noon"
      - "Any chance of the key before three?"
      - "We'll be there early. Can we go straight up?"
  - name: Leave late
    description: keeping the room longer
    examples:
      - "Could we stay in the room until two?"
      - "late checkout please"
      - "I'd like a lie-in on Sunday and not be out by ten"
      - "need a few more hours on our last day"
  - name: Add a night
    description: a longer stay
    examples:
      - "We'd like to stay through Tuesday"
      - "extend by one day"
      - "Can I keep the room another night?"
      - "Conference overran. I need a bed tomorrow as well."
  - name: Call off a stay
    description: cancelling
    examples:
      - "We can't come any more"
      - "scrap my booking for the 12th"
      - "Please cancel both rooms"
      - "The wedding's off so we won't need it"
  - name: Query a no-show charge
    description: billed without staying
    examples:
      - "You billed me and I never came"
      - "why did i pay for a night i missed"
      - "What's this no-show fee?"
      - "We didn't make it and you still took 140"
  - name: Ask why a deposit is held
    description: the reason for a hold
    examples:
      - "Why take 100 when I've prepaid?"
      - "what are incidentals"
      - "What's the deposit for?"
      - "Reception wanted security money up front. How come?"
  - name: Chase a deposit
    description: a hold is not released
    examples:
      - "Left nine days ago and the 100 isn't back"
      - "when do you release the hold"
      - "Still waiting on my deposit"
      - "you havent returned my security money"
  - name: Switch rooms
    description: moving elsewhere
    examples:
      - "Can we move away from the lift?"
      - "i'd like a higher floor"
      - "Put us in a twin instead"
      - "Is there a different room free?"
  - name: Report noise
    description: being disturbed
    examples:
      - "Next door is having a party"
      - "cant sleep for the music"
      - "Someone's drilling at 7am"
      - "It's very noisy on the third floor"
  - name: Fix a room key
    description: the door will not open
    examples:
      - "The lock flashes red"
      - "i'm shut out of 214"
      - "My key has stopped working"
      - "Tapped it five times. Door won't budge."
  - name: Request housekeeping
    description: cleaning and supplies
    examples:
      - "More towels please"
      - "nobody made the bed"
      - "We're out of shampoo"
      - "Send housekeeping after two"
  - name: Ask about breakfast
    description: the morning meal
    examples:
      - "When do you start serving in the morning?"
      - "is breakfast included"
      - "Where do we eat when we get up?"
      - "do you do porridge and eggs"
  - name: Praise the staff
    description: a kind word
    examples:
      - "Maria on the desk was wonderful"
      - "lovely stay, you're all stars"
      - "Please pass my compliments to the team"
      - "best service we've had in years"
