topics:
  - name: utilitarianism
    description: judging by outcomes
    examples:
      - "Would Mill pull the lever?"
      - "act vs rule version"
      - "can you add up happiness"
      - "killing one to save five seems to follow"
  - name: Kant
    description: duty and universal law
    examples:
      - "Why can't I lie to the murderer at the door?"
      - "what is a maxim"
      - "merely as a means"
      - "categorical vs hypothetical imperative"
  - name: virtue
    description: character and flourishing
    examples:
      - "What's eudaimonia?"
      - "courage as a mean between extremes"
      - "Aristotle doesn't tell me what to do"
      - "becoming good by habit"
  - name: scepticism
    description: doubting the world
    examples:
      - "How do I know I'm not dreaming?"
      - "brain in a vat"
      - "Descartes' demon"
      - "Moore's hands seem like cheating"
  - name: knowledge
    description: justified true belief
    examples:
      - "What do Gettier cases show?"
      - "stopped clock that happens to be right"
      - "reliabilism"
      - "fake barns"
  - name: freedom
    description: will and determinism
    examples:
      - "If everything is caused, can I be blamed?"
      - "compatibilism feels like a dodge"
      - "Frankfurt cases"
      - "could I have done otherwise"
  - name: consciousness
    description: mind and body
    examples:
      - "What does Mary learn on seeing red?"
      - "are zombies conceivable"
      - "qualia meaning"
      - "how can brain matter feel anything"
  - name: identity
    description: persisting over time
    examples:
      - "Do I survive the teleporter?"
      - "Locke's prince and cobbler"
      - "am I same person after total amnesia"
      - "Parfit on fission"
  - name: God
    description: arguments about theism
    examples:
      - "Why would a perfect being allow suffering?"
      - "Anselm's proof"
      - "watchmaker analogy"
      - "Pascal's wager objections"
  - name: justice
    description: fair societies
    examples:
      - "What's behind the veil of ignorance?"
      - "Nozick on taxation"
      - "difference principle"
      - "is inequality ever fair"
  - name: fallacies
    description: bad reasoning
    examples:
      - "Is this ad hominem?"
      - "what does begging the question mean"
      - "straw man example"
      - "affirming the consequent"
  - name: induction
    description: reasoning from the past
    examples:
      - "Why expect the sun to rise tomorrow?"
      - "Hume's circularity worry"
      - "grue"
      - "all swans so far were white"
