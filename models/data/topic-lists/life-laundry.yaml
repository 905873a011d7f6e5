topics:
  - name: machine availability
    description: what is free
    examples:
      - "Are any washers free right now?"
      - "is every dryer taken in block C"
      - "will I have to wait if I come down"
      - "check machine availability for me"
  - name: reserve machine
    description: holding a washer
    examples:
      - "Hold a washer for me at seven"
      - "save me a dryer after dinner"
      - "I want a slot on Sunday morning"
      - "can I reserve a machine"
  - name: time remaining
    description: how long is left
    examples:
      - "When will my load be done?"
      - "how many minutes left on number four"
      - "has my cycle nearly finished"
      - "show the time remaining on my wash"
  - name: door stuck
    description: cannot open it
    examples:
      - "It finished but won't open"
      - "my clothes are trapped inside number two"
      - "the handle won't release at all"
      - "the washer door is stuck"
  - name: clothes still damp
    description: poor drying
    examples:
      - "An hour of tumbling and my jeans are wet"
      - "the dryer only blows cold air"
      - "my towels came out soggy"
      - "my clothes are still damp"
  - name: clothes missing
    description: items have gone
    examples:
      - "Someone has taken my load"
      - "I came back to an empty drum"
      - "half my shirts have vanished"
      - "some of my clothes are missing"
  - name: clothes damaged
    description: items were ruined
    examples:
      - "My jumper came out ripped"
      - "there are scorch marks on my shirt"
      - "the drum left rust stains on everything"
      - "your machine damaged my clothes"
  - name: wash prices
    description: what it costs
    examples:
      - "How much is one load?"
      - "is the quick cycle any cheaper"
      - "what do the dryers cost to run"
      - "list the wash prices please"
  - name: choose programme
    description: which setting to use
    examples:
      - "What temperature is right for wool?"
      - "which setting should bedding go on"
      - "is delicate the one for sports gear"
      - "help me choose a programme"
  - name: detergent
    description: soap and dosing
    examples:
      - "Do I bring my own powder?"
      - "where does the pod go"
      - "is soap added automatically here"
      - "can I buy detergent downstairs"
  - name: abandoned load
    description: someone left their things
    examples:
      - "Someone's stuff has sat in there for hours"
      - "may I take another person's washing out"
      - "nobody has come back for these sheets"
      - "there's an abandoned load in number six"
  - name: ironing board
    description: pressing clothes
    examples:
      - "Where can I press a shirt?"
      - "I need the creases out before an interview"
      - "is there a steamer I could use"
      - "do we have an ironing board"
