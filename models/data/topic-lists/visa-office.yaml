topics:
  - name: Which visa
    description: choosing a category
    examples:
      - "I'm coming for a six week course, what do I apply for?"
      - "tourist or business for a conference"
      - "Which visa suits a nurse?"
      - "Not sure what category I fall under"
  - name: Visa processing time
    description: the usual wait
    examples:
      - "How many weeks does a decision take?"
      - "if i apply now will i have it by june"
      - "What's the current processing time?"
      - "typical turnaround for students"
  - name: Visa overdue
    description: later than promised
    examples:
      - "You said 15 days and it's been 50"
      - "no decision and i fly on monday"
      - "My visa is way past the standard time"
      - "Everyone who applied with me has heard. I haven't."
  - name: Visa refused
    description: a negative decision
    examples:
      - "They said no because of weak ties to home"
      - "i was rejected, can i try again"
      - "Why was my visa refused?"
      - "The letter says the officer isn't satisfied"
  - name: Visa revoked
    description: taken away after grant
    examples:
      - "It was granted and now it's been cancelled"
      - "email says my leave is curtailed"
      - "Can they revoke it after issuing?"
      - "At the border they voided my permit"
  - name: Visa fee
    description: the price
    examples:
      - "How much does applying cost?"
      - "do children pay the same"
      - "What's the fee for two years?"
      - "price of a multiple entry"
  - name: Visa extension
    description: staying longer
    examples:
      - "I'd like three more months here"
      - "my permit ends in may and my course doesn't"
      - "How do I extend?"
      - "Can I remain past the date on the sticker?"
  - name: Book biometrics
    description: arranging fingerprints
    examples:
      - "I need a slot to give fingerprints"
      - "any appointments in lagos"
      - "Schedule my biometrics"
      - "where do i go to get scanned"
  - name: Why biometrics
    description: the reason for fingerprints
    examples:
      - "Why do you want my fingerprints?"
      - "what's the face scan used for"
      - "Why are biometrics required again?"
      - "She's six. What's the point of scanning her?"
  - name: Photo rejected
    description: a picture is unsuitable
    examples:
      - "It says my background is too dark"
      - "upload keeps failing my headshot"
      - "What was wrong with my photo?"
      - "told to redo the picture because of glasses"
  - name: Correct application
    description: fixing a mistake
    examples:
      - "I misspelled my surname on the form"
      - "put the wrong birth year"
      - "Can I edit my application after sending?"
      - "Just noticed a typo in my passport number"
  - name: Passport return
    description: getting it back
    examples:
      - "When do I get my document back?"
      - "you still have my passport"
      - "Can you courier it home to me?"
      - "I handed in my travel papers. Where do I collect them?"
