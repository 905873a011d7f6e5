topics:
  - name: apply for plot
    description: getting a bed
    examples:
      - "I'd like somewhere to grow vegetables"
      - "can students have a raised bed"
      - "put me down for a patch"
      - "how do I apply for a plot"
  - name: waiting list
    description: position in the queue
    examples:
      - "How many are ahead of me for a bed?"
      - "am I close to getting a patch"
      - "I applied last spring, any movement"
      - "where am I on the waiting list"
  - name: swap plot
    description: moving to another bed
    examples:
      - "Mine is too shady, can I have another?"
      - "I'd like a bed nearer the tap"
      - "could Ben and I trade patches"
      - "I want to swap my plot"
  - name: give up plot
    description: handing it back
    examples:
      - "I'm leaving so someone else can have my bed"
      - "I no longer want the patch"
      - "take it back, I haven't the time"
      - "I need to give up my plot"
  - name: tenancy expired
    description: the agreement ran out
    examples:
      - "My year on the bed ended without me noticing"
      - "I got a note saying my agreement lapsed"
      - "I forgot to renew and it ran out"
      - "my tenancy expired in March"
  - name: shed code
    description: opening the shed
    examples:
      - "What's the combination for the padlock?"
      - "I need the number to get at the spades"
      - "which digits open the tool store"
      - "remind me of the shed code"
  - name: holiday watering
    description: cover while away
    examples:
      - "Who can look after my tomatoes in August?"
      - "I'm away a fortnight and they'll dry out"
      - "could someone hose my beans while I'm gone"
      - "is there a holiday watering rota"
  - name: compost rules
    description: what goes on the heap
    examples:
      - "Can eggshells go on the heap?"
      - "which bay takes the weeds"
      - "are cooked leftovers allowed in the bins"
      - "what are the compost rules"
  - name: pest problem
    description: things eating crops
    examples:
      - "Slugs have eaten all my lettuces"
      - "there are rats near the beds"
      - "pigeons keep stripping the kale"
      - "we have a pest problem"
  - name: produce missing
    description: crops were taken
    examples:
      - "Someone has picked all my strawberries"
      - "my pumpkin vanished over the weekend"
      - "who dug up my potatoes"
      - "some of my produce is missing"
  - name: free seeds
    description: things to sow
    examples:
      - "Has anyone got spare seedlings?"
      - "do you hand out packets to sow"
      - "where's the box of leftover bean packets"
      - "are there any free seeds"
  - name: work party
    description: shared work days
    examples:
      - "When are we all clearing the paths?"
      - "is there a group digging day soon"
      - "must I attend the communal tidy up"
      - "what date is the next work party"
