topics:
  - name: book appointment
    description: arranging a visit
    examples:
      - "I'd like to see a doctor this week"
      - "any slots on Thursday"
      - "can you fit my son in today"
      - "get me in with the nurse"
  - name: cancel appointment
    description: calling off a visit
    examples:
      - "I won't be coming tomorrow after all"
      - "please scrap my 3pm"
      - "I feel better so I don't need the slot"
      - "take me out of Friday's diary"
  - name: check appointment
    description: confirming a visit
    examples:
      - "What time am I due in?"
      - "am I still down for Monday"
      - "do I have anything booked"
      - "just making sure my visit is on the system"
  - name: repeat prescription
    description: more of the same medicine
    examples:
      - "I'm nearly out of my inhaler"
      - "need another month of tablets"
      - "can I get a refill"
      - "please reorder my usual pills"
  - name: prescription not ready
    description: the pharmacy does not have it
    examples:
      - "The chemist says nothing was sent over"
      - "I asked five days ago and it's still being processed"
      - "went to collect and they had no record"
      - "why is my medicine still awaiting approval"
  - name: dosage
    description: how much to take
    examples:
      - "One tablet or two?"
      - "how many ml for a six year old"
      - "how often can I take these"
      - "what's the most in a day"
  - name: side effects
    description: unwanted reactions
    examples:
      - "These pills make me dizzy"
      - "is a rash normal on this antibiotic"
      - "I've felt sick ever since starting them"
      - "will it make me drowsy"
  - name: test results
    description: outcomes of tests
    examples:
      - "Is my blood work back?"
      - "what did the scan show"
      - "has the lab reported yet"
      - "I'm ringing about my biopsy"
  - name: sick note
    description: proof of illness
    examples:
      - "My employer wants a letter"
      - "can I be signed off for a week"
      - "I need evidence for my university that I was ill"
      - "how do I get a fit note"
  - name: register as patient
    description: joining the practice
    examples:
      - "I've just moved here and need a GP"
      - "are you taking new people"
      - "how do I sign up my family"
      - "what forms do I fill in to join"
  - name: update contact details
    description: new phone or address
    examples:
      - "I've got a new number"
      - "please change where you send letters"
      - "my email on file is old"
      - "I moved house last month"
  - name: referral status
    description: progress of a referral
    examples:
      - "Have you heard from the hospital about my knee?"
      - "was the letter to the specialist sent"
      - "still no word from dermatology"
      - "where am I on the consultant's list"
  - name: wait time
    description: how long the queue is
    examples:
      - "How long until I'm seen?"
      - "is the walk-in crowded now"
      - "are you running behind"
      - "how many are in front of me"
  - name: who can see records
    description: privacy of records
    examples:
      - "Will my parents find out?"
      - "is my file shared with anyone"
      - "can my boss read my notes"
      - "is this confidential"
