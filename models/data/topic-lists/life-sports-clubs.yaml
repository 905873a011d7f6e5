topics:
  - name: join club
    description: becoming a member
    examples:
      - "Sign me up for ultimate frisbee"
      - "I want to start playing with the netball lot"
      - "how do I become a rowing member"
      - "can I join the judo club"
  - name: leave club
    description: ending membership
    examples:
      - "Take me off the hockey books"
      - "I'm quitting rugby for good"
      - "I no longer want to be a fencing member"
      - "how do I leave the club"
  - name: trial dates
    description: when tryouts are
    examples:
      - "When are the basketball tryouts?"
      - "what day do they test new players"
      - "have I missed the open selection session"
      - "give me the dates for football trials"
  - name: team selection
    description: who is playing
    examples:
      - "Did I make the squad for Wednesday?"
      - "who is starting in goal"
      - "am I on the bench again"
      - "has the team been selected"
  - name: fixture list
    description: upcoming matches
    examples:
      - "Who are we playing next week?"
      - "show all our games this term"
      - "is the derby home or away"
      - "where's the fixture list for lacrosse"
  - name: fixture postponed
    description: a match was put back
    examples:
      - "Is the game off because of the frost?"
      - "they've pushed our match back a fortnight"
      - "why was the derby moved to March"
      - "I heard the fixture is postponed"
  - name: match results
    description: scores of past games
    examples:
      - "Did the women's firsts win yesterday?"
      - "what was the final score"
      - "how did we do against the medics"
      - "show me last week's results"
  - name: order kit
    description: buying team clothing
    examples:
      - "I need a home shirt in medium"
      - "get me a hoodie with my initials"
      - "where do I buy the team socks"
      - "I'd like to order some kit"
  - name: kit missing
    description: clothing never came
    examples:
      - "Everyone got their shirt except me"
      - "the shorts weren't in my package"
      - "I paid for a tracksuit that never came"
      - "part of my kit is missing"
  - name: away transport
    description: travel to matches
    examples:
      - "What time does the minibus leave?"
      - "how are we getting to Leeds on Wednesday"
      - "save me a seat on the coach"
      - "is transport laid on for away games"
  - name: report injury
    description: someone was hurt
    examples:
      - "I twisted my ankle at training"
      - "our winger got concussed, who needs to know"
      - "where's the accident form for a dislocated finger"
      - "I have to report an injury"
  - name: book pitch
    description: reserving a playing area
    examples:
      - "Reserve the astroturf for seven tonight"
      - "we need a field for extra practice"
      - "hold the five-a-side cage for us"
      - "can I book a pitch on Sunday"
