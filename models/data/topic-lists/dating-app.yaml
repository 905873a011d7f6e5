topics:
  - name: No matches
    description: nobody responds
    examples:
      - "A month of swiping and nothing"
      - "is anyone even seeing me"
      - "Why do I get no matches?"
      - "not a single like since i joined"
  - name: Match disappeared
    description: a chat is gone
    examples:
      - "We were talking and now she's gone"
      - "our conversation vanished"
      - "Where did my match go?"
      - "He was top of my inbox. Now no trace."
  - name: Unmatch
    description: ending a connection
    examples:
      - "I don't want to talk to him any more"
      - "take her off my list"
      - "How do I unmatch?"
      - "No spark. Remove this chat."
  - name: Undo a swipe
    description: reversing a choice
    examples:
      - "I went left by accident"
      - "bring the last person back"
      - "Can I undo that swipe?"
      - "thumb slipped and i liked my boss"
  - name: Daily like limit
    description: how many per day
    examples:
      - "It says come back in 12 hours"
      - "how many right swipes do i get"
      - "What's the limit on likes?"
      - "ran out after twenty profiles"
  - name: Selfie check pending
    description: the badge is waiting
    examples:
      - "Did the pose yesterday, still no tick"
      - "how much longer for my blue badge"
      - "My selfie check is in review"
      - "sent the video and heard nothing"
  - name: Selfie check failed
    description: the badge was refused
    examples:
      - "It says I don't look like my pictures"
      - "rejected my pose three times"
      - "Why did the selfie check fail?"
      - "Shaved my beard. Now it won't believe it's me."
  - name: Why a selfie check
    description: the reason for the badge
    examples:
      - "Why do you want a scan of my face?"
      - "whats the blue tick for"
      - "Why is a selfie required?"
      - "I've uploaded six pictures. How come you need a live one?"
  - name: Report fake profile
    description: a scammer
    examples:
      - "He's asking me to send crypto"
      - "those are a celebrity's pictures"
      - "This profile is fake"
      - "someone is pretending to be me"
  - name: Banned
    description: thrown off
    examples:
      - "I've been kicked off and did nothing"
      - "says i broke the guidelines and can't log in"
      - "Why am I banned?"
      - "let me back on please"
  - name: Hide profile
    description: going invisible
    examples:
      - "I don't want colleagues to see me"
      - "take me out of the deck for a while"
      - "Hide my profile"
      - "need a break without deleting"
  - name: Search distance
    description: how far away
    examples:
      - "Everyone is 200 miles off"
      - "only show people in my city"
      - "Change the distance"
      - "widen my radius"
  - name: Met someone
    description: happy news
    examples:
      - "We're engaged!"
      - "found my person on here, cheers"
      - "Just wanted to say I met someone"
      - "Two years together today. It all began with you."
