topics:
  - name: Dosage calculations
    description: working out amounts
    examples:
      - "Order is 250 mg, stock is 125 mg in 5 mL"
      - "drops per minute formula"
      - "mcg/kg for a child"
      - "I keep puting decimal in wrong place"
  - name: Vital signs
    description: routine observations
    examples:
      - "I can't hear the Korotkoff sounds"
      - "normal resp rate for a toddler"
      - "when to take an apical pulse"
      - "cuff size and BP readings"
  - name: Infection control
    description: stopping spread
    examples:
      - "What order do I take PPE off?"
      - "droplet or airborne for measles"
      - "is alcohol gel ok with C. diff"
      - "I reached over the sterile field"
  - name: Wound care
    description: dressings and healing
    examples:
      - "Stage 2 or stage 3 pressure ulcer?"
      - "slough vs granulation"
      - "when to use hydrocolloid"
      - "yellow drainage from incision"
  - name: Care plans
    description: diagnoses, goals and interventions
    examples:
      - "How do I word the related-to part?"
      - "my goal isn't measurable apparently"
      - "NANDA label for this patient"
      - "need rationale for every intervention?"
  - name: Fluids and electrolytes
    description: body water and salts
    examples:
      - "Signs of low potassium"
      - "is half normal saline hypotonic"
      - "why does sodium of 120 cause confusion"
      - "intake is 2 litres over output"
  - name: Blood gases
    description: acid-base results
    examples:
      - "pH 7.28, CO2 55, bicarb 24"
      - "compensated or partly"
      - "ROME mnemonic"
      - "why vomiting gives alkalosis"
  - name: Pharmacology
    description: drug actions and effects
    examples:
      - "Why do ACE inhibitors cause a cough?"
      - "antidote for heparin"
      - "how to remember all the -olols"
      - "digoxin toxicity symptoms"
  - name: Handover
    description: passing on a patient
    examples:
      - "What goes in the B of SBAR?"
      - "I ramble at shift change"
      - "how to brief the night staff"
      - "bedside report tips"
  - name: Clinical placement
    description: time on the wards
    examples:
      - "Which hospital am I sent to?"
      - "my preceptor hasn't signed my hours"
      - "I missed a shift on the ward"
      - "do students do nights"
  - name: Consent and privacy
    description: patient rights
    examples:
      - "Can I tell the daughter his results?"
      - "patient refuses treatment but seems confused"
      - "is using initials in my essay enough"
      - "who can sign for a 15 year old"
  - name: Skills exam
    description: practical stations
    examples:
      - "How long is each OSCE station?"
      - "do we talk to the manikin"
      - "what's an automatic fail at check-off"
      - "will examiner prompt me"
