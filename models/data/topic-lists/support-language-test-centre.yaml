topics:
  - name: book test date
    description: reserving a sitting
    examples:
      - "Are there any seats in March?"
      - "How do I book a test date?"
      - "I need to sit it before my university deadline"
      - "I'd like to sign up for the academic version"
  - name: change test date
    description: moving a sitting
    examples:
      - "I'm not ready, can I sit it a month later?"
      - "How do I change my date?"
      - "My Saturday slot now clashes with a wedding"
      - "Can my booking be brought forward a week?"
  - name: test fee
    description: what it costs
    examples:
      - "How much is it to sit all four parts?"
      - "What's the fee for the computer version?"
      - "Is a second attempt any cheaper?"
      - "Does the paper one cost the same?"
  - name: when results are released
    description: usual timing
    examples:
      - "How many days until I know my band?"
      - "When are results normally released online?"
      - "If I sit on the 5th, when will I hear?"
      - "Is marking quicker for the computer version?"
  - name: results withheld
    description: held for investigation
    examples:
      - "They say my score is held for quality checks"
      - "Why are my results being withheld?"
      - "Everyone got theirs. Mine is under investigation."
      - "An email says my band can't be issued pending an inquiry"
  - name: request a remark
    description: challenging a score
    examples:
      - "I'm sure my writing deserved more than six"
      - "How do I request a remark?"
      - "Can another examiner listen to my speaking?"
      - "I missed by half a band and want it checked"
  - name: retake one section
    description: resitting a part
    examples:
      - "Only my listening was low, must I redo everything?"
      - "Can I retake just one section?"
      - "I'd like another go at speaking alone"
      - "Three skills were fine. Is a single resit possible?"
  - name: send scores to university
    description: reporting to an institution
    examples:
      - "Admissions want my band directly from you"
      - "How do I send scores to a university?"
      - "Can I add two more receiving institutions?"
      - "Toronto needs an official electronic report"
  - name: score validity
    description: how long it counts
    examples:
      - "I sat it three years ago, is it still good?"
      - "How long is my score valid?"
      - "Will my band expire before September?"
      - "Does the certificate run out after a while?"
  - name: turned away on test day
    description: entry refused
    examples:
      - "They wouldn't let me in with a photocopied passport"
      - "I was turned away at the door"
      - "Arrived five minutes late and staff refused me"
      - "Reception said I wasn't on the list and sent me home"
  - name: faulty headphones complaint
    description: audio trouble in the test
    examples:
      - "The sound cut out during listening part two"
      - "I want to complain about faulty headphones"
      - "All I could hear was crackling in one ear"
      - "My headset died and I missed six questions"
  - name: extra time arrangements
    description: disability adjustments
    examples:
      - "I'm dyslexic, can I have longer for reading?"
      - "How do I arrange extra time?"
      - "What medical evidence gets me 25 percent more?"
      - "I write slowly because of a hand injury"
