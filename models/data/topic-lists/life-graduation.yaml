topics:
  - name: ceremony date
    description: when it takes place
    examples:
      - "What day do the historians graduate?"
      - "are we morning or afternoon in July"
      - "when should my parents book off work"
      - "tell me my ceremony date"
  - name: defer ceremony
    description: attending a later one
    examples:
      - "Can I do the winter one instead?"
      - "I'd like to walk next year rather than this"
      - "move me to a later graduation"
      - "how do I defer my ceremony"
  - name: hire gown
    description: getting robes
    examples:
      - "Where do I order my robes?"
      - "I need a cap and hood for the day"
      - "reserve academic dress for someone six foot tall"
      - "how do I hire a gown"
  - name: gown wrong size
    description: robes do not fit
    examples:
      - "My robe drags along the floor"
      - "the cap keeps falling over my eyes"
      - "these sleeves are far too short"
      - "I was given the wrong size gown"
  - name: guest allowance
    description: how many may come
    examples:
      - "How many people can I bring?"
      - "is it only two seats per graduate"
      - "does a baby count towards my number"
      - "what is the guest allowance"
  - name: extra tickets
    description: asking for more seats
    examples:
      - "I need one more seat for my gran"
      - "put me on the list for spare places"
      - "can I buy two additional seats"
      - "I'd like some extra tickets"
  - name: name pronunciation
    description: how you are announced
    examples:
      - "How do I make sure they say Siobhan properly?"
      - "can I send the reader a recording"
      - "the dean will probably mangle my surname"
      - "where do I give my name's pronunciation"
  - name: certificate missing
    description: it never came
    examples:
      - "My diploma never came in the post"
      - "there was no scroll for me afterwards"
      - "everyone else has received their parchment"
      - "my certificate is still missing"
  - name: certificate misprinted
    description: it has an error
    examples:
      - "My surname is spelt wrong on the diploma"
      - "the parchment shows the wrong subject"
      - "they put the wrong year on my scroll"
      - "my certificate has been misprinted"
  - name: livestream
    description: watching remotely
    examples:
      - "Can my family watch from India?"
      - "is it being broadcast online"
      - "I need a link for relatives at home"
      - "where do I find the livestream"
  - name: official photos
    description: portraits on the day
    examples:
      - "Will someone take a picture of me on stage?"
      - "I'd like a studio portrait with my parents"
      - "how do I order prints of the handshake"
      - "where are the official photos taken"
  - name: graduate in absence
    description: not attending
    examples:
      - "Can I get my degree without turning up?"
      - "I don't want to attend at all"
      - "just confer it and skip the stage bit"
      - "I'd like to graduate in absence"
