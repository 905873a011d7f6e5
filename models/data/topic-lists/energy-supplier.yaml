topics:
  - name: submit meter reading
    description: giving the numbers
    examples:
      - "Gas is 04512 today"
      - "where do i type in the digits"
      - "I'd like to give you this month's figures"
      - "Here's my reading: 88213"
  - name: meter reading rejected
    description: numbers were not accepted
    examples:
      - "The app says my number is too low"
      - "it won't take the figure i entered"
      - "You ignored the reading I sent"
      - "Error says outside expected range"
  - name: why readings are needed
    description: the reason for asking
    examples:
      - "Why do you keep asking me for numbers?"
      - "what happens if i never send one"
      - "Can't you see my usage yourselves?"
      - "whats the point of monthly readings"
  - name: estimated statement
    description: usage was guessed
    examples:
      - "There's an E next to the figure"
      - "You've guessed what I used and it's way off"
      - "why is it an estimate"
      - "The house was empty. You've assumed 400 units."
  - name: smart meter install
    description: getting one fitted
    examples:
      - "Can an engineer fit the new kind?"
      - "i want one that reports by itself"
      - "Book me a smart meter"
      - "How do I replace the old dial one?"
  - name: smart meter offline
    description: it stopped reporting
    examples:
      - "The kitchen display is blank"
      - "no usage in the app since may"
      - "My smart meter isn't sending"
      - "little screen says waiting for data"
  - name: switch tariff
    description: another plan
    examples:
      - "Put me on a fixed deal"
      - "is there a cheaper plan for nights"
      - "I've bought an EV. I'd like the overnight rate."
      - "change my tariff"
  - name: exit fee
    description: the cost of leaving
    examples:
      - "What do I pay if I go before the fix ends?"
      - "is there a penalty for leaving"
      - "You took 75 per fuel when I left"
      - "how much is the exit fee"
  - name: how long switching takes
    description: time to change supplier
    examples:
      - "When would my supply start with you?"
      - "how many days to move over"
      - "Is switching quick?"
      - "If I sign up today, will it be done by the 1st?"
  - name: standing charge
    description: the daily fixed cost
    examples:
      - "Why do I pay when I use nothing?"
      - "whats the 53p a day"
      - "Explain the standing charge"
      - "There's a fixed daily amount. What does it cover?"
  - name: power cut
    description: no supply
    examples:
      - "The whole street is dark"
      - "no electric since 6"
      - "When will the lights be back?"
      - "Is there a power outage in LS6?"
  - name: moving home
    description: a change of property
    examples:
      - "We hand the keys back on Friday"
      - "just bought this flat and you supply it"
      - "Can I take you with me to the new place?"
      - "I'm moving next month"
  - name: struggling to pay
    description: help with arrears
    examples:
      - "I'm choosing between heating and food"
      - "can i spread what i owe"
      - "Lost my job and I'm behind"
      - "I can't pay this winter"
