topics:
  - name: assistant abilities
    description: what it can do
    examples:
      - "What sort of things can you help with?"
      - "are you any good with timetables"
      - "give me a tour of your features"
      - "list your abilities for me"
  - name: reach human
    description: talking to staff
    examples:
      - "Put me through to a real person"
      - "I'd rather speak with someone at the desk"
      - "get me a member of staff now"
      - "how do I reach a human"
  - name: answer source
    description: where a claim came from
    examples:
      - "Where did you get that from?"
      - "which page of the handbook says so"
      - "show me a link that backs this up"
      - "what's the source for that answer"
  - name: wrong answer
    description: the reply was false
    examples:
      - "That's not true, the office closes at four"
      - "you gave me the incorrect room"
      - "what you told me is out of date"
      - "your last answer was wrong"
  - name: simpler explanation
    description: putting it more plainly
    examples:
      - "I didn't follow any of that"
      - "put it in plain words please"
      - "try again without all the jargon"
      - "can I have a simpler explanation"
  - name: shorter replies
    description: asking for brevity
    examples:
      - "Stop writing me whole essays"
      - "keep it to two lines from now on"
      - "you go on far too much"
      - "I'd prefer much shorter replies"
  - name: view chat history
    description: seeing past talks
    examples:
      - "What did I ask you last Tuesday?"
      - "pull up our earlier conversation"
      - "I want to reread what you said about fees"
      - "show me my chat history"
  - name: erase chat history
    description: removing past talks
    examples:
      - "Wipe everything I've said to you"
      - "get rid of yesterday's conversation"
      - "remove all our old messages permanently"
      - "please erase my chat history"
  - name: chat history missing
    description: past talks vanished
    examples:
      - "Our conversation from yesterday has disappeared"
      - "the sidebar is empty and I deleted nothing"
      - "where did all my old threads go"
      - "my chat history is missing"
  - name: chat privacy
    description: who reads messages
    examples:
      - "Can my tutor read what I type here?"
      - "is this just between us"
      - "does the university see these messages"
      - "how private is this chat"
  - name: reply stuck
    description: no response appears
    examples:
      - "You've been typing for five minutes"
      - "the three dots just keep bouncing"
      - "it froze halfway through a sentence"
      - "your reply seems to be stuck"
  - name: session expired
    description: timed out
    examples:
      - "It logged me out while I made tea"
      - "I got a timed out message mid conversation"
      - "why must I sign in again after ten minutes"
      - "it says my session has expired"
