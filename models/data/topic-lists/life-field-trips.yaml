topics:
  - name: trip itinerary
    description: the plan
    examples:
      - "What are we doing each day?"
      - "which sites do we visit on Tuesday"
      - "send me the plan for the week"
      - "where is the trip itinerary"
  - name: packing list
    description: what to bring
    examples:
      - "Do I need walking boots?"
      - "should I bring a sleeping bag"
      - "what goes in my rucksack"
      - "is there a packing list"
  - name: departure point
    description: where to meet
    examples:
      - "Where does the coach pick us up?"
      - "do we meet at the station or the department"
      - "which gate do we leave from"
      - "tell me the departure point"
  - name: missed coach
    description: left behind
    examples:
      - "I got there and they'd already gone"
      - "I overslept, can I catch up by train"
      - "the bus left without me"
      - "I've missed the coach this morning"
  - name: trip cost
    description: what you pay
    examples:
      - "How much do we have to contribute?"
      - "are meals included in the price"
      - "is it covered by my tuition"
      - "what does the trip cost"
  - name: consent form
    description: the paper to sign
    examples:
      - "What do I need to sign before going?"
      - "where do I hand in the waiver"
      - "I haven't returned the permission slip"
      - "send me the consent form"
  - name: room sharing
    description: who you are with
    examples:
      - "Who am I bunking with?"
      - "how many to a dormitory"
      - "will we each have our own bedroom"
      - "what are the room sharing arrangements"
  - name: change group
    description: another team
    examples:
      - "Put me with the Thursday lot instead"
      - "can I switch to Maya's team"
      - "I'd rather be in the other half"
      - "I want to change my group"
  - name: declare medical condition
    description: telling the leader
    examples:
      - "The leader should know I have epilepsy"
      - "I carry an inhaler, who do I tell"
      - "my insulin has to be kept cold there"
      - "I need to declare a medical condition"
  - name: trip cancelled
    description: it was called off
    examples:
      - "Is it off because of the storm?"
      - "I heard we aren't going any more"
      - "why did the department scrap Snowdonia"
      - "has the trip been cancelled"
  - name: opt out
    description: not going
    examples:
      - "I can't go, is there an essay instead?"
      - "take my name off for the residential"
      - "I'd rather stay behind this time"
      - "how do I opt out"
  - name: insurance cover
    description: protection while away
    examples:
      - "Who pays if I break a leg out there?"
      - "is my phone protected while we're away"
      - "do I need my own policy"
      - "what does the insurance cover"
