topics:
  - name: intervals
    description: distance between notes
    examples:
      - "Is C to F sharp an augmented fourth?"
      - "how many semitones in a minor sixth"
      - "why perfect and not major"
      - "compound ones bigger than octave"
  - name: keys
    description: signatures and relatives
    examples:
      - "What has four flats?"
      - "order of sharps"
      - "relative minor of E"
      - "how does the circle of fifths help"
  - name: modes
    description: rotations of the scale
    examples:
      - "Dorian vs Aeolian"
      - "which one has the raised fourth"
      - "white notes from G to G"
      - "why phrygian sounds spanish"
  - name: inversions
    description: which note is in the bass
    examples:
      - "What does 6/4 mean under a chord?"
      - "the third is on the bottom"
      - "figured bass for sevenths"
      - "is C/E still C major"
  - name: cadences
    description: phrase endings
    examples:
      - "V goes to vi at the end, what's that called?"
      - "plagal or authentic"
      - "the phrase stops on the dominant"
      - "amen ending"
  - name: part-writing
    description: moving voices
    examples:
      - "I can't get rid of parallel fifths"
      - "which note do I double in SATB"
      - "tenor crosses above alto"
      - "must leading tone resolve up"
  - name: metre
    description: beats and bars
    examples:
      - "6/8 vs 3/4"
      - "how to beam these quavers"
      - "simple or compound time"
      - "counting in seven"
  - name: modulation
    description: changing key
    examples:
      - "How do I find the pivot chord?"
      - "starts in G but by bar 12 feels like D"
      - "is it just tonicization"
      - "smooth way to get to a distant tonic"
  - name: form
    description: large structure
    examples:
      - "Rounded binary or ternary?"
      - "where does the development begin"
      - "ABACA"
      - "period vs sentense"
  - name: transposition
    description: rewriting at another pitch
    examples:
      - "What does a B flat clarinet actually sound?"
      - "horn in F to concert pitch"
      - "singer needs it a tone lower"
      - "rewrite flute line for alto sax"
  - name: dictation
    description: writing down by ear
    examples:
      - "I can't hear the bass line"
      - "how many times is the melody played"
      - "apps for aural practice"
      - "I lose track after two bars of listening"
  - name: MuseScore
    description: notation software
    examples:
      - "How do I enter a second voice?"
      - "playback is silent"
      - "export my score to pdf"
      - "cant delete the extra rests"
