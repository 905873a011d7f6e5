topics:
  - name: pair watch
    description: first connection
    examples:
      - "How do I link it to my Android?"
      - "just unboxed it, how does it talk to my phone"
      - "Start pairing"
      - "where's the code to connect them"
  - name: watch keeps disconnecting
    description: the link drops
    examples:
      - "It loses my phone every hour"
      - "bluetooth drops all the time"
      - "Why does it keep disconnecting?"
      - "Linked fine at first. Now the red icon comes and goes."
  - name: battery drains fast
    description: short life
    examples:
      - "Dead by lunchtime"
      - "it used to last five days, now one"
      - "Why is the battery so bad since the update?"
      - "loses 30% overnight"
  - name: will not charge
    description: no power going in
    examples:
      - "Left it on the dock all night and it's at 2%"
      - "no lightning bolt when plugged in"
      - "It isn't charging"
      - "the puck does nothing"
  - name: how long charging takes
    description: time to fill
    examples:
      - "How many minutes from empty to full?"
      - "is half an hour on the dock enough"
      - "What's the normal charging time?"
      - "when can i unplug a new one"
  - name: step count wrong
    description: bad totals
    examples:
      - "It gave me 3000 while I was knitting"
      - "walked five miles and it shows 400"
      - "My steps are off"
      - "pushing the pram doesn't register"
  - name: change step goal
    description: a new target
    examples:
      - "Make my daily target 8000"
      - "ten thousand is too many for me"
      - "Edit my goal"
      - "I hit it by noon. Set it higher."
  - name: heart rate missing
    description: no pulse shown
    examples:
      - "Just dashes where my pulse should be"
      - "green light on the back is off"
      - "No heart rate during runs"
      - "bpm graph has gaps"
  - name: sleep not recorded
    description: no night data
    examples:
      - "Nothing logged for last night"
      - "it thinks i never went to bed"
      - "Why no sleep score?"
      - "wore it overnight and the chart is empty"
  - name: why location is needed
    description: the reason for a permission
    examples:
      - "Why does it want to know where I am?"
      - "whats gps permission for"
      - "Why must location be always on?"
      - "It's a fitness band. What does it need my whereabouts for?"
  - name: water depth limit
    description: how wet it may get
    examples:
      - "Can I swim in it?"
      - "is 30 metres ok"
      - "How water resistant is it?"
      - "safe in the shower?"
  - name: firmware update stuck
    description: an install has hung
    examples:
      - "It's been at 47% for an hour"
      - "spinning logo since the new version started installing"
      - "The update won't finish"
      - "progress ring frozen"
