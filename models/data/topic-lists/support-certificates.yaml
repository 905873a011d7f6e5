topics:
  - name: certificate not issued
    description: finished but nothing generated
    examples:
      - "I passed everything last week and have nothing to show"
      - "Why is there no certificate on my dashboard?"
      - "Progress says 100 percent but accomplishments is empty"
      - "My classmates all got theirs. I finished before them."
  - name: certificate requirements
    description: what it takes to earn one
    examples:
      - "What score do I need to earn it?"
      - "Are the optional labs required for the certificate?"
      - "Must I finish every quiz to qualify?"
      - "Is watching the videos enough to get the credential?"
  - name: misspelled name
    description: a wrong name is printed
    examples:
      - "It says Jonh where it should say John"
      - "Please correct the name on my diploma"
      - "The accent in my surname came out as a box"
      - "You printed my login handle instead of what I'm called"
  - name: wrong completion date
    description: the date is incorrect
    examples:
      - "I finished in May but it says July"
      - "The date printed on it is off by a year"
      - "Day and month seem to be swapped on mine"
      - "It shows when I enrolled instead of when I passed"
  - name: unable to download
    description: the file will not save
    examples:
      - "The PDF button gives me a blank page"
      - "I can see it but can't download it"
      - "Saving gives me a zero byte file"
      - "Clicking export just spins forever on my phone"
  - name: order printed copy
    description: getting paper
    examples:
      - "Can I get one on proper paper to frame?"
      - "How do I order a printed version?"
      - "I'd like a physical diploma posted to me"
      - "My parents want something embossed for the wall"
  - name: printed copy not delivered
    description: paper is overdue
    examples:
      - "You posted it six weeks ago and my letterbox is empty"
      - "My printed diploma still hasn't turned up"
      - "Tracking stopped at customs a month ago"
      - "I paid for the paper version in March. Where is it?"
  - name: certificate fee
    description: what it costs
    examples:
      - "The course was free, do I pay for the credential?"
      - "How much is the certificate at the end?"
      - "Why does it want 49 dollars now I've passed?"
      - "Is proof of completion included in the price?"
  - name: employer verification
    description: proving authenticity
    examples:
      - "How can HR check that mine is real?"
      - "My employer wants a link to verify it"
      - "A recruiter asked where to enter the serial number"
      - "Can you confirm to a company that I passed?"
  - name: certificate revoked
    description: it was taken back
    examples:
      - "I had it last month and now it says invalid"
      - "Why did you revoke my credential?"
      - "An email says my award has been rescinded"
      - "It was pulled after an honour code review"
  - name: validity period
    description: how long it lasts
    examples:
      - "Will this expire after a few years?"
      - "How long is the credential valid?"
      - "Do I ever need to retake it to stay current?"
      - "I passed in 2021, does that still count?"
  - name: share badge online
    description: showing it on a profile
    examples:
      - "How do I put this on LinkedIn?"
      - "Can I share my badge on my website?"
      - "I'd like it in my email signature"
      - "Is there an embed code for my portfolio?"
