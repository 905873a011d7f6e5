topics:
  - name: row reduction
    description: Gaussian elimination
    examples:
      - "I get a different echelon form than the book"
      - "can I swap two equations"
      - "last line says 0 = 5"
      - "which variables are free"
  - name: determinants
    description: signed volume
    examples:
      - "Cofactor signs for a 4x4"
      - "is det(A+B) the sum"
      - "why is ad-bc an area"
      - "Cramer's rule"
  - name: eigenvalues
    description: characteristic roots
    examples:
      - "Characteristic polynomial has complex roots"
      - "solving Av = λv gives only zero"
      - "algebraic vs geometric multiplicity"
      - "directions that only get stretched"
  - name: diagonalization
    description: similar diagonal forms
    examples:
      - "How do I compute A to the 100th?"
      - "order of columns in P and D"
      - "when is a matrix defective"
      - "PDP^-1 doesnt give back the original"
  - name: independence and span
    description: generating sets
    examples:
      - "Can four vectors in R3 all be needed?"
      - "is b a combination of these"
      - "only the trivial solution means what"
      - "do these two fill a plane"
  - name: rank and nullity
    description: dimensions of image and kernel
    examples:
      - "Five columns, three pivots, how big is the kernel?"
      - "dimension of the image"
      - "why do the two dimensions add to n"
      - "what does full rank tell me"
  - name: orthogonality
    description: right angles and projections
    examples:
      - "Gram-Schmidt gives ugly fractions"
      - "dot product is zero so what"
      - "finding the perpendicular complement"
      - "making them orthonormal"
  - name: least squares
    description: best approximate solutions
    examples:
      - "Ax=b has no solution, what's the closest?"
      - "where normal equations come from"
      - "fit a line through five points"
      - "why multiply by A transpose"
  - name: inverses
    description: undoing a matrix
    examples:
      - "Why does the order flip for (AB)^-1?"
      - "can a non-square one be undone"
      - "augment with identity then what"
      - "singular meaning"
  - name: change of basis
    description: switching coordinates
    examples:
      - "Does P go from B to C or C to B?"
      - "same vector, new coordinates"
      - "transition matrix direction"
      - "rewrite the map in nonstandard axes"
  - name: SVD
    description: singular value decomposition
    examples:
      - "What are U, Sigma and V geometrically?"
      - "compressing an image with top k terms"
      - "why are the sigmas never negative"
      - "thin vs full factorization"
  - name: subspaces
    description: closed sets of vectors
    examples:
      - "Must it contain the origin?"
      - "showing closure under addition"
      - "is the first quadrant one"
      - "union of two lines fails, why"
