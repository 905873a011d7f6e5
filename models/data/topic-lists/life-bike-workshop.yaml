topics:
  - name: book service
    description: arranging a check
    examples:
      - "Can a mechanic look it over on Thursday?"
      - "I'd like a slot for a full tune up"
      - "fit me in for an annual check"
      - "book my bike a service"
  - name: move appointment
    description: changing a slot
    examples:
      - "Can I bring it Friday instead?"
      - "I need a later slot than the one I have"
      - "shift my drop off to next week"
      - "please move my workshop appointment"
  - name: repair status
    description: progress on a job
    examples:
      - "Is my bike ready to collect?"
      - "have you started on the blue hybrid"
      - "how far along is the mechanic"
      - "what's the status of my repair"
  - name: repair quote
    description: likely cost
    examples:
      - "How much would a new chain be, fitted?"
      - "what do you charge to true a wheel"
      - "give me a rough price before starting"
      - "I'd like a quote for the repair"
  - name: puncture
    description: a flat tyre
    examples:
      - "My back tyre has gone flat"
      - "I rode over glass and it's hissing"
      - "the inner tube keeps losing air"
      - "can you patch a puncture today"
  - name: brake trouble
    description: poor stopping
    examples:
      - "It takes ages to stop in the wet"
      - "the lever pulls right to the handlebar"
      - "awful squeal whenever I slow down"
      - "my front brake is rubbing"
  - name: gears slipping
    description: poor shifting
    examples:
      - "The chain jumps when I go uphill"
      - "it won't shift onto the big ring"
      - "pedals skip whenever I push hard"
      - "my gears keep slipping out"
  - name: borrow tools
    description: doing it yourself
    examples:
      - "Can I use your stand and spanners?"
      - "lend me a pump for five minutes"
      - "have you got an allen key I could use"
      - "do you let people borrow tools"
  - name: maintenance class
    description: learning repairs
    examples:
      - "Teach me to fix things myself"
      - "do you run evening lessons for beginners"
      - "I'd like to learn how to change cables"
      - "when is the next maintenance class"
  - name: buy used bike
    description: second-hand sales
    examples:
      - "Any refurbished ones for sale?"
      - "I want something second hand under eighty pounds"
      - "do you sell the abandoned cycles"
      - "I'd like to buy a used bike"
  - name: donate bike
    description: giving one away
    examples:
      - "I'm graduating and you can have my old racer"
      - "do you take unwanted cycles"
      - "I'd like to give mine to a new student"
      - "where can I donate a bike"
  - name: bike stolen
    description: theft from campus
    examples:
      - "Someone cut my lock outside the library"
      - "I came back and the rack was empty"
      - "a thief rode off on mine last night"
      - "my bike has been stolen"
