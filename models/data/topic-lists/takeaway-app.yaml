topics:
  - name: food running late
    description: not here yet
    examples:
      - "It's been ninety minutes and we're starving"
      - "the eta keeps slipping"
      - "Why is my food late?"
      - "rider hasn't even collected it"
  - name: food arrived cold
    description: not hot
    examples:
      - "The chips are stone cold"
      - "lukewarm curry"
      - "Had to microwave the lot"
      - "Pizza came with the cheese set solid"
  - name: dish missing
    description: part is absent
    examples:
      - "No naan in the bag"
      - "paid for two burgers, got one"
      - "A dish is missing"
      - "where are the drinks"
  - name: wrong dish
    description: something else came
    examples:
      - "I asked for tofu and this is chicken"
      - "this bag has someone else's name"
      - "You sent the wrong dish"
      - "We wanted sushi. This is a kebab."
  - name: restaurant rejected order
    description: the kitchen said no
    examples:
      - "The place turned it down after ten minutes"
      - "kitchen too busy it says"
      - "Why was my order rejected?"
      - "they declined it with no reason"
  - name: minimum spend
    description: the least allowed
    examples:
      - "Do I have to get 15 worth?"
      - "won't let me buy just a coffee"
      - "What's the minimum?"
      - "smallest basket you'll bring"
  - name: delivery area
    description: where riders go
    examples:
      - "Do you come out to Marsden?"
      - "says i'm too far away"
      - "How big is the delivery area?"
      - "is my village covered"
  - name: allergens
    description: what is in it
    examples:
      - "Any peanuts in the satay?"
      - "i'm coeliac, what's safe"
      - "Where's the allergen list?"
      - "My son reacts to sesame. Is it in the buns?"
  - name: tip the rider
    description: adding a gratuity
    examples:
      - "Give her an extra three pounds"
      - "can i leave something for the courier"
      - "How do I tip?"
      - "He cycled through a storm. I'd like to reward him."
  - name: tip reversed
    description: taking a gratuity back
    examples:
      - "I meant 2 not 20 for the courier"
      - "take the gratuity off"
      - "Can I undo a tip?"
      - "the extra i gave him came back to me"
  - name: note for rider
    description: finding the door
    examples:
      - "Buzzer's broken, knock loudly"
      - "gate code is 4410"
      - "Add a note to leave it on the step"
      - "tell them not to ring, baby asleep"
  - name: just saying it was great
    description: a happy word
    examples:
      - "That was delicious"
      - "fastest ever, nice one"
      - "Great job tonight!"
      - "No problem here. Loved every bite."
