topics:
  - name: book proctored slot
    description: choosing a time
    examples:
      - "How do I pick a time for my supervised final?"
      - "I need to book a slot for Friday"
      - "Are there any weekend appointments with an invigilator?"
      - "Where's the calendar for reserving my sitting?"
  - name: reschedule session
    description: moving a booking
    examples:
      - "Can I move Tuesday's sitting to Thursday?"
      - "I need to reschedule because of work"
      - "I picked 3am by mistake instead of 3pm"
      - "Something came up, is a later day possible?"
  - name: proctor did not join
    description: nobody came
    examples:
      - "I sat in the waiting room for an hour"
      - "My start time passed and nobody appeared"
      - "The proctor never showed up this morning"
      - "It just says someone will be with you shortly"
  - name: webcam not detected
    description: no video
    examples:
      - "The preview is just a black square"
      - "It says no camera found but Zoom works fine"
      - "The system check can't see my webcam"
      - "My video never turns on during setup"
  - name: room scan rejected
    description: the workspace was refused
    examples:
      - "They said my desk wasn't clear enough"
      - "Why did my room scan fail?"
      - "I panned round three times and it wasn't accepted"
      - "I was told my kitchen is unsuitable because of the mirror"
  - name: why recording is needed
    description: the reason for monitoring
    examples:
      - "What's the justification for filming me at home?"
      - "Why do you have to record my screen?"
      - "It's open book, so what's the point of watching?"
      - "I don't understand why anyone must listen to my microphone"
  - name: flagged for suspicious behaviour
    description: an incident report
    examples:
      - "I looked away to think and now I'm accused of cheating"
      - "Why was my attempt flagged for review?"
      - "My child walked in and an incident was logged"
      - "The report says there was a second voice"
  - name: disconnected during exam
    description: a dropped connection
    examples:
      - "My wifi died at question twelve"
      - "I got disconnected halfway and couldn't rejoin"
      - "Power cut with twenty minutes left. Are my answers saved?"
      - "It kicked me out in the middle of the essay"
  - name: permitted items
    description: what may be on the desk
    examples:
      - "Can I have a calculator and scrap paper?"
      - "Which items are allowed on my desk?"
      - "Is a glass of water okay to keep nearby?"
      - "May I wear earplugs while I work?"
  - name: toilet breaks
    description: leaving the seat
    examples:
      - "Can I go to the bathroom partway through?"
      - "Does the timer stop for a break?"
      - "It's four hours long. May I step out?"
      - "What if I need the loo in the middle?"
  - name: no show fee
    description: the cost of missing a slot
    examples:
      - "I overslept and you've billed me 25"
      - "What does it cost if I miss my appointment?"
      - "Please waive the fee, I was ill that day"
      - "Why am I paying for a sitting I didn't attend?"
  - name: uninstall lockdown browser
    description: removing the software
    examples:
      - "Finals are over, how do I get this off my laptop?"
      - "Where is the uninstaller on a Mac?"
      - "Your program still runs at startup and I want it gone"
      - "How can I remove the monitoring extension completely?"
