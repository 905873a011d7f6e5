topics:
  - name: browse equipment
    description: what can be borrowed
    examples:
      - "Do you have any tripods?"
      - "what cameras can students take out"
      - "list the microphones you lend"
      - "let me browse the equipment"
  - name: reserve equipment
    description: holding something
    examples:
      - "Put a projector aside for Friday"
      - "I need a laptop for tomorrow, hold one"
      - "save me two lights for the weekend"
      - "I'd like to reserve some equipment"
  - name: due date
    description: when to return it
    examples:
      - "When does the camera have to be back?"
      - "how long have I got left with it"
      - "is it tomorrow that I return the recorder"
      - "what is my due date"
  - name: extend due date
    description: keeping it longer
    examples:
      - "Can I hang on to it until Monday?"
      - "our shoot overran and we need more days"
      - "give me another week with the laptop"
      - "please extend my due date"
  - name: extension refused
    description: more time was denied
    examples:
      - "It won't let me keep it longer"
      - "they said no to another week"
      - "why was my renewal turned down"
      - "my extension has been refused"
  - name: late fine
    description: a penalty for delay
    examples:
      - "What do I owe for bringing it back Tuesday?"
      - "is there a penalty per day overdue"
      - "I've been billed for missing the deadline"
      - "how big is the late fine"
  - name: accessory missing
    description: a part is absent
    examples:
      - "There's no charger in the case"
      - "the bag came without a lens cap"
      - "I wasn't given the cable for it"
      - "an accessory is missing from the kit"
  - name: report damage
    description: you broke it
    examples:
      - "I dropped the camera and cracked it"
      - "coffee got spilled on the keyboard"
      - "the tripod leg snapped while I had it"
      - "I need to report some damage"
  - name: return not recorded
    description: still shown as out
    examples:
      - "I brought it back but it's still on my account"
      - "why am I being chased for something I handed in"
      - "the system thinks I've still got it"
      - "my return was not recorded"
  - name: after-hours return
    description: when the desk is shut
    examples:
      - "Can I drop it off at midnight?"
      - "is there a box for when you're closed"
      - "where do I leave it on a Sunday"
      - "do you allow after-hours returns"
  - name: tutor approval
    description: staff sign-off
    examples:
      - "Does my lecturer have to sign for the drone?"
      - "who authorises the expensive cameras"
      - "it asks for a staff signature"
      - "do I need tutor approval"
  - name: take abroad
    description: travelling with it
    examples:
      - "Can I bring the camera to Morocco?"
      - "am I allowed to fly with your laptop"
      - "my fieldwork is overseas, may it come too"
      - "can I take it abroad"
