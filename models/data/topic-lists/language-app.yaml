topics:
  - name: streak lost
    description: the count reset
    examples:
      - "400 days gone overnight"
      - "i practised yesterday and it's back to zero"
      - "Why did I lose my streak?"
      - "Flew across time zones. My run's been wiped."
  - name: protect streak
    description: skipping a day safely
    examples:
      - "I'm camping this weekend, can I keep my run?"
      - "how do i skip a day safely"
      - "Buy a streak shield"
      - "no signal tomorrow and i don't want to reset"
  - name: answer marked wrong
    description: a correct reply was refused
    examples:
      - "My translation was fine and you failed it"
      - "native speaker here, that's valid"
      - "Why was this marked wrong?"
      - "It shows exactly what I typed as the solution"
  - name: speech not recognised
    description: it cannot hear me
    examples:
      - "I say it perfectly and it never passes"
      - "the talking exercises don't pick me up"
      - "Speech recognition is broken"
      - "it buzzes before i open my mouth"
  - name: turn off speaking tasks
    description: no talking
    examples:
      - "I'm on the bus and can't talk"
      - "stop making me say things aloud"
      - "Disable speaking tasks"
      - "typing only please"
  - name: lessons too easy
    description: skipping ahead
    examples:
      - "I already know all this"
      - "can i jump to intermediate"
      - "These lessons are too easy"
      - "Lived in Madrid for years. Spare me 'the apple is red'."
  - name: lessons too hard
    description: going back
    examples:
      - "I'm completely lost in unit 9"
      - "it's moving faster than i can follow"
      - "This is too hard"
      - "put me down a level"
  - name: add a language
    description: another course
    examples:
      - "I'd like to try Korean as well"
      - "can i do two at once"
      - "Add another language"
      - "start welsh but keep my french"
  - name: reset progress
    description: starting again
    examples:
      - "Wipe it all, I want to begin from scratch"
      - "back to lesson one please"
      - "Reset my progress"
      - "Been away for years. Clear what I did."
  - name: mistake limit
    description: running out of lives
    examples:
      - "Out of hearts again"
      - "how many errors before it stops me"
      - "Is there a limit on mistakes?"
      - "have to wait five hours after a few slips"
  - name: leaderboards
    description: competing
    examples:
      - "Why was I demoted to silver?"
      - "i don't want to race strangers"
      - "How do leaderboards work?"
      - "the guy in first has impossible points"
  - name: feeling discouraged
    description: low spirits
    examples:
      - "I'll never be fluent"
      - "a year in and i can't order a coffee"
      - "I'm so discouraged"
      - "honestly thinking of giving up"
