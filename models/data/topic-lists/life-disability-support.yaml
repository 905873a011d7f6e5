topics:
  - name: disclose disability
    description: telling the university
    examples:
      - "I have ADHD and haven't told anyone here"
      - "who should know about my hearing loss"
      - "I'd like my condition put on record"
      - "how do I disclose a disability"
  - name: evidence required
    description: what documents to bring
    examples:
      - "Will a letter from my GP do?"
      - "what paperwork do you need to see"
      - "is my school report recent enough"
      - "what evidence is required from me"
  - name: evidence rejected
    description: documents not accepted
    examples:
      - "You said my doctor's letter isn't enough"
      - "why wasn't my old report accepted"
      - "my documents were sent back as insufficient"
      - "my evidence has been rejected"
  - name: view support plan
    description: seeing adjustments
    examples:
      - "What adjustments do I currently have?"
      - "am I down for rest breaks"
      - "show me what was agreed for me"
      - "I'd like to view my support plan"
  - name: amend support plan
    description: changing adjustments
    examples:
      - "My condition has worsened and I need more"
      - "add rest breaks to my adjustments"
      - "take out the bit about presentations"
      - "please amend my support plan"
  - name: plan ignored
    description: staff do not follow it
    examples:
      - "My lecturer still won't send slides early"
      - "nobody in the department follows my adjustments"
      - "I was cold called despite what was agreed"
      - "my plan is being ignored"
  - name: dyslexia screening
    description: being tested
    examples:
      - "I think I might have a reading difficulty"
      - "letters jump about, can I be tested"
      - "how do I find out why spelling is so hard"
      - "do you offer dyslexia screening"
  - name: request note taker
    description: someone to write for you
    examples:
      - "I can't write and listen at once"
      - "could someone take things down for me in lectures"
      - "I need a scribe in seminars"
      - "I'd like to request a note taker"
  - name: interpreter absent
    description: the signer did not come
    examples:
      - "My signer didn't turn up today"
      - "nobody came to do BSL for my lecture"
      - "I sat through class with no signing"
      - "my interpreter was absent again"
  - name: assistive software
    description: helpful programs
    examples:
      - "Can I get a screen reader installed?"
      - "I need a program that types what I say"
      - "is there something to read articles aloud"
      - "what assistive software is available"
  - name: step-free route
    description: avoiding stairs
    examples:
      - "How do I reach the lab without stairs?"
      - "which entrance has a ramp"
      - "I need a level way across the quad"
      - "show me a step-free route"
  - name: lift broken
    description: a lift is out of use
    examples:
      - "The elevator is out of order again"
      - "I'm stranded on the ground floor with my chair"
      - "nothing happens when I press the call button"
      - "the lift in maths is broken"
