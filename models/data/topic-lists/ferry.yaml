topics:
  - name: Check sailing times
    description: the timetable
    examples:
      - "When's the last boat back?"
      - "first departure on sunday"
      - "Send me the sailing times"
      - "is there one around noon"
  - name: Ask crossing length
    description: how long it takes
    examples:
      - "How many hours are we at sea?"
      - "is the catamaran quicker"
      - "How long is the crossing?"
      - "time from port to port"
  - name: Check weather disruption
    description: whether boats run
    examples:
      - "Are you running in this gale?"
      - "storm due tomorrow, will it go"
      - "Any weather disruption today?"
      - "It's thick fog here. Is the 3pm still on?"
  - name: Rebook a missed sailing
    description: arriving too late
    examples:
      - "We watched it leave from the car park"
      - "stuck on the motorway and didn't make it"
      - "I missed my sailing, can I take the next?"
      - "got there after the gate shut"
  - name: Add a vehicle
    description: bringing a car
    examples:
      - "We've decided to bring the car"
      - "put a motorbike on my booking"
      - "Add a vehicle please"
      - "Booked on foot. Now I want to drive on."
  - name: Check vehicle height limit
    description: how tall
    examples:
      - "Will a 3.1 m camper fit?"
      - "does a roof box take me over"
      - "What's the height limit?"
      - "how low is the car deck ceiling"
  - name: Book a cabin
    description: a bed on board
    examples:
      - "We'd like beds for the overnight"
      - "four berths with a window"
      - "Reserve a cabin"
      - "somewhere private to lie down"
  - name: Query fuel surcharge
    description: an added cost
    examples:
      - "What's this extra 14 marked bunker?"
      - "why is there an oil supplement"
      - "Explain the fuel surcharge"
      - "an emissions levy appeared at checkout"
  - name: Bring a dog
    description: animals on board
    examples:
      - "Can our spaniel come on deck?"
      - "are there kennels"
      - "I'm travelling with a dog"
      - "does she have to stay in the car, she barks"
  - name: Ask why names are needed
    description: the reason for the manifest
    examples:
      - "Why list everyone in the car?"
      - "what do you want birth dates for"
      - "Why are passenger names required?"
      - "It's a forty minute hop. How come you need who's aboard?"
  - name: Find the terminal
    description: getting to the port
    examples:
      - "What postcode for the satnav?"
      - "which dock do you leave from"
      - "Directions to the terminal"
      - "can i walk there from the station"
  - name: Cope with seasickness
    description: feeling ill
    examples:
      - "I get queasy on boats"
      - "where's the steadiest place to sit"
      - "Do you sell seasickness tablets?"
      - "My son throws up on waves. Any advice?"
