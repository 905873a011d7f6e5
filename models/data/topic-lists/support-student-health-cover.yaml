topics:
  - name: waive the cover
    description: opting out
    examples:
      - "I'm on my parents' policy and don't need yours"
      - "How do I waive the cover?"
      - "Where do I opt out of the university plan?"
      - "I already have insurance through my job"
  - name: waiver denied
    description: an opt out was refused
    examples:
      - "You said my own policy isn't good enough"
      - "Why was my waiver denied this year?"
      - "My opt out came back as not comparable"
      - "I sent proof of other insurance and you refused it"
  - name: charged despite waiver
    description: billed after opting out
    examples:
      - "I opted out and the premium is still on my bill"
      - "Why am I charged when my waiver was approved?"
      - "You accepted my exemption, then took 1200 anyway"
      - "The insurance line should have come off my statement"
  - name: why cover is mandatory
    description: the reason for the rule
    examples:
      - "I'm healthy, what's the reason I must be insured?"
      - "Why is cover mandatory for students?"
      - "What has medical insurance to do with studying?"
      - "Is it the law or just your rule?"
  - name: cover start date
    description: when it begins
    examples:
      - "Am I insured if I arrive in August?"
      - "When does my cover actually start?"
      - "Does it kick in before classes begin?"
      - "What's the first day I can see a doctor on it?"
  - name: add a dependant
    description: including family
    examples:
      - "Can my wife go on my policy?"
      - "How do I add a dependant?"
      - "We've just had a baby who needs insuring"
      - "My children are joining me in January"
  - name: submit medical claim
    description: asking for repayment
    examples:
      - "I paid the doctor myself, how do I get it back?"
      - "Where do I submit a claim?"
      - "I have a bill from urgent care to send you"
      - "Which form is for reimbursing an X-ray?"
  - name: claim being processed
    description: no decision yet
    examples:
      - "Sent the hospital bill five weeks ago and heard nothing"
      - "Is my claim still being processed?"
      - "The portal has said received since October"
      - "Any decision yet on my physio invoices?"
  - name: claim refused
    description: payment was denied
    examples:
      - "They won't pay for my MRI"
      - "Why was my claim refused outright?"
      - "The letter says not medically necessary"
      - "My ambulance bill came back as denied"
  - name: annual benefit limit
    description: yearly caps
    examples:
      - "How many therapy sessions are paid for each year?"
      - "Is there an annual limit on benefits?"
      - "What's the most the policy will pay out?"
      - "Have I hit the cap for prescriptions?"
  - name: find network doctor
    description: approved providers
    examples:
      - "Which clinics near campus take this insurance?"
      - "How do I find a doctor in network?"
      - "I need a dermatologist who accepts the plan"
      - "Is there a list of approved hospitals?"
  - name: proof of insurance
    description: a confirming document
    examples:
      - "The consulate wants a letter showing I'm covered"
      - "Where can I download proof of insurance?"
      - "My placement needs evidence of my policy"
      - "Reception asked for something with my member number"
