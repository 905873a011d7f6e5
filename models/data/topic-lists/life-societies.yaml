topics:
  - name: browse societies
    description: what groups exist
    examples:
      - "Is there a group for board games?"
      - "what can I join if I like baking"
      - "show me everything to do with film"
      - "let me browse the societies"
  - name: found society
    description: starting a group
    examples:
      - "I want to set up a knitting circle"
      - "how many signatures to launch a new group"
      - "there's no chess club so I'll make one"
      - "how do I found a society"
  - name: affiliation pending
    description: awaiting recognition
    examples:
      - "Has the union approved our new group yet?"
      - "we sent the constitution weeks ago and heard nothing"
      - "still waiting to be made official"
      - "our affiliation is still pending"
  - name: affiliation refused
    description: recognition denied
    examples:
      - "The union said we're too like an existing group"
      - "our proposal for a new club was thrown out"
      - "why won't they make us official"
      - "can we appeal our refused affiliation"
  - name: membership expired
    description: subs ran out
    examples:
      - "It says my subs ended in July"
      - "I've lapsed from the drama group apparently"
      - "last year's sign up no longer gets me in"
      - "my membership seems to have expired"
  - name: view committee
    description: who runs it
    examples:
      - "Who is president of the debating lot?"
      - "tell me who the treasurer is"
      - "who runs the anime group this year"
      - "show me the current committee"
  - name: update committee
    description: changing officers
    examples:
      - "Replace our secretary with Hana"
      - "we have a new treasurer to put on record"
      - "take me off as president"
      - "I need to update the committee"
  - name: apply for funding
    description: asking for money
    examples:
      - "Can the union pay towards our speakers?"
      - "we need a grant for costumes"
      - "how do we bid for more money"
      - "I'd like to apply for funding"
  - name: risk assessment
    description: safety paperwork
    examples:
      - "What safety form does a hiking trip need?"
      - "do we have to list hazards for a bake sale"
      - "who signs off our dangers and precautions sheet"
      - "where's the risk assessment template"
  - name: freshers stall
    description: a table at the welcome fair
    examples:
      - "We want a table at the welcome fair"
      - "how do we get a pitch to recruit first years"
      - "can our booth have a power socket"
      - "book us a freshers stall"
  - name: email members
    description: writing to everyone
    examples:
      - "Send everyone a note about Thursday's social"
      - "how do I message our whole list"
      - "I need to get a newsletter out"
      - "can I email all our members"
  - name: dissolve society
    description: closing a group
    examples:
      - "Nobody comes so we're shutting down"
      - "how do we wind the group up"
      - "we voted to close for good"
      - "we want to dissolve the society"
