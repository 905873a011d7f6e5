topics:
  - name: join late
    description: starting after the course began
    examples:
      - "I only just found this, is it too late to start?"
      - "can I still catch up from week 4"
      - "signed up today and I've missed a lot"
      - "is registration still open now that it's begun"
  - name: drop course
    description: leaving the course
    examples:
      - "How do I unenroll?"
      - "I want to withdraw"
      - "please take me off this class"
      - "I can't continue, how do I quit"
  - name: prerequisites
    description: what to know beforehand
    examples:
      - "Do I need calculus for this?"
      - "is it suitable for a total beginner"
      - "what should I have studied first"
      - "I've no background in biology, will I cope"
  - name: waitlist status
    description: place in the queue for a full class
    examples:
      - "What number am I in the queue?"
      - "have I moved up the list yet"
      - "any news on whether I got a seat"
      - "still waiting to hear if a place opened"
  - name: change section
    description: moving to another group
    examples:
      - "Can I move to the Thursday lab?"
      - "my tutorial clashes, I need a different slot"
      - "I'd like to swap seminar groups"
      - "put me in the evening class instead"
  - name: get certificate
    description: how to obtain the certificate
    examples:
      - "Do we receive anything to show we finished?"
      - "how do I claim my statement of completion"
      - "where do I download the diploma"
      - "what must I do to earn the credential"
  - name: certificate not received
    description: the certificate has not come
    examples:
      - "I passed a month ago and still have nothing"
      - "others got their statements but mine never showed up"
      - "no sign of my diploma on the dashboard"
      - "it's been six weeks, where is my proof of completion"
  - name: name on certificate
    description: correcting the printed name
    examples:
      - "My surname is misspelled on the statement"
      - "it shows my nickname rather than my legal name"
      - "can you reprint it with my married name"
      - "the accents are missing from my name on the diploma"
  - name: course cost
    description: what the course costs
    examples:
      - "How much is it?"
      - "is this free"
      - "do I have to pay for the verified track"
      - "what's the price for the whole programme"
  - name: financial aid
    description: help with paying
    examples:
      - "I can't afford this, is there any help?"
      - "are there scholarships"
      - "how do I apply for a fee waiver"
      - "any discount for unemployed learners"
  - name: next run
    description: when the course is offered again
    examples:
      - "Will this be repeated in the autumn?"
      - "when's the next session"
      - "I'd like to take it again next year"
      - "are you planning another round"
  - name: access after end
    description: using materials once the course closes
    examples:
      - "Will the videos stay up when it's over?"
      - "how long can I get at the notes afterwards"
      - "does everything vanish on the last day"
      - "can I come back to review in a few months"
  - name: workload
    description: how much time the course takes
    examples:
      - "How many hours a week should I expect?"
      - "can I manage this with a full time job"
      - "this takes far longer than advertised"
      - "is it a heavy class"
  - name: academic credit
    description: whether it counts toward a degree
    examples:
      - "Will my university recognise this?"
      - "does it count toward my degree"
      - "can I get professional development hours"
      - "how many ECTS is it worth"
