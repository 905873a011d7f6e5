topics:
  - name: register clicker
    description: linking a device
    examples:
      - "How do I link this remote to my name?"
      - "Where do I register my clicker?"
      - "There's a serial on the back, where does it go?"
      - "Just bought one and need it tied to my class"
  - name: unable to join session
    description: entry fails
    examples:
      - "The code on the slide says not found"
      - "I can't join today's session at all"
      - "The app claims class hasn't started but it has"
      - "Everyone's voting and I'm stuck on the entry screen"
  - name: answer not registered
    description: a vote was lost
    examples:
      - "I pressed B and it says no response"
      - "Why wasn't my answer registered today?"
      - "My vote spun until the timer ended"
      - "I tapped in time on every question. Two show blank."
  - name: change my answer
    description: voting again
    examples:
      - "I hit A but meant C"
      - "Can I change my answer before it closes?"
      - "Does the first press count or the last?"
      - "Is there a way to undo a vote?"
  - name: marked absent wrongly
    description: attendance is incorrect
    examples:
      - "I was in the front row and it says I missed class"
      - "Why am I marked absent on Tuesday?"
      - "My attendance shows zero for a lecture I sat through"
      - "I was there and my neighbour can vouch for it"
  - name: location check fails
    description: position is misread
    examples:
      - "It thinks I'm a mile from the lecture hall"
      - "The location check keeps failing for me"
      - "I'm in the room and it says out of range"
      - "GPS doesn't work in the basement theatre"
  - name: why location is needed
    description: the reason for tracking
    examples:
      - "What does a quiz app want my GPS for?"
      - "Why do you need my location?"
      - "I don't see the reason for tracking where I am"
      - "What's the purpose of the position permission?"
  - name: points not in gradebook
    description: scores do not carry over
    examples:
      - "The app shows 40 but the course site shows nothing"
      - "When do points reach the gradebook?"
      - "My participation score hasn't synced in weeks"
      - "Polling marks are missing from my course total"
  - name: replace battery
    description: a flat remote
    examples:
      - "The light blinks red and then it switches off"
      - "How do I replace the battery?"
      - "Does the remote take AA or AAA?"
      - "My handset went flat in the middle of class"
  - name: use phone instead
    description: app or remote
    examples:
      - "Do I have to buy the remote if I've got the app?"
      - "Can I use my phone instead?"
      - "I'd rather vote from my tablet"
      - "Is a laptop okay in place of the handset?"
  - name: app subscription cost
    description: what it costs
    examples:
      - "How much is it for one semester?"
      - "What does the subscription cost students?"
      - "Do I pay separately for each class?"
      - "It wants sixteen dollars now the trial's over"
  - name: review past questions
    description: looking back
    examples:
      - "Can I see last week's polls for revision?"
      - "Where do I review past questions?"
      - "I'd like to study the ones I got wrong"
      - "Are the old slides and solutions kept anywhere?"
