topics:
  - name: shuttle timetable
    description: scheduled departures
    examples:
      - "When is the first bus to the science park?"
      - "how often does it run on Saturdays"
      - "last departure from the north gate please"
      - "send me the shuttle times"
  - name: shuttle delayed
    description: a service is late
    examples:
      - "I've been at the stop for half an hour"
      - "the 8:10 still hasn't turned up"
      - "why is the bus so behind today"
      - "is the shuttle held up in traffic"
  - name: nearest stop
    description: where to board
    examples:
      - "Where do I get on near the chemistry block?"
      - "closest place to catch the number six"
      - "does it pick up outside the hospital"
      - "which stop is handiest for me"
  - name: buy travel pass
    description: getting a pass
    examples:
      - "I want unlimited bus rides for the term"
      - "sell me an annual tram ticket"
      - "how do I get a season ticket"
      - "I need to buy a pass"
  - name: travel pass expired
    description: a pass has run out
    examples:
      - "The driver said my ticket ended yesterday"
      - "my season ticket shows last term's date"
      - "the reader flashed out of date this morning"
      - "my pass has expired without warning"
  - name: travel pass lost
    description: a pass is gone
    examples:
      - "I dropped my season ticket somewhere in town"
      - "can't find my bus ticket anywhere"
      - "my tram permit fell out of my coat"
      - "I lost my pass on Monday"
  - name: offer lift
    description: sharing your car
    examples:
      - "I drive in daily with three spare seats"
      - "happy to take passengers from the coast"
      - "list my car for the sharing scheme"
      - "I can offer a ride on Tuesdays"
  - name: find lift
    description: looking for a driver
    examples:
      - "Does anyone drive in from Millbrook?"
      - "I need a seat in somebody's car tomorrow"
      - "match me with a driver near my village"
      - "looking for a lift on Fridays"
  - name: commuter lockers
    description: storing things for the day
    examples:
      - "Where can I leave my bag all day?"
      - "I live far away and carry too much"
      - "somewhere to stash a helmet between lectures"
      - "are there lockers for commuters"
  - name: strike disruption
    description: travel during walkouts
    examples:
      - "Train staff are walking out, how do I get in?"
      - "will anything run during the industrial action"
      - "the drivers are picketing on Thursday, what now"
      - "does the strike affect my line"
  - name: walking route
    description: getting there on foot
    examples:
      - "How do I get there on foot?"
      - "is there a shortcut through the park"
      - "show me a well lit path from the station"
      - "best way to walk to campus"
  - name: wheelchair boarding
    description: accessible vehicles
    examples:
      - "Does the bus have a ramp?"
      - "I use a mobility scooter, can I get on"
      - "which vehicles have a low floor"
      - "is there room for my wheelchair"
