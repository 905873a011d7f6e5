topics:
  - name: exhibitor list
    description: who is attending
    examples:
      - "Which companies are coming this year?"
      - "will any law firms be there"
      - "are there employers for biologists attending"
      - "send me the exhibitor list"
  - name: stand location
    description: where an employer is
    examples:
      - "Where in the hall is the civil service?"
      - "which aisle are the engineering firms in"
      - "I can't find table forty two"
      - "what's the location of the teaching stand"
  - name: register attendance
    description: signing up
    examples:
      - "Put my name down for Wednesday"
      - "I want a ticket for the autumn event"
      - "sign me up to come along"
      - "how do I register to attend"
  - name: registration duplicated
    description: signed up twice
    examples:
      - "I got two tickets with my name on"
      - "I think I signed up twice by mistake"
      - "there are two confirmations in my inbox"
      - "my registration has been duplicated"
  - name: badge missing
    description: no name tag
    examples:
      - "There's no name tag for me at the desk"
      - "my lanyard wasn't on the table"
      - "everyone else has an entry sticker but me"
      - "my badge is missing from the pack"
  - name: dress code
    description: what to wear
    examples:
      - "Do I need to wear a suit?"
      - "are jeans and trainers all right"
      - "how smart should I look"
      - "is there a dress code"
  - name: cv review
    description: feedback on a cv
    examples:
      - "Can someone look over my resume there?"
      - "I'd like feedback before handing it to recruiters"
      - "is anyone checking application documents on the day"
      - "where is the CV review desk"
  - name: book recruiter chat
    description: reserving a conversation
    examples:
      - "Get me ten minutes with the consultancy"
      - "I want a one to one with an employer"
      - "reserve a slot with the hiring manager"
      - "can I book a recruiter chat"
  - name: recruiter chat cancelled
    description: the employer withdrew
    examples:
      - "The firm called off my one to one"
      - "my ten minute slot was scrapped by the employer"
      - "why did they pull out of meeting me"
      - "my recruiter chat got cancelled"
  - name: headshot booth
    description: professional photos
    examples:
      - "Is a photographer doing profile pictures?"
      - "I need a professional portrait taken"
      - "where do I queue to have my photo done"
      - "when does the headshot booth open"
  - name: quiet hour
    description: a calmer period
    examples:
      - "Crowds overwhelm me, is there a calmer time?"
      - "is there a low sensory session"
      - "I'm autistic and need less noise"
      - "when is the quiet hour"
  - name: follow-up email
    description: writing afterwards
    examples:
      - "What should I write to someone I met there?"
      - "how soon do I send a thank you"
      - "help me message the woman from the stall"
      - "draft a follow-up email for me"
