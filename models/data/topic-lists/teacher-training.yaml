topics:
  - name: Plan a lesson
    description: objectives and sequence
    examples:
      - "My activities always overrun"
      - "how to word a learning objective"
      - "starter ideas for period one"
      - "what goes in the plenary"
  - name: Manage behaviour
    description: keeping order
    examples:
      - "Year 9 won't stop talking"
      - "when to give detention"
      - "they test me because I'm new"
      - "two boys throwing things"
  - name: Differentiate
    description: meeting mixed levels
    examples:
      - "Some finish in five minutes, others never start"
      - "scaffolds for weaker readers"
      - "stretching the top table"
      - "three worksheets or one"
  - name: Check understanding
    description: formative assessment
    examples:
      - "Exit ticket ideas"
      - "they all nod but then fail"
      - "mini whiteboards"
      - "what is a hinge question"
  - name: Mark work
    description: feedback to pupils
    examples:
      - "Ninety books a night is killing me"
      - "they never read my comments"
      - "making a rubric"
      - "whole class feedback sheet"
  - name: Talk to parents
    description: contact with home
    examples:
      - "Angry email from a mum"
      - "first phone call home"
      - "what to say at conferences"
      - "father disputes his son's report"
  - name: Support additional needs
    description: inclusion
    examples:
      - "How do I follow an IEP?"
      - "autistic pupil overwhelmed by noise"
      - "dyslexia friendly slides"
      - "adjustments for ADHD"
  - name: Raise a welfare concern
    description: safeguarding
    examples:
      - "A child told me something worrying"
      - "can I promise to keep a secret"
      - "I noticed bruises"
      - "who is the designated lead"
  - name: Get observed
    description: mentor visits
    examples:
      - "My tutor is watching me Thursday"
      - "got told my pace was slow in the debrief"
      - "can I pick which class she sits in on"
      - "so nervous with someone at the back"
  - name: Apply learning theory
    description: ideas about learning
    examples:
      - "Vygotsky vs Piaget"
      - "what's cognitive load"
      - "are learning styles a myth"
      - "ZPD example"
  - name: Build a portfolio
    description: evidence for standards
    examples:
      - "What counts as proof for standard 4?"
      - "how many reflections to upload"
      - "organising my folder"
      - "can one artefact be used twice"
  - name: Land a first post
    description: getting hired
    examples:
      - "When do schools advertise?"
      - "personal statement for a vacancy"
      - "should I do supply first"
      - "demo class at the interview"
