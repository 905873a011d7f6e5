topics:
  - name: apply for credit transfer
    description: starting a request
    examples:
      - "I did a year elsewhere, how do I make it count?"
      - "Where do I apply to transfer credits?"
      - "Which form brings over my community college classes?"
      - "I'm switching universities and want to keep what I passed"
  - name: evaluation pending
    description: no decision yet
    examples:
      - "Sent everything in July and nobody has decided"
      - "Is my evaluation still in the queue?"
      - "It's been with the department for two months"
      - "Registration opens tomorrow and my old classes are still under review"
  - name: credit denied
    description: a course was refused
    examples:
      - "Why won't you accept my statistics class?"
      - "My chemistry credit was denied without a reason"
      - "They say my old module isn't equivalent"
      - "I'm told to retake calculus though I got an A"
  - name: appeal transfer decision
    description: challenging a result
    examples:
      - "Who can overrule the assessor on this?"
      - "How do I appeal the decision?"
      - "I want a second opinion and have new evidence"
      - "Can someone else take another look at the refusal?"
  - name: maximum transferable credits
    description: the cap
    examples:
      - "How much of the degree can come from elsewhere?"
      - "What's the maximum I can bring in?"
      - "I have ninety hours, will you take them all?"
      - "Is there a cap on outside coursework?"
  - name: counted as elective only
    description: not applied to the major
    examples:
      - "My biology came over as general hours"
      - "Why is it only an elective?"
      - "They accepted it but it doesn't satisfy my major"
      - "It's listed as unassigned rather than the core requirement"
  - name: approved credit not posted
    description: agreed but absent
    examples:
      - "The letter said yes but my degree audit shows nothing"
      - "When will the approved credits appear?"
      - "They agreed in May and my total hasn't changed"
      - "I was granted an exemption yet it isn't on my record"
  - name: why syllabus is needed
    description: the reason for outlines
    examples:
      - "You have my grades, what's the outline for?"
      - "Why do you need every syllabus?"
      - "Isn't the module title enough to judge by?"
      - "What's the purpose of sending weekly reading lists?"
  - name: coursework too old
    description: the age limit
    examples:
      - "I took these classes in 2004, do they still count?"
      - "How old can the coursework be?"
      - "Is there a ten year cutoff for science?"
      - "I left college two decades ago. Has it all lapsed?"
  - name: credit for work experience
    description: recognising a career
    examples:
      - "I've been a programmer for eight years, must I do the intro?"
      - "Can work experience count towards the degree?"
      - "Does my army training earn any exemptions?"
      - "I do bookkeeping daily and could show a portfolio"
  - name: effect on grade average
    description: whether marks carry over
    examples:
      - "Will my old C drag down my GPA here?"
      - "Do outside grades affect my average?"
      - "Do the marks come across or just a pass?"
      - "Will my earlier As help me get honours?"
  - name: convert foreign credits
    description: international equivalents
    examples:
      - "What are 60 ECTS worth in your system?"
      - "How are foreign credits converted here?"
      - "I studied in India where the units are different"
      - "How do British module points map to semester hours?"
