topics:
  - name: photosynthesis
    description: how plants use light
    examples:
      - "Where does the oxygen a leaf gives off come from?"
      - "what does chlorophyll actually do"
      - "why does the Calvin cycle need ATP"
      - "do plants make sugar at night"
  - name: cell division
    description: mitosis and meiosis
    examples:
      - "When do the chromatids separate?"
      - "why do gametes have half the chromosomes"
      - "what happens in prophase"
      - "what's the spindle for"
  - name: inheritance
    description: genes and traits
    examples:
      - "Can two brown-eyed parents have a blue-eyed child?"
      - "how do I fill in a Punnett square"
      - "why are more men colour blind"
      - "what makes an allele dominant"
  - name: evolution
    description: natural selection
    examples:
      - "Why are there still monkeys?"
      - "how do new species arise"
      - "is drift the same as selection"
      - "why did the finches' beaks change"
  - name: enzymes
    description: biological catalysts
    examples:
      - "Why does amylase stop working when boiled?"
      - "what's an active site"
      - "competitive versus allosteric inhibition"
      - "what does Km measure"
  - name: immunity
    description: defence against infection
    examples:
      - "What's the difference between B and T cells?"
      - "how do antibodies recognise a virus"
      - "why don't we get measles twice"
      - "what causes allergies"
  - name: circulation
    description: heart and blood
    examples:
      - "Why is the left ventricle thicker?"
      - "do all arteries carry oxygen"
      - "what do the valves in veins do"
      - "what makes the pulse speed up"
  - name: nerves
    description: neurons and the brain
    examples:
      - "How does a signal cross a synapse?"
      - "what's myelin for"
      - "why is the resting potential negative"
      - "how does a reflex bypass thinking"
  - name: ecosystems
    description: food webs and habitats
    examples:
      - "Why are there so few top predators?"
      - "what happens if the wolves are removed"
      - "where does the energy go between levels"
      - "what's a niche"
  - name: protein synthesis
    description: from gene to protein
    examples:
      - "What does tRNA carry?"
      - "how does the ribosome know where to start"
      - "transcription versus translation"
      - "why three bases per codon"
  - name: lab safety
    description: working safely
    examples:
      - "Do I need goggles for this one?"
      - "I got stain on my skin"
      - "where do used scalpels go"
      - "can I wear sandals to the practical"
  - name: microscope
    description: using the instrument
    examples:
      - "I can't get the slide in focus"
      - "how do I work out magnification"
      - "when do I use oil immersion"
      - "all I see is a grey circle"
