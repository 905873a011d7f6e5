topics:
  - name: first badge
    description: getting one at the start
    examples:
      - "I'm new, where do I get my student ID?"
      - "when are freshers given their passes"
      - "I've just enrolled and need identification"
      - "how do I get my first badge"
  - name: badge lost
    description: it is gone
    examples:
      - "I can't find my student ID anywhere"
      - "my lanyard fell off on the bus"
      - "I've mislaid my campus pass"
      - "I lost my badge last night"
  - name: badge damaged
    description: it is broken
    examples:
      - "My ID snapped in half"
      - "it went through the wash and peeled"
      - "the plastic is cracked across the chip"
      - "my badge is badly damaged"
  - name: badge expired
    description: it is out of date
    examples:
      - "The date on my ID has passed"
      - "I'm repeating a year and my pass ended in June"
      - "security said mine is no longer current"
      - "my badge expired last week"
  - name: replacement pending
    description: waiting for a new one
    examples:
      - "Is my new ID printed yet?"
      - "I ordered another a week ago and am still waiting"
      - "how much longer for the reissue"
      - "my replacement is still pending"
  - name: change photo
    description: using a new picture
    examples:
      - "I look nothing like that picture now"
      - "can I upload a better portrait"
      - "swap the image for a recent one"
      - "I want to change my photo"
  - name: photo rejected
    description: a picture was not accepted
    examples:
      - "It says my selfie doesn't meet the rules"
      - "why wasn't my picture accepted"
      - "my upload was bounced for a dark background"
      - "my photo got rejected twice"
  - name: view door access
    description: where you may go
    examples:
      - "Which buildings can I get into?"
      - "does my ID open the music block"
      - "am I cleared for the labs at weekends"
      - "show me my door access"
  - name: request door access
    description: adding a place
    examples:
      - "Add the postgraduate lounge to my ID"
      - "I need to be let into the workshop at night"
      - "please enable the fourth floor for me"
      - "I'd like to request door access"
  - name: preferred name
    description: the name shown
    examples:
      - "Can it say Alex rather than Alexandra?"
      - "I go by my middle one, print that"
      - "put what I'm actually called on it"
      - "I want my preferred name shown"
  - name: digital badge
    description: on your phone
    examples:
      - "Can I tap in with my phone?"
      - "is there an app version of my ID"
      - "I'd rather not carry the plastic"
      - "how do I set up the digital badge"
  - name: day pass
    description: temporary entry
    examples:
      - "I left my ID at home, can I still get in?"
      - "I need something temporary until this evening"
      - "can reception give me a paper one for now"
      - "please issue me a day pass"
