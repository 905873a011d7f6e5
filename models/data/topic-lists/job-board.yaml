topics:
  - name: create profile
    description: setting up
    examples:
      - "How do I get started as a candidate?"
      - "I want to open an account"
      - "register me"
      - "set up my page"
  - name: delete profile
    description: removing an account
    examples:
      - "Erase everything about me"
      - "I've found work, take my page down for good"
      - "close my account"
      - "remove me permanently"
  - name: hide profile
    description: privacy
    examples:
      - "I don't want my boss to see I'm looking"
      - "make me invisible to recruiters for now"
      - "can I go private"
      - "stop showing me in searches"
  - name: upload CV
    description: adding a résumé
    examples:
      - "Where do I attach my r\u00e9sum\u00e9?"
      - "add my work history file"
      - "I have a newer version to put up"
      - "import my experience from a PDF"
  - name: CV advice
    description: improving a résumé
    examples:
      - "Is two pages too long?"
      - "how do I explain a gap"
      - "should I list hobbies"
      - "what do employers want to see first"
  - name: search jobs
    description: finding vacancies
    examples:
      - "Any nursing posts in Leeds?"
      - "show me remote design roles"
      - "what's going part time"
      - "find me something in publishing"
  - name: job alerts
    description: being told of vacancies
    examples:
      - "Email me when a teaching post comes up"
      - "notify me about new listings"
      - "I want a daily digest of openings"
      - "let me know if anything appears"
  - name: stop alerts
    description: no more notices
    examples:
      - "Quit emailing me vacancies"
      - "turn off the daily digest"
      - "unsubscribe me"
      - "I don't want these notifications now"
  - name: withdraw application
    description: pulling out
    examples:
      - "I no longer want that role"
      - "take back what I sent to the hospital"
      - "pull me from consideration"
      - "undo my submission"
  - name: no reply from employer
    description: hearing nothing
    examples:
      - "It's been a month of silence"
      - "they never got back to me"
      - "should I chase them"
      - "ghosted after the second round"
  - name: interview tips
    description: preparing to be interviewed
    examples:
      - "How do I answer the weakness question?"
      - "what should I wear"
      - "what do I ask them at the end"
      - "I freeze in front of panels"
  - name: scam listing
    description: a fake advert
    examples:
      - "They want me to pay for training first"
      - "this advert looks fishy"
      - "the recruiter asked for my passport on chat"
      - "I think the company doesn't exist"
  - name: about the site
    description: who runs it
    examples:
      - "Who owns this service?"
      - "where are you based"
      - "when did this site first open"
      - "who built this thing"
  - name: what it does
    description: features
    examples:
      - "What can I do here?"
      - "what would I use this site for"
      - "what services do you offer"
      - "give me a tour of the features"
