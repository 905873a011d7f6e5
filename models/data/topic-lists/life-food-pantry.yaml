topics:
  - name: pantry eligibility
    description: who may use it
    examples:
      - "Do I have to prove I'm broke?"
      - "can international students come along"
      - "is it open to staff on low wages"
      - "am I eligible for the pantry"
  - name: request food parcel
    description: asking for groceries
    examples:
      - "I've nothing to eat until Friday"
      - "could you put a bag of groceries together for me"
      - "my cupboards are empty and I need help"
      - "I'd like to request a food parcel"
  - name: request pending
    description: no answer yet
    examples:
      - "I filled in the form Monday and heard nothing"
      - "has anyone looked at my application yet"
      - "it still says awaiting review"
      - "my request is still pending"
  - name: request refused
    description: turned down
    examples:
      - "Why was I told I can't have a bag?"
      - "they said no although I have no money"
      - "my application for groceries was turned down"
      - "my request has been refused"
  - name: collection time
    description: when to come
    examples:
      - "When do I pick up my bag?"
      - "what slot was I given this week"
      - "remind me when I should come by"
      - "what is my collection time"
  - name: change collection time
    description: coming at another time
    examples:
      - "Can I come on Thursday instead?"
      - "I'm in a lab then, make it later"
      - "move my pickup to the morning"
      - "please change my collection time"
  - name: current stock
    description: what is on the shelves
    examples:
      - "Is there any rice in today?"
      - "have you got fresh vegetables this week"
      - "what's on the shelves right now"
      - "show me the current stock"
  - name: dietary needs
    description: restrictions on food
    examples:
      - "Please make mine halal only"
      - "no dairy in my bag please"
      - "I'm vegan so leave out the tuna"
      - "can you meet my dietary needs"
  - name: food expired
    description: items are out of date
    examples:
      - "The yoghurt was past its date"
      - "these tins say best before last year"
      - "the bread you gave me is mouldy"
      - "some of the food has expired"
  - name: donate food
    description: giving groceries
    examples:
      - "I have spare tins to give away"
      - "where do I drop off unopened pasta"
      - "can you use what's left in my cupboard"
      - "I'd like to donate food"
  - name: free toiletries
    description: hygiene supplies
    examples:
      - "Do you have shampoo or toothpaste?"
      - "I need period products and can't afford them"
      - "is there any soap or deodorant going"
      - "are there free toiletries too"
  - name: visit limit
    description: how often you may come
    examples:
      - "Can I come more than once a week?"
      - "how often am I allowed to use it"
      - "is there a maximum per term"
      - "what is the visit limit"
