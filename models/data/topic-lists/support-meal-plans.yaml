topics:
  - name: choose meal plan
    description: comparing options
    examples:
      - "Is ten a week enough or should I get unlimited?"
      - "Which plan should a commuter choose?"
      - "What's the difference between block and weekly?"
      - "I skip breakfast, so what suits me best?"
  - name: change meal plan
    description: switching options
    examples:
      - "I picked unlimited and barely eat there"
      - "Can I change plans after term starts?"
      - "I'd like to go from ten to fourteen a week"
      - "Is it too late to swap to the smaller one?"
  - name: exemption from plan
    description: opting out
    examples:
      - "I have my own kitchen and don't want one"
      - "How do I apply for an exemption?"
      - "My doctor says I must cook for myself"
      - "Can I be excused on religious grounds?"
  - name: why plan is compulsory
    description: the reason for the rule
    examples:
      - "What's the reason first years have to buy one?"
      - "Why is a plan compulsory in halls?"
      - "I don't get why dining is forced on residents"
      - "Who decided we must pay for the canteen, and why?"
  - name: swipe declined
    description: refused at the till
    examples:
      - "The cashier said it didn't go through"
      - "Why was my swipe declined at lunch?"
      - "I have plenty left but the till turned me away"
      - "The reader buzzed and I had to leave my tray"
  - name: swipe deducted twice
    description: two taken for one meal
    examples:
      - "One breakfast took two off my count"
      - "I was deducted twice at dinner"
      - "The cashier scanned me again and both went through"
      - "My history shows two lunches a second apart"
  - name: check swipes remaining
    description: seeing what is left
    examples:
      - "How many dinners have I got left?"
      - "Where can I check my swipes?"
      - "I've lost count of what I used this week"
      - "Does the app show whether I'll last until Sunday?"
  - name: unused meals rollover
    description: carrying over
    examples:
      - "Do leftovers carry into spring semester?"
      - "Will my unused meals roll over?"
      - "I've got forty left and term ends Friday"
      - "Do I lose what I don't eat each week?"
  - name: daily swipe limit
    description: how many a day
    examples:
      - "Can I go in four times in one day?"
      - "Is there a daily limit on swipes?"
      - "It made me wait thirty minutes between entries"
      - "What's the most I can use before midnight?"
  - name: bring a guest
    description: feeding a visitor
    examples:
      - "Can my sister eat with me on Saturday?"
      - "How do guest passes work here?"
      - "My parents are visiting, can I cover their lunch?"
      - "May I use one of mine for a friend?"
  - name: participating outlets
    description: where it is accepted
    examples:
      - "Does it work at the library coffee shop?"
      - "Which outlets take part in the plan?"
      - "Can I use it anywhere in town?"
      - "Is the pizza place in the union included?"
  - name: holiday dining hours
    description: opening in breaks
    examples:
      - "Is anything open over winter break?"
      - "What are the dining hours on holidays?"
      - "I'm staying through Easter, where will I eat?"
      - "Does the canteen shut during reading week?"
