topics:
  - name: feeding amount
    description: how much food
    examples:
      - "How many grams a day for a kitten?"
      - "am I giving him too much"
      - "one scoop or two"
      - "what portion for a 20 kilo dog"
  - name: feeding schedule
    description: when to feed
    examples:
      - "Twice a day or three times?"
      - "should she eat before or after the walk"
      - "what time should dinner be"
      - "how often do I feed a gecko"
  - name: safe foods
    description: what they may eat
    examples:
      - "Can rabbits have apple?"
      - "is cheese bad for dogs"
      - "he stole some grapes"
      - "are bones ok"
  - name: not eating
    description: loss of appetite
    examples:
      - "She hasn't touched her bowl in two days"
      - "he sniffs it and walks off"
      - "my cat's gone off her food"
      - "refuses even treats"
  - name: house training
    description: toilet habits
    examples:
      - "He keeps weeing on the carpet"
      - "how do I get her to use the tray"
      - "puppy has accidents at night"
      - "when will he learn to go outside"
  - name: barking
    description: noise
    examples:
      - "He goes mad at the postman"
      - "she howls when I leave"
      - "how do I keep him quiet"
      - "yaps all night"
  - name: aggression
    description: biting and growling
    examples:
      - "He snapped at a child"
      - "she lunges at other dogs"
      - "my cat attacks my ankles"
      - "growls when I go near his bowl"
  - name: grooming
    description: coat and claws
    examples:
      - "How do I get mats out?"
      - "how often should I bathe him"
      - "tips for clipping nails"
      - "she's shedding everywhere"
  - name: fleas
    description: parasites
    examples:
      - "He won't stop scratching and I saw something jump"
      - "black specks in her fur"
      - "found a tick on his ear"
      - "which spot-on works"
  - name: missing pet
    description: a lost animal
    examples:
      - "She hasn't come home since Tuesday"
      - "he slipped his lead and ran off"
      - "has anyone seen a ginger tom"
      - "my parrot flew out the window"
  - name: adoption
    description: taking in an animal
    examples:
      - "I'd like to give a rescue a home"
      - "what's the process at the shelter"
      - "are the kittens still available"
      - "can I foster first"
  - name: choose a name
    description: what to call a pet
    examples:
      - "What should I call my hamster?"
      - "ideas for a black lab"
      - "we can't agree on what to call her"
      - "something cute for a goldfish"
  - name: lifespan
    description: how long they live
    examples:
      - "How many years do guinea pigs last?"
      - "what age do beagles reach"
      - "is 15 old for a cat"
      - "will a tortoise outlive me"
