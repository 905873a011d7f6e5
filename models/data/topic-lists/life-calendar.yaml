topics:
  - name: view agenda
    description: seeing what is planned
    examples:
      - "What have I got on tomorrow?"
      - "run through my Thursday for me"
      - "is there anything after lunch"
      - "show my agenda for the week"
  - name: add event
    description: making an entry
    examples:
      - "Put study group in for four on Monday"
      - "pencil in coffee with Ana tomorrow"
      - "block out Friday morning for revision"
      - "add an event for the careers talk"
  - name: move event
    description: changing the time
    examples:
      - "Push my tutor meeting back an hour"
      - "make the rehearsal Wednesday instead"
      - "bring lunch with Sam forward to noon"
      - "move that event to next week"
  - name: delete event
    description: removing an entry
    examples:
      - "Get rid of Friday's study group"
      - "scrap the three o'clock, it's not happening"
      - "take the dentist out of my diary"
      - "delete the event on the ninth"
  - name: duplicate events
    description: entries appear twice
    examples:
      - "Every lecture is showing up twice"
      - "I've got three copies of the same seminar"
      - "why is everything doubled since the import"
      - "my diary is full of duplicate events"
  - name: event missing
    description: an entry disappeared
    examples:
      - "My lab has vanished from Tuesday"
      - "I saved it yesterday and now it's gone"
      - "the seminar isn't showing anywhere"
      - "an event is missing from my week"
  - name: find free slot
    description: looking for a gap
    examples:
      - "When are all four of us available?"
      - "I need a two hour gap this week"
      - "what's my first empty afternoon"
      - "find a free slot with my tutor"
  - name: share calendar
    description: letting others see
    examples:
      - "Let my flatmate see my schedule"
      - "give my supervisor read access to my diary"
      - "send the group a link to my week"
      - "how do I share my calendar"
  - name: invitation pending
    description: no reply yet
    examples:
      - "Who hasn't replied about Thursday yet?"
      - "Dr Shah still shows as awaiting response"
      - "nobody has accepted or said no so far"
      - "is my invitation still pending"
  - name: decline invitation
    description: saying no
    examples:
      - "Tell them I can't make it"
      - "reply no to the committee meeting"
      - "turn down Jo's request for Friday"
      - "decline the invitation from the lab"
  - name: wrong time zone
    description: times are shifted
    examples:
      - "Everything is an hour out since I flew home"
      - "my nine o'clock shows as four in the morning"
      - "it still thinks I'm in Singapore"
      - "the time zone is wrong on my diary"
  - name: term dates
    description: when teaching runs
    examples:
      - "When do we break up for Christmas?"
      - "what day does teaching restart"
      - "which week is reading week"
      - "give me next year's term dates"
