topics:
  - name: no connection
    description: the internet is down
    examples:
      - "Nothing loads on any device"
      - "the router light is red and we're offline"
      - "been cut off since last night"
      - "I can't get online at all"
  - name: slow speed
    description: the internet is slow
    examples:
      - "Pages take forever"
      - "I'm getting 3 meg and paying for 100"
      - "downloads crawl in the evening"
      - "everything is so laggy"
  - name: connection drops
    description: it keeps cutting out
    examples:
      - "It goes off for a minute every hour"
      - "my calls keep getting disconnected"
      - "on, off, on, off all day"
      - "why does it cut out when it rains"
  - name: wifi range
    description: weak signal in some rooms
    examples:
      - "No bars in the back bedroom"
      - "how do I get coverage in the garden"
      - "signal dies upstairs"
      - "would a booster help in the attic"
  - name: find wifi password
    description: where the key is
    examples:
      - "Where's the network key written?"
      - "what do I type to join"
      - "I can't remember the wireless code"
      - "guests want to connect, what's the passphrase"
  - name: change wifi password
    description: setting a new key
    examples:
      - "I want a new wireless key"
      - "how do I set a different passphrase"
      - "the neighbour knows my code and I need to alter it"
      - "update the network's secret"
  - name: set up router
    description: installing the equipment
    examples:
      - "Which cable goes where?"
      - "just unboxed the hub, what now"
      - "how do I get the new box going"
      - "walk me through plugging it in"
  - name: return router
    description: sending equipment back
    examples:
      - "Where do I send the old hub?"
      - "do you want your box back"
      - "I need a bag to post the equipment"
      - "what do I do with the kit now I've left"
  - name: upgrade plan
    description: moving to a better package
    examples:
      - "I'd like something faster"
      - "can I move up to fibre"
      - "switch me to the gigabit package"
      - "I want more than my current deal"
  - name: downgrade plan
    description: moving to a cheaper package
    examples:
      - "I don't need this much, anything cheaper?"
      - "drop me to the basic tier"
      - "remove the TV part to save money"
      - "move me to a smaller package"
  - name: contract end date
    description: when the contract finishes
    examples:
      - "When am I free to leave?"
      - "how many months are left on my deal"
      - "what day does my term run out"
      - "am I still tied in"
  - name: engineer visit
    description: booking a technician
    examples:
      - "Can you send someone round?"
      - "I need a technician to look at the socket"
      - "book a repair appointment"
      - "get somebody out here on Monday"
  - name: engineer did not come
    description: a missed appointment
    examples:
      - "I took the day off and nobody showed"
      - "the technician was due at nine, it's now three"
      - "stood up again by your installer"
      - "no one arrived for my slot"
  - name: data used
    description: how much data has gone
    examples:
      - "How many gigs have I got through?"
      - "what's my consumption this month"
      - "how much did we stream last week"
      - "tell me what I've burned so far"
  - name: data remaining
    description: how much data is left
    examples:
      - "How many gigs do I have left?"
      - "am I close to running out"
      - "what's still available of my allowance"
      - "is there enough left for a film"
