topics:
  - name: collect first id
    description: picking it up
    examples:
      - "I'm new, where do I pick up my pass?"
      - "When can I collect my ID?"
      - "Do freshers get theirs at the main desk?"
      - "Can a friend fetch mine during welcome week?"
  - name: id not arrived by post
    description: a mailed pass is overdue
    examples:
      - "I'm a distance learner and mine never came"
      - "My ID was posted a month ago"
      - "You said ten days and the letterbox is still empty"
      - "Term has begun and no envelope from you yet"
  - name: photo rejected
    description: the picture was refused
    examples:
      - "You said my picture has the wrong background"
      - "Why was my photo rejected again?"
      - "Third headshot turned down and I don't know why"
      - "The email says my face is too small in the frame"
  - name: photo awaiting approval
    description: the picture is under review
    examples:
      - "Uploaded my headshot last week and it's still being checked"
      - "Has my photo been approved yet?"
      - "The picture status just says submitted"
      - "Nobody seems to have looked at my portrait"
  - name: report lost id
    description: a mislaid pass
    examples:
      - "I left my pass on the bus"
      - "How do I report my ID lost?"
      - "My wallet's gone, please block my campus badge"
      - "I've searched everywhere and can't find my lanyard"
  - name: reactivate found id
    description: a blocked pass turned up
    examples:
      - "It was in my coat all along, can you unblock it?"
      - "I found my ID, please reactivate it"
      - "Reported it gone yesterday and someone just handed it in"
      - "Can the old one be switched on again?"
  - name: replacement fee
    description: the cost of another
    examples:
      - "How much will a new one set me back?"
      - "Is the fee waived if it was stolen?"
      - "Fifteen pounds for a bit of plastic seems steep"
      - "Do I pay if it simply wore out?"
  - name: door access denied
    description: the pass does not open a door
    examples:
      - "The lab reader flashes red for me"
      - "Why am I denied access to my building?"
      - "The turnstile lets everyone else through"
      - "I can get in the library but not the studio"
  - name: out of hours access
    description: nights and weekends
    examples:
      - "Can I get into the workshop on Sundays?"
      - "How do I apply for out of hours access?"
      - "My experiment needs checking at midnight"
      - "I'd like to use the building after it closes"
  - name: update printed name
    description: changing the name shown
    examples:
      - "I got married and my pass is outdated"
      - "Can my preferred name be printed instead?"
      - "I've transitioned and want it to show what I'm called"
      - "It says Katherine but I only use Kit"
  - name: extend expiry date
    description: study runs longer
    examples:
      - "My pass ends in June but I'm here until December"
      - "Can you extend the expiry on mine?"
      - "I'm repeating a year and it's about to run out"
      - "Got a thesis extension, so it needs to last longer"
  - name: digital id on phone
    description: a mobile pass
    examples:
      - "Can I put it in my mobile wallet?"
      - "Is there a digital ID I can use?"
      - "I'd rather tap my watch than carry plastic"
      - "Does the app work in place of the physical one?"
