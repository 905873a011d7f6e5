topics:
  - name: agree
    description: saying that something is right
    examples:
      - "Exactly, that's how I see it too"
      - "yep, spot on"
      - "yes, you have it right"
      - "absolutely, same here"
  - name: disagree
    description: saying that something is wrong
    examples:
      - "I don't think that's true"
      - "nope, not at all"
      - "no, you have got that wrong"
      - "sorry but you're mistaken"
  - name: unsure
    description: not knowing
    examples:
      - "Could be either, hard to say"
      - "honestly I could not tell you"
      - "possibly, can't decide"
      - "not certain about that"
  - name: apology
    description: saying sorry
    examples:
      - "My mistake, I shouldn't have said that"
      - "sorry for the mix-up"
      - "forgive the late reply"
      - "oops, my bad"
  - name: congratulations
    description: praise for success
    examples:
      - "Well done on passing!"
      - "you earned it"
      - "bravo, great result"
      - "so proud of you all"
  - name: encouragement
    description: cheering someone on
    examples:
      - "Hang in there, it gets easier"
      - "you can do this"
      - "don't give up now"
      - "keep going, nearly there"
  - name: problem solved
    description: it works now
    examples:
      - "Never mind, I figured it out"
      - "fixed it by restarting"
      - "all good now"
      - "update: it's working again"
  - name: same problem
    description: having it too
    examples:
      - "Me too"
      - "happening here as well"
      - "+1, identical error"
      - "I'm seeing that also"
  - name: ask for example
    description: wanting an illustration
    examples:
      - "Could you show a worked case?"
      - "what would that look like in practice"
      - "give me an instance"
      - "can you illustrate with numbers"
  - name: ask to simplify
    description: wanting a plainer explanation
    examples:
      - "Explain it like I'm five"
      - "that went over my head, in plain words please"
      - "can you put it more simply"
      - "less jargon please"
  - name: talk to staff
    description: wanting a person in charge
    examples:
      - "Can an instructor weigh in?"
      - "I need an official answer"
      - "is anybody from the team reading this"
      - "get me a real tutor"
  - name: frustration
    description: venting
    examples:
      - "This is driving me up the wall"
      - "ugh, I've had it"
      - "so fed up with this"
      - "what a waste of my evening"
  - name: off topic
    description: chat about other things
    examples:
      - "Anyone watch the match last night?"
      - "here's a picture of my cat"
      - "lovely sunshine here today"
      - "what's everyone doing at the weekend"
