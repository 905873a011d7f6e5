topics:
  - name: ticket prices
    description: what entry costs
    examples:
      - "How much for two adults and a child?"
      - "is it free on Sundays"
      - "do pensioners get in cheaper"
      - "what's admission"
  - name: buy tickets
    description: getting tickets
    examples:
      - "I'd like three for Saturday"
      - "get me into the 2pm slot"
      - "book us in for the mummies"
      - "two for tomorrow please"
  - name: tickets not received
    description: tickets did not come
    examples:
      - "I paid but no email came"
      - "there's no QR code anywhere"
      - "still waiting for them in the post"
      - "the confirmation never arrived"
  - name: change tickets
    description: another date or number
    examples:
      - "Can we come Sunday instead?"
      - "make it four rather than three"
      - "I picked the wrong day"
      - "move our entry to the afternoon"
  - name: getting there
    description: how to reach the museum
    examples:
      - "Which bus stops nearest?"
      - "can I walk from the station"
      - "what's the address"
      - "how do I find the entrance"
  - name: wheelchair access
    description: step-free visits
    examples:
      - "Is there a lift to every floor?"
      - "my father can't do stairs"
      - "do you have ramps"
      - "can we borrow a mobility scooter"
  - name: photography
    description: taking pictures
    examples:
      - "May I use my camera?"
      - "is flash allowed"
      - "can I film inside"
      - "are selfie sticks ok"
  - name: what's on
    description: current exhibitions
    examples:
      - "Anything special this month?"
      - "what are you showing now"
      - "is the Monet still up"
      - "which displays are new"
  - name: guided tours
    description: walks with a guide
    examples:
      - "Does someone show us round?"
      - "when's the next talk in French"
      - "is there an audio commentary"
      - "can we hire an expert for our group"
  - name: lost property
    description: things left behind
    examples:
      - "I left my scarf in the cafe"
      - "has anyone handed in a blue umbrella"
      - "my son dropped his teddy"
      - "I think my glasses are in gallery 4"
  - name: join membership
    description: becoming a member
    examples:
      - "How do I become a friend of the museum?"
      - "I want an annual pass"
      - "sign me up for the year"
      - "what do I do to subscribe"
  - name: membership benefits
    description: what members get
    examples:
      - "What perks come with it?"
      - "do friends get a shop discount"
      - "can members bring a guest"
      - "is it worth having the annual pass"
  - name: end membership
    description: leaving
    examples:
      - "Stop my annual pass"
      - "I don't want to renew"
      - "close my subscription"
      - "how do I stop being a member"
