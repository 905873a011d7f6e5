topics:
  - name: TVM
    description: time value of money
    examples:
      - "What's 1000 in five years worth today?"
      - "annuity due vs ordinary"
      - "monthly compounding"
      - "growing perpetuity"
  - name: NPV/IRR
    description: choosing projects
    examples:
      - "The two rules rank the projects differently"
      - "I got two rates of return"
      - "should we build the plant"
      - "do sunk costs go in"
  - name: WACC
    description: cost of capital
    examples:
      - "Book or market weights?"
      - "why is debt taken after tax"
      - "blending what lenders and owners require"
      - "firm's hurdle rate with preferred stock"
  - name: CAPM
    description: risk and expected return
    examples:
      - "What does a beta of 1.4 mean?"
      - "stock plots above the SML"
      - "which risk-free rate"
      - "market premium to use"
  - name: YTM and duration
    description: bond pricing
    examples:
      - "Why do prices fall when rates rise?"
      - "semiannual coupon yield"
      - "Macaulay vs modified"
      - "convexity adjustment"
  - name: diversification
    description: portfolios
    examples:
      - "Two assets with negative correlation"
      - "efficient frontier"
      - "why not hold just one stock"
      - "minimum variance weights"
  - name: options
    description: calls and puts
    examples:
      - "Payoff diagram for a straddle"
      - "Black-Scholes inputs"
      - "strike is 50 and share is 45, exercise?"
      - "binomial tree pricing"
  - name: leverage
    description: capital structure
    examples:
      - "Modigliani-Miller with taxes"
      - "why not borrow 100%"
      - "pecking order"
      - "costs of distress"
  - name: payout policy
    description: returning cash
    examples:
      - "Buyback or dividend?"
      - "why price drops on the ex-date"
      - "clientele effect"
      - "firm has spare cash for shareholders"
  - name: EMH
    description: market efficiency
    examples:
      - "Can anyone beat the index?"
      - "weak vs semi-strong"
      - "do bubbles disprove it"
      - "charts predict nothing?"
  - name: FX
    description: currencies
    examples:
      - "Interest rate parity"
      - "hedging a euro receivable"
      - "cross rate yen to pound"
      - "which way is the quote"
  - name: BA II Plus
    description: using the calculator
    examples:
      - "I get Error 5"
      - "how to switch off BGN"
      - "only shows two decimals"
      - "clear the worksheet keys"
