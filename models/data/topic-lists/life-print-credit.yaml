topics:
  - name: check credit
    description: what is left
    examples:
      - "How many pages can I still afford?"
      - "have I got enough left for my essay"
      - "what's remaining on my copier account"
      - "check my printing credit please"
  - name: add credit
    description: topping up
    examples:
      - "Put five pounds on for printing"
      - "I've run out and need to load more"
      - "top me up so I can do my handouts"
      - "where do I add credit"
  - name: top-up pending
    description: money not showing yet
    examples:
      - "I paid ten minutes ago and it still shows zero"
      - "the fiver I loaded says processing"
      - "how long until the money reaches the copier"
      - "the pages I bought have not shown up at the copier yet"
  - name: top-up refused
    description: loading money failed
    examples:
      - "The kiosk keeps spitting out my coins"
      - "it won't let me load any money"
      - "I get an error whenever I try to pay in"
      - "why was my top-up refused"
  - name: job billed twice
    description: a double deduction
    examples:
      - "One essay came out but two were deducted"
      - "the same document appears on two lines of my bill"
      - "it took forty pence and then forty again"
      - "my job was billed twice"
  - name: page prices
    description: what printing costs
    examples:
      - "How much is A3 in colour?"
      - "is double sided any cheaper"
      - "what would eighty sheets cost me"
      - "list the prices per page"
  - name: free allowance
    description: pages given each year
    examples:
      - "Do first years get any printing included?"
      - "how many sheets does the department give us"
      - "when does the yearly quota get added"
      - "what's my free allowance this term"
  - name: credit expired
    description: unused money lapsed
    examples:
      - "Last year's leftover money was wiped in August"
      - "it says my unused quota has lapsed"
      - "my pages timed out over the summer"
      - "why has my credit expired"
  - name: gift credit
    description: passing it to someone
    examples:
      - "Give my leftover pages to my flatmate"
      - "can a friend have what I don't use"
      - "send two pounds of my quota to Mia"
      - "I'd like to gift my credit"
  - name: misprint refund
    description: money back for bad output
    examples:
      - "It came out streaky and I want my money back"
      - "the machine jammed but still charged me"
      - "I paid for twenty blank sheets"
      - "can I get a refund for a misprint"
  - name: print history
    description: past jobs
    examples:
      - "What did I run off last month?"
      - "list everything I've sent to the copiers"
      - "I need a record of my past jobs"
      - "show my print history for May"
  - name: department code
    description: charging a budget
    examples:
      - "Bill these handouts to the physics budget"
      - "how do I charge my research group instead"
      - "teaching materials shouldn't come out of my pocket"
      - "where do I enter the department code"
