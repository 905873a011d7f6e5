topics:
  - name: bones
    description: the skeleton
    examples:
      - "Mnemonic for the carpals?"
      - "osteoblast vs osteoclast"
      - "telling left femur from right"
      - "how many lumbar vertebrae"
  - name: joints
    description: articulations
    examples:
      - "Hinge or pivot at the elbow?"
      - "what does the ACL prevent"
      - "synovial capsule parts"
      - "why shoulder dislocates so easy"
  - name: muscles
    description: movers and contraction
    examples:
      - "Origin vs insertion"
      - "what makes up the rotator cuff"
      - "actin and myosin sliding"
      - "antagonist of biceps"
  - name: heart
    description: the cardiac pump
    examples:
      - "Which valve makes the lub?"
      - "path from SA node to Purkinje"
      - "why is left ventricle thicker"
      - "preload and stroke volume"
  - name: vessels
    description: arteries and veins
    examples:
      - "Branches of the aortic arch"
      - "circle of Willis"
      - "what drains into the portal system"
      - "capillary types"
  - name: lungs
    description: breathing
    examples:
      - "Tidal volume vs vital capacity"
      - "what does surfactant do"
      - "why three lobes on the right"
      - "gas exchange in alveoli"
  - name: kidneys
    description: making urine
    examples:
      - "Loop of Henle makes no sense"
      - "what changes GFR"
      - "where is glucose reabsorbed"
      - "parts of nephron"
  - name: digestion
    description: the gut
    examples:
      - "Where is bile made and stored?"
      - "jejunum vs ileum"
      - "what parietal cells secrete"
      - "how are fats absorbed"
  - name: hormones
    description: endocrine glands
    examples:
      - "Anterior vs posterior pituitary"
      - "TSH feedback loop"
      - "what raises cortisol"
      - "insulin and glucagon"
  - name: cranial nerves
    description: the twelve pairs
    examples:
      - "Which one moves the tongue?"
      - "trigeminal branches"
      - "vagus is sensory or motor"
      - "patient can't look sideways, which number"
  - name: histology
    description: tissues under the microscope
    examples:
      - "All the slides look pink to me"
      - "squamous or cuboidal"
      - "what does H&E stain"
      - "spotting pseudostratified epithelium"
  - name: dissection
    description: the cadaver room
    examples:
      - "I'm afraid I'll faint at the donor table"
      - "the formalin smell"
      - "do we bring our own forceps"
      - "how deep is first incision"
