topics:
  - name: grant_application_pending
    description: no decision yet
    examples:
      - "I applied in June and have heard nothing"
      - "portal still says under review"
      - "Has anyone looked at my form?"
      - "Is my grant still being assessed?"
  - name: grant_refused
    description: an application was turned down
    examples:
      - "The letter says I'm getting nothing. Why?"
      - "they rejected me"
      - "I don't understand why my grant was denied"
      - "Told I was unsuccessful with no reason given"
  - name: appeal_decision
    description: challenging an outcome
    examples:
      - "I want someone else to look at my case"
      - "How do I contest this?"
      - "whats the deadline to appeal"
      - "You got it wrong and I can prove it. Who do I write to?"
  - name: grant_clawback
    description: money is being taken back
    examples:
      - "You paid me and now you want 900 back"
      - "why do i owe an overpayment"
      - "I left in March, must I return the grant?"
      - "They're docking next term to recover what I was given"
  - name: instalment_dates
    description: when money is paid
    examples:
      - "When does the spring money land?"
      - "what days do we get paid"
      - "Send me the instalment schedule"
      - "Does it come monthly or each term?"
  - name: instalment_late
    description: a payment has not come
    examples:
      - "It was due Monday and my rent is overdue"
      - "all my flatmates got theirs, i havent"
      - "Where is January's instalment?"
      - "Term started three weeks ago. Still not a penny."
  - name: maximum_award
    description: the most available
    examples:
      - "What's the most I could get?"
      - "is there a ceiling for london students"
      - "top amount for someone living at home"
      - "How high does the award go?"
  - name: why_household_income
    description: the reason for means testing
    examples:
      - "Why do you need to know what my mum earns?"
      - "what has my stepdad's salary got to do with it"
      - "My parents don't support me so why ask about them"
      - "What is the household income figure for?"
  - name: send_evidence
    description: supplying documents
    examples:
      - "Where do I upload the P60?"
      - "will a photo of my birth certificate do"
      - "I have the papers you asked for. Post or email?"
      - "how to attach evidence"
  - name: hardship_fund
    description: emergency help
    examples:
      - "I can't afford food this week"
      - "Lost my job and I'm about to be evicted"
      - "is there emergency money"
      - "How do I apply for hardship support?"
  - name: repayment_threshold
    description: when paying back begins
    examples:
      - "How much must I earn before you take anything?"
      - "do i pay back on 22k"
      - "When do deductions start after graduating?"
      - "What's this year's threshold?"
  - name: withdraw_application
    description: no longer applying
    examples:
      - "I'm not going to uni after all, scrap my form"
      - "please withdraw it"
      - "I don't need the funding any more"
      - "Taking a gap year. Stop processing my request."
