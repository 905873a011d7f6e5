topics:
  - name: book_engineer
    description: arranging a visit
    examples:
      - "Can someone come and look at my oven?"
      - "send a person out for the dryer"
      - "I need an engineer"
      - "Dishwasher's dead. When's your first slot?"
  - name: engineer_no_show
    description: nobody came
    examples:
      - "Waited from 8 to 1 and no one knocked"
      - "took a day off for nothing"
      - "The engineer never turned up"
      - "You say I was out. I was sitting by the door."
  - name: move_visit
    description: another slot
    examples:
      - "Wednesday no longer works"
      - "make it the afternoon instead"
      - "Move my visit to next week"
      - "something's come up, can he come another day"
  - name: callout_fee
    description: the cost of a visit
    examples:
      - "What do you charge just to look?"
      - "do i pay if he can't fix it"
      - "How much is the callout?"
      - "is diagnosis free"
  - name: part_on_order
    description: waiting for a spare
    examples:
      - "Has the new pump come in?"
      - "three weeks waiting on a door seal"
      - "Any news on the part?"
      - "He said he'd be back with a motor. When?"
  - name: repair_duration
    description: how long the job takes
    examples:
      - "Will he be here more than an hour?"
      - "how long to swap a bearing"
      - "Is a repair usually done in one go?"
      - "can it be finished before the school run"
  - name: fault_came_back
    description: the fix did not hold
    examples:
      - "It's leaking again two days after you fixed it"
      - "same error code as before"
      - "The fault is back"
      - "Worked for one wash. Now we're where we started."
  - name: register_warranty
    description: recording a purchase
    examples:
      - "Just bought a fridge, how do I activate the guarantee?"
      - "sign me up for the free five years"
      - "Register my warranty"
      - "where do i log a new machine"
  - name: warranty_length
    description: how long cover lasts
    examples:
      - "Am I still covered after 26 months?"
      - "when does the guarantee end"
      - "How long is the warranty?"
      - "is the motor ten years or two"
  - name: warranty_refused
    description: cover was denied
    examples:
      - "They blame limescale and won't cover it"
      - "told it's misuse so i must pay"
      - "Why was my warranty claim refused?"
      - "It's eight months old and you say the guarantee is void"
  - name: find_serial_number
    description: where the label is
    examples:
      - "Where's the sticker with the model code?"
      - "can't see any id plate on the hob"
      - "How do I find the serial?"
      - "is it inside the door or round the back"
  - name: why_serial_needed
    description: the reason for asking
    examples:
      - "Why can't you book without that long code?"
      - "what difference does the exact model make"
      - "Why do you need the serial?"
      - "It's just a washer. How come you want its ID?"
