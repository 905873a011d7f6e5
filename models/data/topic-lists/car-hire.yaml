topics:
  - name: extra_driver
    description: adding a person
    examples:
      - "Can my wife take the wheel too?"
      - "put my friend on the agreement"
      - "Add a second driver"
      - "We want to share the motorway stretch"
  - name: young_driver_fee
    description: an age surcharge
    examples:
      - "I'm 22, does it cost more?"
      - "whats the under 25 surcharge"
      - "Why is there a young driver line on my quote?"
      - "do students pay extra for their age"
  - name: licence_not_accepted
    description: refused at the desk
    examples:
      - "The desk turned me away with my Brazilian permit"
      - "they wouldnt take a digital copy"
      - "My licence was refused"
      - "No keys for me. They said I passed my test too recently."
  - name: mileage_cap
    description: distance allowed
    examples:
      - "How far can I go per day?"
      - "is it unlimited km"
      - "What's the mileage allowance?"
      - "Planning 2000 miles. Is that within the deal?"
  - name: fuel_policy
    description: how full to bring it back
    examples:
      - "Do I fill up before handing it in?"
      - "is it full to full"
      - "What's the rule on fuel?"
      - "does the ev need to come back charged"
  - name: refuelling_charge_dispute
    description: billed for petrol
    examples:
      - "I brought it back full and you billed 60"
      - "i have the pump receipt, remove this"
      - "That refuelling charge is wrong"
      - "Needle was at the top. Why pay for eight litres?"
  - name: damage_charge_dispute
    description: billed for marks
    examples:
      - "That scratch was already there"
      - "400 for a dent i didn't make"
      - "I contest the damage invoice"
      - "My pickup photos show the same scuff"
  - name: extend_hire
    description: keeping it longer
    examples:
      - "Can I keep it until Monday?"
      - "two more days please"
      - "Extend my hire"
      - "Our ferry's been moved. We need the car a bit longer."
  - name: one_way_hire
    description: ending elsewhere
    examples:
      - "Collect in Porto, leave in Faro?"
      - "can i drop it in another city"
      - "Do you do one way?"
      - "I won't be coming back to this airport"
  - name: out_of_hours_return
    description: when the desk is shut
    examples:
      - "My flight's at 5am, where do the keys go?"
      - "is there a drop box"
      - "Can I return it after you close?"
      - "we'll get back around midnight"
  - name: breakdown
    description: the car has stopped
    examples:
      - "It won't start"
      - "smoke from the bonnet, i'm on the hard shoulder"
      - "We've broken down near Lyon"
      - "Send a tow truck"
  - name: child_seat
    description: equipment for children
    examples:
      - "I need a booster"
      - "do you have isofix for a baby"
      - "Add a child seat"
      - "Travelling with a two year old. What can she sit in?"
