topics:
  - name: supply and demand
    description: how prices are set
    examples:
      - "Why does the price rise when the harvest fails?"
      - "shift of the curve or movement along it"
      - "what happens with a rent ceiling"
      - "where's the equilibrium"
  - name: inflation
    description: rising prices
    examples:
      - "Why not just print more money?"
      - "how is the CPI measured"
      - "everything costs more than last year, why"
      - "real versus nominal wages"
  - name: unemployment
    description: people out of work
    examples:
      - "Do discouraged workers count?"
      - "frictional or structural"
      - "why can't everyone have a job"
      - "does a minimum wage cost jobs"
  - name: trade
    description: imports and exports
    examples:
      - "Who really pays a tariff?"
      - "explain comparative advantage"
      - "is a deficit with China bad"
      - "why do countries specialise"
  - name: monopoly
    description: market power
    examples:
      - "Why does a single seller produce less?"
      - "should big tech be broken up"
      - "what are barriers to entry"
      - "how do cartels hold together"
  - name: roman empire
    description: ancient Rome
    examples:
      - "Why did Augustus refuse the title of king?"
      - "what did the legions eat"
      - "was 476 really the end"
      - "how much power did the Senate keep"
  - name: french revolution
    description: France from 1789
    examples:
      - "Why storm the Bastille?"
      - "was Robespierre a tyrant"
      - "who were the Third Estate"
      - "did the king have to die"
  - name: cold war
    description: the superpower rivalry
    examples:
      - "How close did the missile crisis come?"
      - "why build the Berlin Wall"
      - "what was containment"
      - "did the arms race bankrupt the Soviets"
  - name: industrial revolution
    description: the rise of factories
    examples:
      - "Why did steam power start in Britain?"
      - "were mill workers better off"
      - "what did the Luddites want"
      - "how did railways change towns"
  - name: slavery
    description: the slave trade and abolition
    examples:
      - "How many died on the Middle Passage?"
      - "what ended the plantations"
      - "who ran the Underground Railroad"
      - "were owners compensated on emancipation"
  - name: ethics
    description: right and wrong
    examples:
      - "Should I pull the lever?"
      - "would Kant ever lie"
      - "is the greatest happiness all that matters"
      - "are morals relative"
  - name: free will
    description: choice and determinism
    examples:
      - "If my brain decides first, did I choose?"
      - "what is compatibilism"
      - "could I have done otherwise"
      - "can we blame anyone in a clockwork universe"
