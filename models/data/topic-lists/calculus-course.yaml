topics:
  - name: evaluate a limit
    description: approaching a value
    examples:
      - "I plug in and get 0/0"
      - "when can I use L'Hopital"
      - "sin x over x near zero"
      - "left and right side disagree"
  - name: use the chain rule
    description: differentiating compositions
    examples:
      - "Derivative of sin(x^2)"
      - "which is the inner function"
      - "where did the extra 2x come from"
      - "three layers nested"
  - name: differentiate implicitly
    description: curves not solved for y
    examples:
      - "Why does dy/dx appear after y squared?"
      - "tangent to x^2 + y^2 = 25"
      - "can't isolate y first"
      - "slope on the folium"
  - name: relate rates
    description: linked changing quantities
    examples:
      - "Ladder sliding down a wall"
      - "how fast is water rising in the cone"
      - "shadow of walking man"
      - "do I plug in the radius before or after"
  - name: optimise
    description: largest and smallest
    examples:
      - "Biggest pen with 100 m of fence"
      - "must I check endpoints"
      - "cheapest can dimensions"
      - "is this critical point a max"
  - name: sketch a curve
    description: shape from derivatives
    examples:
      - "Where is it concave up?"
      - "finding inflection points"
      - "slant asymptote"
      - "drawing f from the graph of f'"
  - name: substitute
    description: u-substitution
    examples:
      - "Do the bounds change with u?"
      - "leftover x after replacing du"
      - "I'm off by a factor of 2 in du"
      - "undoing chain rule in an integral"
  - name: integrate by parts
    description: products under the integral
    examples:
      - "Antiderivative of x e^x"
      - "LIATE order"
      - "I did it twice and got the original back"
      - "which one is dv"
  - name: find a volume
    description: solids of revolution
    examples:
      - "Washers or shells?"
      - "rotating about y = 2"
      - "outer and inner radius"
      - "square cross sections"
  - name: test convergence
    description: infinite series
    examples:
      - "Ratio test gives 1"
      - "why does the harmonic sum blow up"
      - "absolute or conditional"
      - "what should I compare it with"
  - name: expand in a series
    description: Taylor polynomials
    examples:
      - "Maclaurin for cos x"
      - "Lagrange error bound"
      - "why the factorials"
      - "approximate ln 1.1 with three terms"
  - name: enter answers online
    description: the homework system
    examples:
      - "WeBWorK rejects my equivalent form"
      - "how do I type infinity"
      - "out of attempts because of a bracket"
      - "it wants exact not decimal"
