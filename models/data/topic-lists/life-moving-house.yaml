topics:
  - name: hire van
    description: getting a vehicle
    examples:
      - "I need something big enough for a sofa"
      - "know a cheap driver with a transit"
      - "get me a removals vehicle for Saturday"
      - "where can I hire a van"
  - name: packing boxes
    description: getting materials
    examples:
      - "Where can I get free cardboard?"
      - "I need bubble wrap and tape"
      - "does the union lend out crates"
      - "have you got any packing boxes"
  - name: move-in date
    description: when you can arrive
    examples:
      - "When can I start living there?"
      - "what day does the new tenancy begin"
      - "remind me when I'm due to arrive"
      - "what is my move-in date"
  - name: change move-in date
    description: arriving on another day
    examples:
      - "Can I arrive a week earlier?"
      - "push my arrival back to the tenth"
      - "I need the tenancy to start later"
      - "please change my move-in date"
  - name: collect keys
    description: getting into the new place
    examples:
      - "Where do I pick up the fob on arrival?"
      - "can my dad fetch them from the agent"
      - "who lets me in on the first day"
      - "when can I collect the keys"
  - name: return keys
    description: handing them back
    examples:
      - "Where do I drop the fob when I leave?"
      - "can I post them through the agent's door"
      - "I forgot to hand my set back"
      - "how do I return the keys"
  - name: update address
    description: telling the university
    examples:
      - "I live at 4 Elm Road now"
      - "your records still have my old flat"
      - "put my new postcode on file"
      - "The registry still writes to my old flat"
  - name: redirect post
    description: forwarding mail
    examples:
      - "Can letters be sent on to my new place?"
      - "I want my mail forwarded for three months"
      - "stop envelopes going to the old house"
      - "how do I redirect my post"
  - name: deposit pending
    description: waiting for money back
    examples:
      - "I left a month ago and still no money"
      - "when will the landlord release my bond"
      - "the scheme says repayment is being processed"
      - "my deposit is still pending"
  - name: deposit withheld
    description: the landlord kept money
    examples:
      - "They're keeping two hundred for the carpet"
      - "the landlord refuses to give my bond back"
      - "I disagree with the cleaning deductions"
      - "my deposit has been withheld unfairly"
  - name: inventory check
    description: recording condition
    examples:
      - "Should I photograph the marks on the walls?"
      - "the contents list mentions a desk that isn't here"
      - "how do I record existing damage"
      - "what happens at the inventory check"
  - name: unwanted furniture
    description: getting rid of things
    examples:
      - "How do I get rid of an old mattress?"
      - "will anyone take away my wardrobe"
      - "I can't bring the sofa with me"
      - "who collects unwanted furniture here"
