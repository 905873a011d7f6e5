topics:
  - name: how to order kit
    description: placing an order
    examples:
      - "Where do I get the box for the home experiments?"
      - "How do I order the electronics kit?"
      - "The syllabus says we need equipment by week three"
      - "Is there a link for buying the practical supplies?"
  - name: kit not dispatched
    description: still at the warehouse
    examples:
      - "It has said preparing for twelve days"
      - "Why hasn't my kit been shipped?"
      - "No tracking number yet and I paid ages ago"
      - "Has my box even left the warehouse?"
  - name: kit held at customs
    description: stopped at a border
    examples:
      - "Border officials want a list of the chemicals"
      - "My kit is stuck in customs"
      - "The courier says import clearance is pending"
      - "They won't release it into Brazil without paperwork"
  - name: marked delivered but missing
    description: tracking disagrees
    examples:
      - "The courier says it's on my porch. It isn't."
      - "Shows delivered but I have no box"
      - "Someone I don't know signed for it"
      - "The drop off photo isn't my front door"
  - name: part missing from kit
    description: incomplete contents
    examples:
      - "The list says three beakers and I have two"
      - "A part is missing from my box"
      - "There's no breadboard anywhere in the package"
      - "I unpacked everything and can't find the pipettes"
  - name: part broken on arrival
    description: damage in transit
    examples:
      - "The thermometer was in pieces when I opened it"
      - "One part arrived broken in the post"
      - "A bottle leaked over everything on the way"
      - "The multimeter screen was cracked out of the box"
  - name: buy replacement parts
    description: getting spares
    examples:
      - "I fried my board, can I get another?"
      - "Do you sell replacement sensors separately?"
      - "Spilled all my indicator and need more"
      - "I dropped the flask. How much is a new one?"
  - name: reagents out of date
    description: expired chemicals
    examples:
      - "The label on the enzyme says use by last March"
      - "Are these reagents too old to use?"
      - "My agar plates expired before they got here"
      - "The test strips are past their shelf life"
  - name: change shipping address
    description: sending it elsewhere
    examples:
      - "I'm moving on Friday, send it to the new flat"
      - "Can I change the address on my order?"
      - "I typed the wrong postcode at checkout"
      - "Please redirect the box to my parents"
  - name: return loaned kit
    description: sending it back
    examples:
      - "Course is over, where does the microscope go?"
      - "How do I return the kit?"
      - "I need a label to post everything back"
      - "Will someone collect the equipment I borrowed?"
  - name: deposit not refunded
    description: security money is overdue
    examples:
      - "You got the box back in June and still have my 80"
      - "When will I see my deposit?"
      - "Everything went back intact but no money came"
      - "Still waiting for the security amount you held"
  - name: dispose of chemicals
    description: getting rid of waste
    examples:
      - "Can the copper sulphate go down the sink?"
      - "How should I dispose of leftover chemicals?"
      - "What do I do with the used petri dishes?"
      - "Is it okay to bin the remaining acid?"
