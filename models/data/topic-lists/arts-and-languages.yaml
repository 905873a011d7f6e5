topics:
  - name: pronunciation
    description: how words sound
    examples:
      - "How do I roll my r?"
      - "is the final t silent"
      - "I can't hear the difference between the tones"
      - "where does the stress fall"
  - name: vocabulary
    description: learning words
    examples:
      - "I forget new words within a day"
      - "do flashcards work"
      - "how many do I need to read a newspaper"
      - "what's the best way to memorise nouns"
  - name: conjugation
    description: verb forms
    examples:
      - "When do I use the subjunctive?"
      - "why is it fui and not iba"
      - "what's the past of gehen"
      - "these irregular endings confuse me"
  - name: gender and articles
    description: masculine and feminine
    examples:
      - "Why is table feminine?"
      - "der, die or das here"
      - "is it le or la before h"
      - "how do I know which nouns take el"
  - name: chords
    description: harmony
    examples:
      - "What notes are in F minor seventh?"
      - "why does V resolve to I"
      - "I can't barre on the guitar"
      - "major versus diminished"
  - name: rhythm
    description: beat and time
    examples:
      - "How do I count 6/8?"
      - "I keep rushing with the metronome"
      - "what's a dotted quaver worth"
      - "clapping triplets is hard"
  - name: perspective
    description: depth in drawing
    examples:
      - "Where do I put the vanishing point?"
      - "my buildings look like they lean"
      - "how do I foreshorten an arm"
      - "the road doesn't seem to recede"
  - name: colour mixing
    description: making paints
    examples:
      - "My greens turn to mud"
      - "how do I get a skin tone"
      - "what makes a good purple"
      - "warm versus cool blue"
  - name: exposure
    description: light in photographs
    examples:
      - "My pictures are too dark"
      - "which shutter speed and aperture"
      - "the sky is blown out"
      - "does high ISO add grain"
  - name: metre
    description: the beat of verse
    examples:
      - "Is this line iambic?"
      - "how many stresses in a ballad"
      - "I can't scan the third stanza"
      - "what's a trochee"
  - name: symbolism
    description: hidden meanings
    examples:
      - "What does the green light stand for?"
      - "is the whale God"
      - "why so many mirrors in the story"
      - "the river seems to represent time"
  - name: characters
    description: people in a story
    examples:
      - "Why does Hamlet delay?"
      - "is the narrator reliable"
      - "I can't stand Emma"
      - "what motivates the brother"
  - name: mythology
    description: gods and heroes
    examples:
      - "Why is Poseidon angry with him?"
      - "who were the Titans"
      - "is Loki evil"
      - "how did Persephone end up below"
