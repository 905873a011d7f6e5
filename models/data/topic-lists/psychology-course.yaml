topics:
  - name: Conditioning
    description: learning by association
    examples:
      - "Negative reinforcement isn't punishment?"
      - "which is the CS in Pavlov's study"
      - "why slot machines resist extinction"
      - "Skinner box schedules"
  - name: Memory
    description: encoding and recall
    examples:
      - "Episodic vs semantic"
      - "why do I recall the start and end of a list"
      - "what could H.M. still learn"
      - "phonological loop"
  - name: Attachment
    description: early bonds
    examples:
      - "Baby ignores mum when she returns, which type?"
      - "Strange Situation criticisms"
      - "Harlow's monkeys"
      - "Bowlby internal working model"
  - name: Conformity
    description: group pressure
    examples:
      - "Why did people give the wrong line length?"
      - "normative vs informational influence"
      - "Asch with one ally"
      - "going along with crowd though you disagree"
  - name: Personality
    description: stable traits
    examples:
      - "What are the Big Five?"
      - "is Myers-Briggs valid"
      - "are introverts born that way"
      - "neuroticism over the lifespan"
  - name: Perception
    description: making sense of the senses
    examples:
      - "Why does the Müller-Lyer illusion work?"
      - "top-down vs bottom-up"
      - "Gestalt closure"
      - "monocular depth cues"
  - name: Neurons
    description: signalling in the brain
    examples:
      - "What triggers an action potential?"
      - "myelin does what"
      - "reuptake at the synapse"
      - "is GABA inhibitory"
  - name: Disorders
    description: diagnosing mental illness
    examples:
      - "Bipolar I vs II"
      - "DSM criteria for OCD"
      - "negative symptoms of schizophrenia"
      - "when is worry clinical"
  - name: Therapies
    description: treatments
    examples:
      - "How does CBT differ from psychoanalysis?"
      - "flooding vs gradual exposure"
      - "unconditional positive regard"
      - "does counselling work as well as pills"
  - name: Heuristics
    description: mental shortcuts
    examples:
      - "Availability or representativeness?"
      - "Linda the bank teller"
      - "first price I saw changed my guess"
      - "why people fear planes more then cars"
  - name: Sleep
    description: stages and rhythms
    examples:
      - "What happens during REM?"
      - "spindles are in which stage"
      - "why do we dream"
      - "jet lag and melatonin"
  - name: Participation credits
    description: taking part in studies
    examples:
      - "My SONA hours haven't shown up"
      - "no experiment slots left"
      - "can I write a paper instead of being a subject"
      - "I was marked a no-show by the researcher"
