topics:
  - name: First law
    description: energy balances
    examples:
      - "Is work done on the gas positive?"
      - "Q minus W or plus"
      - "closed system energy balance"
      - "internal energy change in rigid tank"
  - name: Entropy
    description: irreversibility
    examples:
      - "Can delta S be negative?"
      - "is it really disorder"
      - "generation term came out below zero"
      - "Clausius inequality"
  - name: Steam tables
    description: looking up properties
    examples:
      - "My pressure is between two rows"
      - "superheated or saturated?"
      - "getting h from quality"
      - "compressed liquid isnt listed"
  - name: Ideal gases
    description: equation of state
    examples:
      - "Which R do I use?"
      - "when is PV=mRT valid"
      - "compressibility chart"
      - "Celsius or kelvin in the formula"
  - name: Rankine cycle
    description: vapour power plants
    examples:
      - "Why reheat between turbines?"
      - "open feedwater heater fraction"
      - "pump work seems tiny"
      - "effect of lower condenser pressure"
  - name: Engine cycles
    description: Otto and Diesel
    examples:
      - "What's the cutoff ratio?"
      - "air standard assumptions"
      - "spark vs compression ignition"
      - "mean effective pressure"
  - name: Refrigeration
    description: moving heat uphill
    examples:
      - "How can COP be above 1?"
      - "R-134a leaving the evaporator"
      - "heat pump in winter"
      - "what is a ton of cooling"
  - name: Nozzles and diffusers
    description: steady flow devices
    examples:
      - "Exit velocity is absurdly small"
      - "can I ignore inlet kinetic energy"
      - "why does pressure rise when flow slows"
      - "outlet area from mass flow"
  - name: Psychrometrics
    description: moist air
    examples:
      - "Wet bulb vs dew point"
      - "reading relative humidity off the chart"
      - "how much water condenses in the duct"
      - "mixing two humid streams"
  - name: Conduction
    description: heat through solids
    examples:
      - "Resistances for a layered wall"
      - "Fourier's minus sign"
      - "critical insulation radius"
      - "temperature profile inside the rod"
  - name: Convection
    description: heat carried by fluid
    examples:
      - "Which Nusselt correlation?"
      - "wind over a hot plate"
      - "natural or forced"
      - "what Prandtl number means"
  - name: Formula sheet
    description: what you may bring
    examples:
      - "Can my notes be double sided?"
      - "will equations be provided in the midterm"
      - "typed or handwritten crib"
      - "is one index card the limit"
