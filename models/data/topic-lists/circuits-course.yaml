topics:
  - name: KCL/KVL
    description: node and loop equations
    examples:
      - "My signs flip going round the loop"
      - "when do I need a supernode"
      - "mesh or nodal here"
      - "currents into the junction don't sum to zero"
  - name: Thevenin
    description: equivalent sources
    examples:
      - "How do I find Rth with a dependent source?"
      - "open circuit voltage at a-b"
      - "converting to Norton"
      - "what load draws maximum power"
  - name: RC/RL transients
    description: switching responses
    examples:
      - "What's the capacitor voltage just after the switch closes?"
      - "finding the time constant"
      - "inductor at t = infinity"
      - "why 63 percent"
  - name: phasors
    description: sinusoidal steady state
    examples:
      - "Why is impedance imaginary?"
      - "does current lead or lag"
      - "turning a cosine into polar form"
      - "where jωL comes from"
  - name: op-amps
    description: ideal amplifiers
    examples:
      - "What's a virtual ground?"
      - "inverting gain is -Rf/Rin why"
      - "741 output stuck at the rail"
      - "point of a voltage follower"
  - name: Bode plots
    description: frequency response
    examples:
      - "Where does 20 dB per decade come from?"
      - "sketching poles and zeros"
      - "finding the corner frequency"
      - "phase asymptotes"
  - name: diodes
    description: one-way devices
    examples:
      - "Do I always assume a 0.7 V drop?"
      - "ripple in a bridge rectifier"
      - "Zener in reverse"
      - "is D1 on or off"
  - name: BJT biasing
    description: transistor operating points
    examples:
      - "Active region or saturation?"
      - "finding the Q point"
      - "what is the emitter resistor for"
      - "collector current changes with beta"
  - name: AC power
    description: real and reactive power
    examples:
      - "Watts vs VARs"
      - "correcting a lagging factor of 0.7"
      - "RMS or peak in the formula"
      - "what is kVA"
  - name: SPICE
    description: simulation software
    examples:
      - "Node is floating error"
      - "how do I run a .tran"
      - "LTspice on Mac has no toolbar"
      - "import a vendor model"
  - name: scope
    description: using the oscilloscope
    examples:
      - "The trace won't stay still"
      - "probe on 10x or 1x"
      - "where to set trigger level"
      - "screen shows only fuzz on channel 2"
  - name: breadboarding
    description: building at the bench
    examples:
      - "Which holes are connected?"
      - "power rail is split in the middle"
      - "chip doesn't fit across the gap"
      - "my jumper wires keep falling out"
