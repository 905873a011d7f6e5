topics:
  - name: No water
    description: nothing from the tap
    examples:
      - "The taps are dry"
      - "nothing's come out since seven"
      - "We have no water"
      - "Can't flush or wash. Is the street off?"
  - name: Low pressure
    description: a weak flow
    examples:
      - "The shower is a dribble"
      - "takes ten minutes to fill the kettle"
      - "Why is the pressure so low?"
      - "upstairs barely trickles"
  - name: Discoloured water
    description: an odd look
    examples:
      - "It's coming out brown"
      - "milky with tiny bubbles, safe?"
      - "Our water is discoloured"
      - "The bath looks like weak tea"
  - name: Taste or smell
    description: an odd flavour
    examples:
      - "It's like drinking a swimming pool"
      - "metallic tang in my tea"
      - "The water smells odd"
      - "whiff of eggs from the cold tap"
  - name: Street leak
    description: a burst outside
    examples:
      - "It's bubbling up through the pavement"
      - "a main has burst on elm road"
      - "Report a leak in the street"
      - "There's a stream down our lane. It hasn't rained."
  - name: Leak allowance
    description: money off after a leak
    examples:
      - "Our pipe burst underground, must I pay for all that?"
      - "can you write off what was lost"
      - "Apply for a leak allowance"
      - "Plumber's fixed it. Will you adjust the huge bill?"
  - name: Blocked drain
    description: sewage backing up
    examples:
      - "The manhole is overflowing"
      - "toilet's backing up and so is next door's"
      - "Who clears a blocked drain?"
      - "sewage in the garden"
  - name: Request a meter
    description: paying by use
    examples:
      - "I live alone and want to pay for what I use"
      - "can you fit one for free"
      - "I'd like a meter"
      - "get me off the flat rate"
  - name: Meter removal
    description: going back to a flat rate
    examples:
      - "It costs more now, take it out"
      - "can i go back to fixed bills"
      - "Remove my meter"
      - "Tried it for a year. I want the old way."
  - name: Why a sewerage charge
    description: the reason for wastewater costs
    examples:
      - "Why do I pay for what goes down the plughole?"
      - "whats surface drainage for"
      - "Explain the sewerage charge"
      - "how come rain off my roof costs money"
  - name: Hosepipe ban
    description: drought rules
    examples:
      - "Can I use the sprinkler?"
      - "am i allowed to fill a paddling pool"
      - "When does the ban end?"
      - "is washing the car ok in the drought"
  - name: Hardness
    description: limescale
    examples:
      - "My kettle furs up in a week"
      - "what setting for dishwasher salt here"
      - "How hard is our water?"
      - "do i need a softener in this area"
