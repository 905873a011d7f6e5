topics:
  - name: request escort
    description: someone to walk with
    examples:
      - "Can someone walk me back to halls?"
      - "I don't want to cross the park alone"
      - "send a guard to go with me to my car"
      - "I'd like to request an escort"
  - name: escort delayed
    description: the walker is late
    examples:
      - "The guard was due twenty minutes ago"
      - "I'm still waiting outside for my walk home"
      - "nobody has come to meet me yet"
      - "is my escort delayed tonight"
  - name: broken lighting
    description: dark places
    examples:
      - "The path by the lake is pitch black"
      - "three lamps are out behind the gym"
      - "the car park bulb keeps flickering"
      - "the lighting is broken on the steps"
  - name: suspicious person
    description: someone acting oddly
    examples:
      - "A man is trying all the door handles"
      - "someone keeps peering into parked cars"
      - "a stranger followed me through the gate"
      - "there's a suspicious person by the racks"
  - name: report theft
    description: something was taken
    examples:
      - "My laptop was snatched from my desk"
      - "someone broke into my locker"
      - "a thief took my bag in the cafe"
      - "I need to report a theft"
  - name: cctv request
    description: seeing footage
    examples:
      - "Did the cameras catch what happened?"
      - "can I see Tuesday's footage of the entrance"
      - "please save the video from the bike shed"
      - "how do I make a CCTV request"
  - name: view emergency contact
    description: who is on file
    examples:
      - "Who would you ring if I got hurt?"
      - "which next of kin do you have for me"
      - "is it my mum's number on file"
      - "show me my emergency contact"
  - name: update emergency contact
    description: changing who is on file
    examples:
      - "Make my sister my next of kin"
      - "my dad has a new number, put that down"
      - "ring my partner instead if anything happens"
      - "I need to update my emergency contact"
  - name: fire drill
    description: practice evacuations
    examples:
      - "Is this morning's alarm just a test?"
      - "when is the next practice evacuation"
      - "do I have to go outside for the rehearsal"
      - "is there a fire drill today"
  - name: assembly point
    description: where to gather
    examples:
      - "Where do we gather after evacuating?"
      - "which lawn do we stand on when the bell goes"
      - "where is the roll call taken"
      - "what's the assembly point for chemistry"
  - name: alerts not received
    description: warnings do not come
    examples:
      - "Everyone got the warning text except me"
      - "I heard nothing about the gas leak"
      - "my phone stays silent during campus warnings"
      - "I have not received any alerts"
  - name: personal alarm
    description: a device to carry
    examples:
      - "Do you give out those screeching keyrings?"
      - "I'd like a panic button to carry"
      - "where can I get a pocket siren"
      - "are personal alarms free for students"
