topics:
  - name: find opportunities
    description: what you could do
    examples:
      - "I'd like to help out with animals"
      - "anything useful I can do on Wednesdays"
      - "which local charities need a hand"
      - "show me opportunities near campus"
  - name: log hours
    description: recording time given
    examples:
      - "Add three for Saturday at the soup kitchen"
      - "put down my afternoon at the hospice"
      - "record this morning's beach clean for me"
      - "I need to log my hours"
  - name: total hours
    description: time given so far
    examples:
      - "How much time have I given this year?"
      - "am I near the fifty mark yet"
      - "what does my tally stand at"
      - "show me my total hours"
  - name: hours duplicated
    description: one entry counted twice
    examples:
      - "Saturday's session is on there twice"
      - "I pressed save again and it doubled"
      - "there are two identical entries for the hospice"
      - "my hours have been duplicated"
  - name: background check pending
    description: vetting not finished
    examples:
      - "My police clearance still hasn't come back"
      - "six weeks and the vetting isn't finished"
      - "can I start while the disclosure is processed"
      - "my background check is still pending"
  - name: background check expired
    description: vetting out of date
    examples:
      - "My clearance is over three years old"
      - "the school says my disclosure is out of date"
      - "I was told my vetting has lapsed"
      - "my background check expired in June"
  - name: claim expenses
    description: getting costs back
    examples:
      - "Can I get my bus fare repaid?"
      - "I bought paint for the project myself"
      - "where do I send lunch receipts"
      - "how do I claim expenses"
  - name: induction training
    description: the first briefing
    examples:
      - "Is there a briefing before I start?"
      - "when's the safeguarding session for newcomers"
      - "what must I learn before my first day"
      - "I need to do the induction training"
  - name: cancel session
    description: missing one turn
    examples:
      - "I can't make the garden this Saturday"
      - "tell the shelter I won't be there tomorrow"
      - "take me off just this week's rota"
      - "please cancel my session on Monday"
  - name: stop volunteering
    description: leaving altogether
    examples:
      - "I need to give it up for good"
      - "take me off the scheme permanently"
      - "I'm stepping down as a mentor"
      - "I want to stop volunteering"
  - name: request reference
    description: a letter about your work
    examples:
      - "Could the coordinator vouch for me to an employer?"
      - "I need a letter about my time helping"
      - "who can I name as a referee"
      - "I'd like to request a reference"
  - name: start own project
    description: leading something new
    examples:
      - "I have an idea for a homework club"
      - "can I set up a litter picking group"
      - "will you back a scheme I run myself"
      - "how do I start my own project"
