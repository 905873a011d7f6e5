topics:
  - name: find flatmate
    description: filling a room
    examples:
      - "We have a spare room from July"
      - "I need someone to share with next year"
      - "advertise for a fourth person for us"
      - "help me find a flatmate"
  - name: view chore rota
    description: whose turn it is
    examples:
      - "Whose turn is it to hoover?"
      - "am I on bins this week"
      - "who's meant to do the bathroom"
      - "show me the chore rota"
  - name: edit chore rota
    description: changing turns
    examples:
      - "Put Dan on dishes instead of me"
      - "add mopping every other Sunday"
      - "swap my week with Ella's"
      - "I want to edit the chore rota"
  - name: chores not done
    description: someone skips their turn
    examples:
      - "He never washes up after himself"
      - "the bins have been skipped three weeks running"
      - "I'm the only one who ever cleans"
      - "the chores are not getting done"
  - name: add shared expense
    description: logging a cost
    examples:
      - "I spent twelve pounds on loo roll, split it"
      - "put the gas down between the four of us"
      - "log the takeaway as everyone's"
      - "add a shared expense for milk"
  - name: amount owed
    description: who owes what
    examples:
      - "How much do I need to give Sam?"
      - "are we all square this month"
      - "who is behind on the kitty"
      - "show the amount owed by everyone"
  - name: expense duplicated
    description: logged twice
    examples:
      - "The internet is on the list twice"
      - "we both entered the same shop"
      - "there are two lines for one pizza"
      - "that expense has been duplicated"
  - name: food taken
    description: things vanish from the fridge
    examples:
      - "Someone keeps drinking my milk"
      - "my leftovers have vanished from the fridge"
      - "who ate my cheese again"
      - "my food is being taken"
  - name: heating disagreement
    description: arguing about warmth
    examples:
      - "She keeps turning the thermostat to twenty five"
      - "they won't let me put the radiators on"
      - "we argue constantly about how warm it is"
      - "help settle our heating disagreement"
  - name: partner overstaying
    description: a visitor never leaves
    examples:
      - "His girlfriend basically lives here now"
      - "there's a fifth person here every night rent free"
      - "her boyfriend hasn't gone home in a month"
      - "my flatmate's partner is overstaying"
  - name: request mediation
    description: a neutral helper
    examples:
      - "Could someone neutral sit down with us?"
      - "we've stopped speaking and need outside help"
      - "can an adviser chair a talk between us"
      - "I'd like to request mediation"
  - name: house agreement
    description: written ground rules
    examples:
      - "We want to write down some ground rules"
      - "is there a template for living together"
      - "what should we all sign up to at the start"
      - "help us draft a house agreement"
