topics:
  - name: joins
    description: combining tables
    examples:
      - "Customers with no orders vanish from my result"
      - "left vs inner"
      - "I get every row paired with every other row"
      - "how to match employee with his manager in same table"
  - name: normalization
    description: removing redundancy
    examples:
      - "Is this relation in BCNF?"
      - "finding the closure of AB"
      - "what's a transitive dependency"
      - "my decomposition isn't lossless"
  - name: indexing
    description: structures for fast lookup
    examples:
      - "When does a B+ tree leaf split?"
      - "clustered vs unclustered"
      - "hash or tree for range lookups"
      - "does column order matter in a composite index"
  - name: commit and rollback
    description: isolation and concurrency
    examples:
      - "What's a phantom read?"
      - "is this schedule conflict serializable"
      - "Two sessions update the same row. One just hangs."
      - "strict 2PL"
  - name: aggregation
    description: grouping and summarising
    examples:
      - "HAVING or WHERE?"
      - "column must appear in the GROUP BY clause"
      - "average salary per department"
      - "count comes out to high"
  - name: subqueries
    description: nested selects
    examples:
      - "EXISTS vs IN"
      - "can the inner select see the outer alias"
      - "more than one row returned by an expression"
      - "should I rewrite the nested part as a WITH"
  - name: modelling
    description: entity relationship diagrams
    examples:
      - "What makes an entity weak?"
      - "crow's foot on which side"
      - "is student to course many to many"
      - "should address be attribute or own box"
  - name: constraints
    description: keys and integrity rules
    examples:
      - "Insert violates foreign key"
      - "what does ON DELETE CASCADE do"
      - "how do I forbid negative prices"
      - "can a unique column be primary too"
  - name: recovery
    description: logs and crashes
    examples:
      - "Why redo before undo in ARIES?"
      - "what goes in a checkpoint"
      - "power fails before pages are flushed, then what"
      - "write-ahead rule"
  - name: optimizer
    description: query plans and costs
    examples:
      - "How do I read EXPLAIN output?"
      - "estimated rows way off from actual"
      - "why push selections down"
      - "I/O cost for this plan"
  - name: connecting
    description: reaching the class server
    examples:
      - "psql says connection refused"
      - "what host and port go in pgAdmin"
      - "role does not exist when I log in"
      - "cant reach postgres from home"
  - name: nulls
    description: missing values in SQL
    examples:
      - "Why is x = NULL never true?"
      - "three valued logic table"
      - "what does COALESCE do"
      - "unknown OR false gives what"
