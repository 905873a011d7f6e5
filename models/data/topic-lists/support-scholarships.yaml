topics:
  - name: scholarship eligibility
    description: who may apply
    examples:
      - "Can part-time students go for this one?"
      - "Am I eligible with a 3.2 average?"
      - "Is there an age cutoff for applicants?"
      - "My parents earn 40k, does that rule me out?"
  - name: application under review
    description: no decision yet
    examples:
      - "I applied in March and have heard nothing"
      - "Has the panel looked at mine yet?"
      - "My status has said in review for weeks"
      - "Friends got their answers today. Mine still shows submitted."
  - name: application rejected
    description: turned down
    examples:
      - "Why wasn't I chosen when I met every criterion?"
      - "Got the regret email, can I have feedback?"
      - "I'd like to know why I was rejected"
      - "The panel said no without giving any reason"
  - name: unable to submit application
    description: the form fails
    examples:
      - "The send button is greyed out on the last page"
      - "My application crashes when I attach the essay"
      - "Everything's filled in but it says fields missing"
      - "The form times out whenever I press finish"
  - name: award not paid
    description: money is overdue
    examples:
      - "I won in June and haven't seen a penny"
      - "My award was due on the first. Nothing came."
      - "Rent is due and the promised stipend isn't here"
      - "The other recipients got their money last week"
  - name: award lower than promised
    description: a short amount
    examples:
      - "The letter said 3000 but I got 2200"
      - "Why is my award smaller this term?"
      - "Only half of the stipend came through"
      - "There's 400 missing from what you sent"
  - name: award withdrawn
    description: funding was taken away
    examples:
      - "You gave me funding and now you've cancelled it"
      - "Why has my scholarship been revoked?"
      - "I failed one module and they stopped everything"
      - "A letter says I'm no longer a recipient"
  - name: renew scholarship
    description: continuing another year
    examples:
      - "Do I have to reapply for second year?"
      - "What grades must I keep to stay funded?"
      - "Where is the renewal form for continuing students?"
      - "Does the money carry on automatically next autumn?"
  - name: defer scholarship
    description: taking it later
    examples:
      - "Can you hold my funding while I take a gap year?"
      - "I need to defer the award until January"
      - "My start has moved back. Will the money wait?"
      - "I'm going on maternity leave, can I use it afterwards?"
  - name: referee letter missing
    description: a reference is not in
    examples:
      - "My teacher says she sent it but you show nothing"
      - "One of my referees hasn't responded yet"
      - "The checklist shows one of two recommendations"
      - "Can you chase my professor for his statement?"
  - name: why income proof is needed
    description: the reason for financial evidence
    examples:
      - "What do you want my father's payslips for?"
      - "It's merit based, so why ask about income?"
      - "I don't see how our tax return is relevant"
      - "What's the purpose of the household earnings section?"
  - name: combining several awards
    description: holding more than one
    examples:
      - "Can I keep both the music and sports bursaries?"
      - "Is there a cap on stacking awards?"
      - "I've also won an outside grant. Must I choose?"
      - "Will accepting this cancel my other funding?"
