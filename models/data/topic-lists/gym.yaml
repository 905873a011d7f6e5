topics:
  - name: class timetable
    description: when classes run
    examples:
      - "What time is spin on Monday?"
      - "what's on this evening"
      - "when do you do pilates"
      - "show me the week's sessions"
  - name: book class
    description: taking a place
    examples:
      - "Put me down for yoga"
      - "I want a spot in boxing at six"
      - "reserve me a bike for tomorrow"
      - "sign me up for Saturday's circuits"
  - name: class cancelled
    description: a session was called off
    examples:
      - "Why was tonight's zumba scrapped?"
      - "I turned up and it wasn't running"
      - "is aqua off this week"
      - "got a text that the session won't happen"
  - name: my bookings
    description: what I have booked
    examples:
      - "What am I signed up for?"
      - "did I reserve anything on Friday"
      - "remind me which sessions I have"
      - "am I on the list for yoga"
  - name: pause membership
    description: a temporary stop
    examples:
      - "I'm away for two months, can I put it on hold?"
      - "suspend it while my leg heals"
      - "I need a break until spring"
      - "stop it for a bit without leaving"
  - name: membership suspended
    description: access has been stopped
    examples:
      - "The turnstile says I'm barred"
      - "why has my access been turned off"
      - "the app says my account is inactive"
      - "reception told me I'm blocked"
  - name: guest pass
    description: bringing someone
    examples:
      - "Can my friend come along once?"
      - "is there a day ticket for my sister"
      - "I'd like to bring a visitor"
      - "do I get any free invites"
  - name: guest pass limit
    description: how many guests
    examples:
      - "How many friends can I bring a month?"
      - "is there a maximum on visitors"
      - "can I use more than two invites"
      - "what's the cap on plus ones"
  - name: guest fee
    description: what a guest costs
    examples:
      - "What do you charge for a friend?"
      - "is it extra to bring someone"
      - "how much is a visitor"
      - "do plus ones pay"
  - name: personal trainer
    description: one to one coaching
    examples:
      - "I'd like someone to coach me"
      - "can I get an hour with an instructor"
      - "who could write me a programme"
      - "do you offer private sessions"
  - name: broken equipment
    description: machines out of order
    examples:
      - "Treadmill 4 stops dead"
      - "the cable on the rower is frayed"
      - "the leg press is stuck"
      - "one of the benches wobbles"
  - name: lockers
    description: storing belongings
    examples:
      - "Where can I leave my bag?"
      - "do I need a padlock"
      - "I forgot my combination"
      - "can I keep my kit overnight"
  - name: injury
    description: pain from exercise
    examples:
      - "My knee hurts after squats"
      - "I pulled something in my back"
      - "should I train with a sore shoulder"
      - "twisted my ankle on the step"
