topics:
  - name: book safety induction
    description: required training
    examples:
      - "What training do I need before using the tools?"
      - "When can I book an induction?"
      - "I'm new and haven't had the intro session"
      - "Is there a beginners' briefing this week?"
  - name: induction not recorded
    description: training is not on file
    examples:
      - "I did the training but the system says I haven't"
      - "Why isn't my induction on record?"
      - "Attended last Tuesday and I'm still shown as unqualified"
      - "The technician forgot to tick me off"
  - name: reserve laser cutter
    description: booking the machine
    examples:
      - "Can I have an hour on Friday to cut plywood?"
      - "How do I reserve the laser?"
      - "I need a slot for engraving my panels"
      - "Is the Epilog free tomorrow afternoon?"
  - name: print waiting in queue
    description: not yet started
    examples:
      - "Sent my STL on Monday and it hasn't begun"
      - "Where is my print in the queue?"
      - "How many models are ahead of mine?"
      - "My bracket has said waiting for four days"
  - name: print file rejected
    description: staff refused the model
    examples:
      - "Staff said my walls are too thin to make"
      - "Why was my file rejected this time?"
      - "My model came back marked not manifold"
      - "They refused my design without saying what to fix"
  - name: print failed midway
    description: a ruined job
    examples:
      - "I came back to a nest of spaghetti"
      - "My print failed about halfway through"
      - "The part came off the bed overnight"
      - "It stopped at layer 200 and never finished"
  - name: maximum print size
    description: build volume
    examples:
      - "Will a 40 cm wing fit on the bed?"
      - "What's the maximum size you can print?"
      - "How big can a single piece be?"
      - "Do I have to split a full helmet?"
  - name: material costs
    description: what supplies cost
    examples:
      - "How much is filament per gram?"
      - "Do students pay for the materials?"
      - "What would a sheet of acrylic run me?"
      - "Is resin more expensive than PLA here?"
  - name: bring own material
    description: using personal supplies
    examples:
      - "Can I use a spool I bought myself?"
      - "May I bring my own material?"
      - "I have some leather at home I'd like to cut"
      - "Is wood from the hardware shop allowed?"
  - name: collect finished part
    description: picking it up
    examples:
      - "Got the email that it's done, where do I go?"
      - "When can I collect my part?"
      - "Can my flatmate pick up my model?"
      - "How long do you keep completed pieces on the shelf?"
  - name: report broken machine
    description: equipment faults
    examples:
      - "The bandsaw is making a horrible grinding noise"
      - "Who do I tell about a broken machine?"
      - "Number three has a clogged nozzle"
      - "The soldering station won't heat up at all"
  - name: store work in progress
    description: leaving a project
    examples:
      - "Can I leave my half built robot overnight?"
      - "Is there somewhere to store my work?"
      - "My glue needs two days and I can't carry it home"
      - "Are there lockers for ongoing projects?"
