topics:
  - name: bin collection day
    description: when rubbish is collected
    examples:
      - "Which morning do the bins go out?"
      - "when's the next recycling pickup"
      - "is it garden waste this week"
      - "what day does the lorry come"
  - name: missed bin collection
    description: rubbish was not collected
    examples:
      - "They skipped our street"
      - "my bin's still full at the kerb"
      - "nobody emptied it on Tuesday"
      - "the lorry drove straight past"
  - name: replacement bin
    description: getting a new bin
    examples:
      - "Mine's been nicked, I need another"
      - "the lid has broken off, can I have a new one"
      - "order me a second recycling box"
      - "how do I get a bigger one"
  - name: what can be recycled
    description: sorting waste
    examples:
      - "Do yoghurt pots go in the blue one?"
      - "can I put in pizza boxes"
      - "where does foil go"
      - "is polystyrene accepted"
  - name: potholes
    description: damaged roads
    examples:
      - "Huge crater outside the school"
      - "the tarmac on Mill Lane is breaking up"
      - "I nearly came off my bike in a hole"
      - "road surface needs repair"
  - name: street light out
    description: broken lamps
    examples:
      - "It's pitch dark on our corner"
      - "the lamp by number 8 is flickering"
      - "bulb's gone on the post outside"
      - "no lighting along the footpath"
  - name: noise complaint
    description: loud neighbours
    examples:
      - "Next door plays drums until 3am"
      - "their dog barks all day"
      - "builders start at five in the morning"
      - "I can't sleep for the parties"
  - name: apply for permit
    description: getting a parking permit
    examples:
      - "How do I get a resident's pass?"
      - "I need a badge to park on my street"
      - "sign me up for a visitor voucher"
      - "want to request one for my van"
  - name: permit expiring
    description: a permit runs out soon
    examples:
      - "My pass runs out next month"
      - "it's only valid until Friday, what do I do"
      - "will you send a new one before this ends"
      - "the date on mine is nearly up"
  - name: permit refused
    description: an application was turned down
    examples:
      - "Why did you say no to my application?"
      - "I was rejected and don't know the reason"
      - "my request got denied"
      - "you turned me down though I live here"
  - name: planning permission
    description: approval for building
    examples:
      - "Do I need approval for a loft conversion?"
      - "can I put up a two metre fence"
      - "rules on building a shed"
      - "am I allowed to add an extension"
  - name: register to vote
    description: the electoral roll
    examples:
      - "How do I get on the roll?"
      - "am I eligible for the May election"
      - "I want a postal ballot"
      - "add me as an elector"
  - name: school admissions
    description: school places
    examples:
      - "How do I get my daughter into reception?"
      - "which catchment are we in"
      - "when do secondary applications close"
      - "we didn't get our first choice"
  - name: proof of address
    description: documents that are accepted
    examples:
      - "Will a phone bill do to show where I live?"
      - "what papers do you need from me"
      - "is a tenancy agreement enough evidence"
      - "which documents count"
