topics:
  - name: track parcel
    description: where a parcel is
    examples:
      - "Which depot has my box got to?"
      - "has it left the depot"
      - "can you tell me how far along the box is"
      - "I'd like to follow my shipment"
  - name: delivery time
    description: how long shipping takes
    examples:
      - "How many days does it usually take?"
      - "if I send it today when will it land"
      - "what's the typical wait to Scotland"
      - "how quick is standard post"
  - name: parcel not arrived
    description: a parcel is overdue
    examples:
      - "It was meant to be here last Tuesday"
      - "two weeks and still nothing"
      - "I've waited in all day and nobody came"
      - "my package never turned up"
  - name: delivered to wrong address
    description: left at another place
    examples:
      - "The photo shows somebody else's porch"
      - "my neighbour three streets away got it"
      - "you left it at number 41, I'm at 14"
      - "I've been given a box that isn't for me"
  - name: change delivery address
    description: sending it elsewhere
    examples:
      - "Can you bring it to my office instead?"
      - "I've moved, please redirect it"
      - "I typed the wrong postcode, need to fix it"
      - "send it to my mum's house rather than mine"
  - name: reschedule delivery
    description: another day
    examples:
      - "I won't be home Friday, can you come Monday?"
      - "pick a different day please"
      - "move my slot to the evening"
      - "I missed the driver, try again tomorrow"
  - name: shipping cost
    description: the price of sending
    examples:
      - "How much to send two kilos to Spain?"
      - "what do you charge for next day"
      - "give me a quote for a large box"
      - "is it expensive to post a bike"
  - name: unexpected customs charge
    description: duty demanded on arrival
    examples:
      - "Why do I have to pay 18 euros before you'll release it?"
      - "nobody told me about import duty"
      - "I got a bill from the border for a gift"
      - "what is this extra tax on my package"
  - name: size limits
    description: how big or heavy
    examples:
      - "What's the heaviest you'll take?"
      - "is two metres too long"
      - "maximum dimensions for a small packet"
      - "can it be over 30 kg"
  - name: prohibited items
    description: what cannot be sent
    examples:
      - "Can I post perfume?"
      - "are lithium batteries allowed"
      - "is it ok to mail seeds"
      - "what am I not permitted to ship"
  - name: damaged contents
    description: goods broken in transit
    examples:
      - "The vase came in pieces"
      - "box was crushed and soaked"
      - "everything inside is smashed"
      - "the screen was cracked when I opened it"
  - name: print label
    description: getting a shipping label
    examples:
      - "How do I get the sticker with the barcode?"
      - "I need the address sheet again"
      - "where do I download the postage slip"
      - "no printer at home, how do I label it"
  - name: label not accepted
    description: a label is refused
    examples:
      - "The shop couldn't scan my barcode"
      - "the locker says my code is invalid"
      - "they turned me away because of the sticker"
      - "counter staff rejected the postage I printed"
  - name: why signature needed
    description: the reason for signing
    examples:
      - "Why do I have to sign for it?"
      - "what's the point of asking for my autograph"
      - "how come you can't just leave it"
      - "is there a reason someone must be in"
  - name: countries served
    description: where parcels can go
    examples:
      - "Do you ship to Chile?"
      - "which nations do you cover"
      - "can I send something to Iceland"
      - "are you operating in Asia"
