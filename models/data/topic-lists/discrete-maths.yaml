topics:
  - name: induction
    description: base case and step
    examples:
      - "Aren't we assuming what we want to prove?"
      - "stuck going from k to k+1"
      - "when do I need the strong version"
      - "all horses same colour"
  - name: contradiction
    description: indirect proof
    examples:
      - "Why is root 2 irrational?"
      - "what do I suppose at the start"
      - "I reached 1 = 0, am I done"
      - "assume finitely many primes"
  - name: truth tables
    description: propositional logic
    examples:
      - "Why is false implies true true?"
      - "is this a tautology"
      - "rows for p, q and r"
      - "only if vs if"
  - name: quantifiers
    description: for all and exists
    examples:
      - "Negating everyone loves someone"
      - "does the order of ∀ and ∃ matter"
      - "bound or free variable"
      - "translate exactly one into symbols"
  - name: sets
    description: membership and operations
    examples:
      - "Element of or subset of?"
      - "power set of the empty set"
      - "Venn diagram for A minus B"
      - "union distributes over intersection"
  - name: bijections
    description: kinds of function
    examples:
      - "One-to-one vs onto"
      - "showing f is surjective"
      - "two inputs give the same output"
      - "when does inverse exist"
  - name: relations
    description: equivalence and order
    examples:
      - "Antisymmetric vs not symmetric"
      - "is it transitive"
      - "drawing a Hasse diagram"
      - "equivalence classes"
  - name: counting
    description: permutations and combinations
    examples:
      - "Arrangements of MISSISSIPPI"
      - "does order matter here"
      - "stars and bars"
      - "how many full house hands"
  - name: pigeonhole
    description: forced repeats
    examples:
      - "How many socks guarantee a pair?"
      - "13 people, two share a month"
      - "what are the boxes in Q4"
      - "some drawer must hold at least three"
  - name: congruences
    description: modular arithmetic
    examples:
      - "Last digit of 7^222"
      - "inverse of 5 mod 12"
      - "Chinese remainder steps"
      - "Fermat's little theorem"
  - name: graphs
    description: vertices and edges
    examples:
      - "Euler vs Hamilton circuit"
      - "is K5 planar"
      - "handshake lemma"
      - "chromatic number"
  - name: LaTeX
    description: typesetting homework
    examples:
      - "Missing $ inserted"
      - "Overleaf won't compile"
      - "line up the equals signs"
      - "command for blackboard N"
