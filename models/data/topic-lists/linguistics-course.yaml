topics:
  - name: IPA
    description: phonetic transcription
    examples:
      - "Which symbol for the th in this?"
      - "schwa or wedge"
      - "broad vs narrow brackets"
      - "how to type the ng letter"
  - name: articulation
    description: making sounds
    examples:
      - "Alveolar vs postalveolar"
      - "where's the tongue for k"
      - "fricative or affricate"
      - "how to feel voicing"
  - name: phonemes
    description: contrast and allophones
    examples:
      - "Finding minimal pairs"
      - "complementary distribution"
      - "are these one sound or two in Korean"
      - "choosing the underlying form"
  - name: morphology
    description: parts of words
    examples:
      - "Inflectional or derivational?"
      - "is cran a morpheme"
      - "splitting Swahili verbs into pieces"
      - "infix examples"
  - name: syntax trees
    description: phrase structure
    examples:
      - "Where does the PP attach?"
      - "constituency tests"
      - "X-bar complement vs adjunct"
      - "diagram for saw the man with telescope"
  - name: semantics
    description: literal meaning
    examples:
      - "Sense vs reference"
      - "does A entail B"
      - "hyponym meaning"
      - "truth conditions for every"
  - name: pragmatics
    description: meaning in context
    examples:
      - "Which Gricean maxim is flouted?"
      - "can you pass the salt isn't really a question"
      - "cancelling an implicature"
      - "speech acts"
  - name: acquisition
    description: how children learn
    examples:
      - "Why do toddlers say goed?"
      - "critical period evidence"
      - "wug test"
      - "babbling stages"
  - name: dialects
    description: social variation
    examples:
      - "Labov's department store study"
      - "is AAVE rule governed"
      - "what's an isogloss"
      - "soda vs pop"
  - name: language change
    description: history of languages
    examples:
      - "Grimm's law"
      - "reconstructing the proto form"
      - "cognate or borrowing"
      - "Great Vowel Shift"
  - name: writing systems
    description: scripts
    examples:
      - "Abjad vs abugida"
      - "is Chinese pictographic"
      - "how Hangul blocks work"
      - "kana is a syllabary?"
  - name: Praat
    description: acoustic software
    examples:
      - "I can't see the formants"
      - "making a TextGrid"
      - "pitch track jumps about"
      - "wav won't open"
