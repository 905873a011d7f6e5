topics:
  - name: PPE
    description: protective clothing
    examples:
      - "Do my glasses count as goggles?"
      - "nitrile or latex with acetone"
      - "can I wear shorts"
      - "forgot my coat"
  - name: spills
    description: cleaning up releases
    examples:
      - "I knocked over a beaker of acid"
      - "where is the absorbent kit"
      - "mercury on the floor"
      - "puddle of unknown liquid on bench"
  - name: waste
    description: disposing of chemicals
    examples:
      - "Can this go down the sink?"
      - "halogenated or non-halogenated carboy"
      - "the disposal jug is full"
      - "what to do with leftover silver nitrate"
  - name: sharps
    description: needles and glass
    examples:
      - "Should I recap a needle?"
      - "where do used scalpel blades go"
      - "cracked pipette, which box"
      - "razor left lying out"
  - name: hoods
    description: fume cupboards
    examples:
      - "How high can the sash be?"
      - "airflow alarm is beeping"
      - "I can smell solvent while working in it"
      - "how far inside to put my flask"
  - name: storage
    description: keeping chemicals
    examples:
      - "Can nitric acid sit beside ethanol?"
      - "is a normal fridge ok for ether"
      - "which cabinet for oxidisers"
      - "shelving alphabetically is fine?"
  - name: SDS
    description: hazard information
    examples:
      - "What does the exclamation pictogram mean?"
      - "where to look up toxicity of a reagent"
      - "H314 code"
      - "numbers on the coloured diamond"
  - name: fire
    description: flames and evacuation
    examples:
      - "Which extinguisher for sodium?"
      - "where do we assemble if the alarm goes"
      - "what if a sleeve catches light"
      - "PASS stands for"
  - name: first aid
    description: treating exposure
    examples:
      - "How long do I use the eyewash?"
      - "burned my finger on hotplate"
      - "partner feels faint"
      - "it splashed on my skin"
  - name: cylinders
    description: compressed gas
    examples:
      - "Does the tank need to be chained?"
      - "regulator is hissing"
      - "moving nitrogen bottle to another room"
      - "cap on or off in transport"
  - name: biosafety
    description: living material
    examples:
      - "BSL-1 vs BSL-2"
      - "how long to autoclave plates"
      - "bleach strength for cultures"
      - "is this E. coli strain harmful"
  - name: lone working
    description: being in by yourself
    examples:
      - "Can I come in on Sunday with nobody there?"
      - "do I need a buddy after 6"
      - "staying late to finish a column"
      - "out of hours sign-in"
  - name: induction
    description: required training
    examples:
      - "I failed the entry quiz"
      - "does last year's certificate still count"
      - "which modules before I can start"
      - "missed the orientation walkthrough"
