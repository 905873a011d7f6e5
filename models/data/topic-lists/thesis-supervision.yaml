topics:
  - name: narrowing the question
    description: settling the focus
    examples:
      - "My idea is apparently too broad"
      - "I have three directions and can't choose"
      - "is this enough for a master's"
      - "how to turn interest into something researchable"
  - name: finding a supervisor
    description: getting someone to take you on
    examples:
      - "How do I cold email a professor?"
      - "everyone I asked is full"
      - "can someone from another department advise me"
      - "who works on migration here"
  - name: supervisor problems
    description: when it isn't working
    examples:
      - "She hasn't replied in six weeks"
      - "my two advisors contradict each other"
      - "he cancels every meeting"
      - "can I switch without burning bridges"
  - name: literature review
    description: surveying earlier work
    examples:
      - "How many papers are enough?"
      - "mine reads like a list of summaries"
      - "thematic or chronological"
      - "showing the gap"
  - name: ethics approval
    description: permission to study people
    examples:
      - "Do I need IRB for an anonymous survey?"
      - "committee wants changes to my consent form"
      - "can I pilot before clearance"
      - "participants are minors"
  - name: methods chapter
    description: justifying the design
    examples:
      - "Do I need a section on epistemology?"
      - "how to justify going qualitative"
      - "how much detail on procedure"
      - "explain why I chose case study"
  - name: recruiting participants
    description: getting people to take part
    examples:
      - "Only nine responses so far"
      - "interviewees keep dropping out"
      - "can I offer gift cards"
      - "where to advertise my questionnaire"
  - name: writer's block
    description: being stuck
    examples:
      - "I stare at the page all day"
      - "haven't produced a word in a month"
      - "I delete every sentence I type"
      - "no motivation to open the draft"
  - name: formatting rules
    description: layout of the document
    examples:
      - "What margins for binding?"
      - "is there a LaTeX template"
      - "roman numerals on front pages"
      - "double spaced or 1.5"
  - name: more time
    description: moving the deadline
    examples:
      - "I won't finish by September"
      - "can I get another semester"
      - "Fieldwork was delayed. Who approves a later date?"
      - "extension form"
  - name: the viva
    description: oral defence
    examples:
      - "What do examiners usually ask?"
      - "should I prepare slides for the defense"
      - "what if I can't answer on the day"
      - "can family attend"
  - name: corrections
    description: changes after examination
    examples:
      - "Passed with minor revisions, what now?"
      - "must I make every change they listed"
      - "who signs off the amended version"
      - "how to write response to examiners"
