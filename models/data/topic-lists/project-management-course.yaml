topics:
  - name: Scope creep
    description: growing requirements
    examples:
      - "Client keeps adding little things"
      - "when do I need a change request"
      - "gold plating"
      - "saying no to extra features"
  - name: Work breakdown
    description: splitting deliverables
    examples:
      - "How small is a work package?"
      - "WBS by phase or by product"
      - "the 100% rule"
      - "decomposing a wedding into tasks"
  - name: Critical path
    description: scheduling networks
    examples:
      - "How do I calculate float?"
      - "forward and backward pass"
      - "which delay moves the end date"
      - "crashing vs fast tracking"
  - name: Earned value
    description: tracking cost and progress
    examples:
      - "CPI is 0.85, meaning?"
      - "EAC formulas"
      - "spent 60% but only 40% done"
      - "SV negative"
  - name: Risk register
    description: what might go wrong
    examples:
      - "Mitigate or transfer?"
      - "probability impact matrix"
      - "what if supplier goes bust, where to log"
      - "contingency reserve"
  - name: Stakeholders
    description: people with an interest
    examples:
      - "Power interest grid"
      - "sponsor has gone quiet"
      - "who needs to be kept informed"
      - "neighbours oppose the build"
  - name: Scrum ceremonies
    description: agile meetings
    examples:
      - "Review vs retrospective"
      - "our standup takes 40 minutes"
      - "who attends sprint planning"
      - "can we skip the daily"
  - name: User stories
    description: describing needs
    examples:
      - "As a user I want, then what?"
      - "writing acceptance criteria"
      - "epic is too big"
      - "INVEST checklist"
  - name: Estimating
    description: guessing effort
    examples:
      - "Why Fibonacci points?"
      - "PERT three point formula"
      - "we always think it'll take half as long"
      - "analogous vs parametric"
  - name: Procurement
    description: buying from vendors
    examples:
      - "Fixed price or time and materials?"
      - "RFP vs RFQ"
      - "make or buy"
      - "choosing among bidders"
  - name: Closing out
    description: ending the work
    examples:
      - "What goes in lessons learned?"
      - "getting final sign-off"
      - "handing over to operations"
      - "it was cancelled, do we still archive"
  - name: Completion certificate
    description: proof of finishing
    examples:
      - "I'm at 100% but have nothing to download"
      - "name misspelled on the PDF"
      - "does it show 35 contact hours"
      - "add it to LinkedIn"
