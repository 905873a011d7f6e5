topics:
  - name: daily menu
    description: what is being served
    examples:
      - "What's for lunch over there today?"
      - "are they doing curry this evening"
      - "show me tomorrow's hot dishes"
      - "is the fish back on the menu"
  - name: serving hours
    description: when food is served
    examples:
      - "How late can I get breakfast?"
      - "is it open on Sunday evenings"
      - "what time do the shutters come down"
      - "when do they start serving dinner"
  - name: allergen information
    description: what a dish contains
    examples:
      - "Does the satay have peanuts in it?"
      - "I'm coeliac, is the soup safe"
      - "which cakes are made without egg"
      - "where are the allergens listed"
  - name: meal plan balance
    description: meals left on a plan
    examples:
      - "How many dinners have I got left?"
      - "will my swipes last until Easter"
      - "tell me what remains of my catered allowance"
      - "check what's left on my meal plan"
  - name: change meal plan
    description: moving to another plan
    examples:
      - "Drop me to five dinners a week"
      - "I'd like breakfasts added from next month"
      - "switch me to the weekday only package"
      - "upgrade my plan to full board"
  - name: meal voucher expired
    description: a voucher is out of date
    examples:
      - "My free lunch coupon ran out yesterday"
      - "the till says this token is too old"
      - "I missed the use-by date on my coffee coupon"
      - "can an expired voucher still be honoured"
  - name: preorder lunch
    description: ordering ahead
    examples:
      - "Put aside a falafel wrap for one o'clock"
      - "can I choose now and collect later"
      - "have a jacket potato waiting after my lecture"
      - "I want to preorder two salads"
  - name: preorder missing
    description: an order was not there
    examples:
      - "I came to collect and the shelf was empty"
      - "they have no record of my wrap"
      - "somebody seems to have walked off with my bag"
      - "my preorder wasn't at the counter"
  - name: queue length
    description: how busy it is
    examples:
      - "Is it packed in there right now?"
      - "how long would I wait to be served"
      - "will I find a table at noon"
      - "is there a big queue"
  - name: food complaint
    description: a dish was poor
    examples:
      - "My chicken was pink in the middle"
      - "there was a hair in the pasta"
      - "the chips were stone cold again"
      - "I want to complain about yesterday's stew"
  - name: suggest dish
    description: asking for something new
    examples:
      - "You should do ramen on Fridays"
      - "please bring back the lentil pie"
      - "any chance of adding some Nigerian cooking"
      - "I have a dish to suggest"
  - name: reusable cup
    description: own cup scheme
    examples:
      - "Is coffee cheaper in my own mug?"
      - "can they fill my flask instead"
      - "where do I return the borrowed green beaker"
      - "how does the cup scheme work"
