topics:
  - name: derivatives
    description: rates of change
    examples:
      - "When do I use the chain rule?"
      - "how do I find the slope of the tangent"
      - "differentiate x to the x"
      - "what does dy/dx mean"
  - name: integrals
    description: areas and antiderivatives
    examples:
      - "Why add a constant?"
      - "by parts or substitution here"
      - "area between two curves"
      - "how do I pick u and dv"
  - name: limits
    description: approaching a value
    examples:
      - "What happens as x goes to infinity?"
      - "I get zero over zero"
      - "explain epsilon and delta"
      - "when can I use L'Hopital"
  - name: series
    description: infinite sums
    examples:
      - "Does 1/n converge?"
      - "how many Taylor terms do I need"
      - "ratio test gives 1, now what"
      - "find the radius of convergence"
  - name: matrices
    description: linear algebra
    examples:
      - "Why isn't AB the same as BA?"
      - "what's an eigenvalue"
      - "the determinant is zero so is there an inverse"
      - "how do I row reduce"
  - name: fractions
    description: parts of a whole
    examples:
      - "Why flip and multiply?"
      - "how do I add a third and a quarter"
      - "my pupils can't find common denominators"
      - "is 3/8 bigger than 2/5"
  - name: trigonometry
    description: angles and triangles
    examples:
      - "Sine or cosine for this side?"
      - "why use radians"
      - "how do I remember the unit circle"
      - "find the angle from two lengths"
  - name: forces
    description: Newton's laws
    examples:
      - "If action equals reaction why does anything move?"
      - "which way does friction point"
      - "draw the free body diagram"
      - "what's the tension in the rope"
  - name: energy
    description: work and conservation
    examples:
      - "Where do the joules go when it stops?"
      - "kinetic versus potential"
      - "is any work done holding a box still"
      - "how fast at the bottom of the ramp"
  - name: circuits
    description: electricity
    examples:
      - "Series or parallel resistors?"
      - "why does the bulb dim"
      - "what's the voltage across the capacitor"
      - "does current get used up"
  - name: waves
    description: sound and light
    examples:
      - "Why does the siren change pitch?"
      - "how do the two slits make fringes"
      - "wavelength from frequency"
      - "what's a node on a string"
  - name: units
    description: measurement and rounding
    examples:
      - "How many significant figures?"
      - "should the answer be in joules or kJ"
      - "I'm off by a factor of a thousand"
      - "do I round at each step"
