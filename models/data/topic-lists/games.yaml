topics:
  - name: game crashes
    description: the game closes or freezes
    examples:
      - "It quits to desktop at the second boss"
      - "freezes on the loading screen"
      - "shuts itself down every ten minutes"
      - "my console locks up whenever I open the map"
  - name: lag
    description: delay in online play
    examples:
      - "My ping is 300"
      - "enemies teleport around"
      - "shots register a second late"
      - "rubber banding in every match"
  - name: lost save
    description: progress has gone
    examples:
      - "Forty hours gone"
      - "my character has been reset to level one"
      - "the slot is empty now"
      - "all my progress disappeared after the patch"
  - name: transfer save
    description: moving progress
    examples:
      - "Can I carry on from my PC on the handheld?"
      - "how do I move my character to a new console"
      - "is there cross progression"
      - "bring my world over to another machine"
  - name: account banned
    description: suspended from play
    examples:
      - "It says I'm suspended and I did nothing"
      - "why can't I play until March"
      - "I want to appeal my ban"
      - "got kicked permanently for no reason"
  - name: account hacked
    description: someone else got in
    examples:
      - "Somebody logged in from another country and sold my gear"
      - "my email was changed and it wasn't me"
      - "I think a stranger is using my profile"
      - "there are matches in my history I never played"
  - name: report cheater
    description: another player is cheating
    examples:
      - "This guy shoots through walls"
      - "obvious aimbot in my last round"
      - "how do I flag someone for hacking"
      - "player was flying around the map"
  - name: item not received
    description: a reward is missing
    examples:
      - "Finished the quest but no sword"
      - "the skin I bought isn't in my inventory"
      - "where's my preorder bonus"
      - "never got the season reward"
  - name: item received twice
    description: a duplicate
    examples:
      - "I have two of the same mount now"
      - "the pack was added double"
      - "why did it give me the bundle again"
      - "got a duplicate of my reward"
  - name: system requirements
    description: what hardware is needed
    examples:
      - "Will it run on my old laptop?"
      - "is 8GB enough"
      - "what graphics card do I need"
      - "how much disk space does it take"
  - name: remap controls
    description: changing buttons
    examples:
      - "I want jump on a different key"
      - "how do I invert the camera"
      - "can I swap the triggers"
      - "set up a left handed layout"
  - name: controller not working
    description: the pad is not detected
    examples:
      - "The gamepad does nothing"
      - "it doesn't see my joystick"
      - "buttons stopped responding"
      - "pad connects but the game ignores it"
  - name: add friend
    description: playing with others
    examples:
      - "How do I invite my brother?"
      - "where do I enter her tag"
      - "I want to put someone on my list"
      - "send a buddy request"
  - name: minimum age
    description: how old a player must be
    examples:
      - "Can my nine year old play?"
      - "is it ok for kids"
      - "do you have to be 18"
      - "how old must I be to sign up"
  - name: hint
    description: help with a puzzle
    examples:
      - "I'm stuck in the water temple"
      - "how do I beat the dragon"
      - "where's the third key"
      - "give me a clue for this level"
