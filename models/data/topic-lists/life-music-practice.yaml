topics:
  - name: book practice room
    description: reserving a space
    examples:
      - "I need somewhere to play for an hour"
      - "get me a soundproof booth at five"
      - "reserve the one with the grand tomorrow"
      - "can I book a practice room"
  - name: borrow instrument
    description: taking one on loan
    examples:
      - "Have you got a cello I could use?"
      - "I left my trumpet at home this term"
      - "do you lend out guitars"
      - "I'd like to borrow an instrument"
  - name: renew loan
    description: keeping it longer
    examples:
      - "Can I keep the viola another term?"
      - "I need the amp for two more weeks"
      - "push back the date the flute is due"
      - "please renew my oboe loan"
  - name: loan overdue
    description: late back
    examples:
      - "I should have returned the sax last week"
      - "is there a fine for the late clarinet"
      - "I got a warning about not bringing it back"
      - "my violin loan is overdue"
  - name: piano tuning
    description: a piano sounds off
    examples:
      - "The upright sounds horribly flat"
      - "middle C is way off in booth three"
      - "when is the technician coming for the grand"
      - "this piano badly needs tuning"
  - name: instrument storage
    description: where to keep it
    examples:
      - "Where can I leave my double bass?"
      - "is there a secure cupboard for a tuba"
      - "I can't carry my harp home every night"
      - "do you have instrument storage"
  - name: audition requirements
    description: what to prepare
    examples:
      - "What do I have to play to get in?"
      - "will there be sight reading"
      - "do I need two contrasting pieces"
      - "what are the audition requirements"
  - name: audition outcome
    description: whether you got in
    examples:
      - "Did I get into the orchestra?"
      - "when will I hear after singing for the panel"
      - "have the successful players been told"
      - "what was the outcome of my audition"
  - name: rehearsal schedule
    description: when groups meet
    examples:
      - "What night does the choir meet?"
      - "when is big band this week"
      - "is there an extra run through before the concert"
      - "send me the rehearsal schedule"
  - name: find teacher
    description: private lessons
    examples:
      - "Who gives drum lessons around here?"
      - "I'd like singing tuition as a beginner"
      - "recommend someone to coach me on bassoon"
      - "help me find a teacher"
  - name: find accompanist
    description: someone to play with you
    examples:
      - "I need a pianist for my recital"
      - "who could play along while I sing"
      - "is anyone free to back me in my sonata"
      - "how do I find an accompanist"
  - name: sheet music
    description: getting scores
    examples:
      - "Where do I get the alto part?"
      - "have you got the score for the requiem"
      - "I need a copy of the second violin pages"
      - "can I borrow sheet music"
