topics:
  - name: Record journal entries
    description: debits and credits
    examples:
      - "Why is cash debited when it goes up?"
      - "bought supplies on account, which side"
      - "T-accounts confuse me"
      - "how to book the owner's investment"
  - name: Depreciate assets
    description: spreading cost over life
    examples:
      - "Straight line or double declining for the truck?"
      - "do I subtract salvage value first"
      - "machine bought in April, partial year"
      - "book value after year three"
  - name: Value inventory
    description: costing stock
    examples:
      - "FIFO vs LIFO when prices rise"
      - "my COGS doesn't match"
      - "perpetual weighted average"
      - "lower of cost or NRV"
  - name: Reconcile the bank
    description: matching books to statement
    examples:
      - "Where do outstanding cheques go?"
      - "deposit in transit"
      - "The statement shows 4,210. The ledger shows 3,980."
      - "NSF check from customer"
  - name: Adjust at period end
    description: accruals and deferrals
    examples:
      - "Three months of prepaid insurance are used up"
      - "wages earned but not paid by Dec 31"
      - "accrued interest at year end"
      - "supplies count is lower than the account"
  - name: Prepare cash flows
    description: the statement of cash flows
    examples:
      - "Indirect method, why add back amortisation?"
      - "are dividends operating or financing"
      - "is selling land an investing activity"
      - "increase in payables plus or minus"
  - name: Estimate bad debts
    description: uncollectible receivables
    examples:
      - "Aging schedule question"
      - "customer went bankrupt and won't pay"
      - "allowance vs direct write-off"
      - "he paid after we wrote him off"
  - name: Recognise revenue
    description: when a sale counts
    examples:
      - "Client paid up front for two years, when is it earned?"
      - "what's a performance obligation"
      - "IFRS 15 five steps"
      - "phone bundled with service contract"
  - name: Analyse ratios
    description: reading company health
    examples:
      - "Is a current ratio of 0.8 bad?"
      - "ROE vs ROA"
      - "what goes in the acid test"
      - "gearing doubled, how to interpret"
  - name: Find break-even
    description: cost volume profit
    examples:
      - "How many units before we stop losing money?"
      - "contribution margin formula"
      - "margin of safety"
      - "sales needed for a target profit"
  - name: Allocate overhead
    description: indirect costs
    examples:
      - "Machine hours or labour hours as the driver?"
      - "activity based costing pools"
      - "what does underapplied mean"
      - "sharing factory rent among products"
  - name: Account for bonds
    description: long-term debt
    examples:
      - "Issued at 97, is that a discount?"
      - "effective interest table"
      - "coupon is above market rate"
      - "carrying amount when we retire them early"
