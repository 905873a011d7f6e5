topics:
  - name: book visit
    description: signing up
    examples:
      - "I'd like to come and look round in June"
      - "put me and my dad down for Saturday"
      - "reserve a place for my daughter"
      - "how do I book a visit"
  - name: change visit date
    description: coming another day
    examples:
      - "Can we come in October instead?"
      - "that Saturday no longer suits us"
      - "move us to the later one"
      - "I need to change my visit date"
  - name: confirmation missing
    description: no email came
    examples:
      - "I signed up but got no email"
      - "our tickets never reached my inbox"
      - "nothing came after I sent the form"
      - "my confirmation seems to be missing"
  - name: campus tour
    description: a guided walk
    examples:
      - "Will someone show us round the grounds?"
      - "where does the guided walk start"
      - "how long is the student led wander"
      - "when is the next campus tour"
  - name: subject talks
    description: course presentations
    examples:
      - "When is the psychology presentation?"
      - "can I hear from the law lecturers"
      - "is there a session about the nursing degree"
      - "list the subject talks please"
  - name: talk full
    description: no seats left
    examples:
      - "The medicine session has no seats left"
      - "we were turned away from the packed lecture"
      - "it says sold out for engineering"
      - "the talk I wanted is full"
  - name: view bedrooms
    description: seeing halls
    examples:
      - "Can we look inside the halls?"
      - "is there a show flat open"
      - "I want to see where I'd sleep"
      - "are we able to view the bedrooms"
  - name: visitor parking
    description: where to leave a car
    examples:
      - "Where do we leave the car?"
      - "is there a space for a minibus"
      - "should we use the overflow field"
      - "is visitor parking free that day"
  - name: travel bursary
    description: help with fares
    examples:
      - "Can you help with my train fare?"
      - "we can't afford the journey down"
      - "do you repay coach tickets for low income families"
      - "how do I get the travel bursary"
  - name: virtual visit
    description: attending online
    examples:
      - "I'm overseas, can I look round online?"
      - "is there a video version of the day"
      - "can I join from home"
      - "do you offer a virtual visit"
  - name: meet students
    description: talking to those enrolled
    examples:
      - "Can I chat with someone doing the course?"
      - "I'd like to hear what it's really like from an undergraduate"
      - "will any second years be around to ask"
      - "where can we meet students"
  - name: prospectus
    description: the course brochure
    examples:
      - "Could you post me the brochure?"
      - "I'd like the printed guide to all degrees"
      - "where do I download the course booklet"
      - "send me next year's prospectus"
