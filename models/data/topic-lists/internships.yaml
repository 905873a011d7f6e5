topics:
  - name: resume_review
    description: improving a CV
    examples:
      - "One page or two?"
      - "should I list my GPA"
      - "I have no experience to put on it"
      - "can someone look over my bullet points"
  - name: cover_letters
    description: writing to employers
    examples:
      - "Who do I address it to?"
      - "is Dear Sir or Madam outdated"
      - "can I reuse the same opening paragraph"
      - "how to say why this company"
  - name: finding_openings
    description: where to look
    examples:
      - "Anyone still hiring for summer?"
      - "do firms take first-years"
      - "best sites for remote roles"
      - "when do postings go up"
  - name: interview_prep
    description: getting ready to talk
    examples:
      - "How do I answer greatest weakness?"
      - "STAR examples"
      - "phone screen tomorrow, help"
      - "what should I ask them at the end"
  - name: online_assessments
    description: screening tests
    examples:
      - "Got a HackerRank link with 90 minutes"
      - "practice for numerical reasoning"
      - "is the OA proctored"
      - "situational judgement tips"
  - name: comparing_offers
    description: deciding between places
    examples:
      - "Startup or big bank?"
      - "they want an answer by Friday but I'm waiting on another"
      - "is reneging bad"
      - "I got two yeses"
  - name: pay
    description: wages and stipends
    examples:
      - "Is 18 an hour normal?"
      - "they say it's unpaid"
      - "can I negotiate the stipend"
      - "first cheque hasn't come"
  - name: work_authorization
    description: visas and permits
    examples:
      - "Do I need CPT?"
      - "F-1 student, can I start in May"
      - "they ask if I require sponsorship"
      - "hours limit on my visa"
  - name: academic_credit
    description: counting it toward the degree
    examples:
      - "Does this count as an elective?"
      - "who signs the learning agreement"
      - "how many hours for three units"
      - "which course code to register"
  - name: relocation
    description: moving for the summer
    examples:
      - "Where do I live for ten weeks?"
      - "looking for a sublet in Austin"
      - "will they cover my flight"
      - "need car in that city?"
  - name: workplace_issues
    description: trouble on the job
    examples:
      - "I've been given nothing to do"
      - "my manager ignores me"
      - "only making coffee and copies"
      - "a colleague keeps making comments"
  - name: return_offer
    description: staying on afterwards
    examples:
      - "How do I ask about full time?"
      - "what share get converted"
      - "I'd like to come back after graduating"
      - "last week here and no word about next year"
