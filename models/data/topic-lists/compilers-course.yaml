topics:
  - name: lexer
    description: splitting into tokens
    examples:
      - "Keywords get matched as identifiers"
      - "longest match rule"
      - "nested comments in flex"
      - "unterminated string literal"
  - name: LL(1)
    description: top-down parsing
    examples:
      - "Computing FIRST and FOLLOW"
      - "removing left recursion"
      - "recursive descent loops forever"
      - "two entries in a predictive table cell"
  - name: LR/LALR
    description: bottom-up parsing
    examples:
      - "Shift/reduce conflict"
      - "closure of an item set"
      - "bison complains about dangling else"
      - "what's a handle"
  - name: AST
    description: the syntax tree
    examples:
      - "Do parentheses need a node?"
      - "visitor pattern confusion"
      - "one class per expression kind?"
      - "pretty printing the tree"
  - name: scopes
    description: symbol tables
    examples:
      - "Inner x should shadow outer x"
      - "function used before it's declared"
      - "stack of hash maps for names"
      - "duplicate declaration in a block"
  - name: typechecking
    description: static rules
    examples:
      - "Is int plus float allowed?"
      - "unification occurs check"
      - "both branches must agree"
      - "subtyping for method arguments"
  - name: IR/SSA
    description: intermediate forms
    examples:
      - "Where do phi nodes go?"
      - "three address code for a while loop"
      - "dominance frontier"
      - "each variable assigned once how"
  - name: dataflow
    description: program analyses
    examples:
      - "Gen and kill sets"
      - "is liveness forward or backward"
      - "never reaches a fixed point"
      - "reaching definitions"
  - name: opt passes
    description: improving code
    examples:
      - "Folding 2*3 at compile time"
      - "is hoisting out of the loop safe"
      - "dead code removal deleted a call"
      - "when to inline"
  - name: regalloc
    description: assigning registers
    examples:
      - "Which temp should I spill?"
      - "colouring the interference graph"
      - "linear scan intervals"
      - "coalescing moves"
  - name: GC
    description: reclaiming memory
    examples:
      - "Mark-sweep vs copying"
      - "finding the roots"
      - "reference counts and cycles"
      - "why have a nursery"
  - name: test harness
    description: running the supplied checks
    examples:
      - "How do I run just one case?"
      - "diff fails on trailing newline"
      - "where are expected outputs"
      - "script says 0 of 0 passed"
