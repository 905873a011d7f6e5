topics:
  - name: big-O
    description: growth of running time
    examples:
      - "Is n log n worse than n^1.5?"
      - "theta vs omega"
      - "why drop the constants"
      - "runtime of these nested loops"
  - name: recurrences
    description: solving recursive costs
    examples:
      - "T(n) = 2T(n/2) + n"
      - "which master theorem case"
      - "height of the recursion tree"
      - "substitution guess doesn't work"
  - name: sorting
    description: putting items in order
    examples:
      - "Why is quicksort bad on ordered input?"
      - "is heapsort stable"
      - "picking a pivot"
      - "radix beats the lower bound how"
  - name: hashing
    description: tables and collisions
    examples:
      - "Chaining or linear probing?"
      - "when to resize by load factor"
      - "all my keys land in one bucket"
      - "tombstones on delete"
  - name: balanced BSTs
    description: self-adjusting trees
    examples:
      - "Left-right rotation in AVL"
      - "uncle is red, now what"
      - "height after inserting 1 to 7"
      - "2-3 node splitting"
  - name: BFS/DFS
    description: graph traversal
    examples:
      - "Stack or queue for the maze?"
      - "when to mark visited"
      - "detect cycle with back edges"
      - "counting connected components"
  - name: shortest paths
    description: cheapest routes
    examples:
      - "Why does Dijkstra fail with negative edges?"
      - "Bellman-Ford needs V-1 rounds why"
      - "what does relax mean"
      - "cheapest flight from s to t"
  - name: MST
    description: spanning trees
    examples:
      - "Prim or Kruskal?"
      - "cut property proof"
      - "connect all towns with least cable"
      - "is it unique if weights distinct"
  - name: DP
    description: dynamic programming
    examples:
      - "How do I define the subproblem?"
      - "memoize or bottom up"
      - "knapsack table is off by one"
      - "edit distance base cases"
  - name: greedy
    description: locally best choices
    examples:
      - "How does an exchange argument go?"
      - "why pick earliest finish time"
      - "taking biggest coin first fails"
      - "Huffman optimality"
  - name: max flow
    description: networks and cuts
    examples:
      - "What's the residual graph for?"
      - "Ford-Fulkerson augmenting path"
      - "bipartite matching with source and sink"
      - "find the min cut"
  - name: NP-hardness
    description: reductions
    examples:
      - "Which direction do I reduce?"
      - "3SAT to vertex cover gadget"
      - "what counts as a certificate"
      - "if P equals NP then what"
