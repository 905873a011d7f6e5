topics:
  - name: sign up for study
    description: taking a slot
    examples:
      - "How do I volunteer for an experiment?"
      - "Where do I sign up for studies?"
      - "I'd like the Thursday slot in the memory task"
      - "Intro psych says I must take part, where do I begin?"
  - name: no studies available
    description: nothing to book
    examples:
      - "The list is empty every time I look"
      - "Why are there no studies available?"
      - "All the timeslots are taken within minutes"
      - "Term's nearly over and there's nothing to book"
  - name: screened out as ineligible
    description: criteria not met
    examples:
      - "It says I don't qualify because I'm left handed"
      - "Why was I screened out of this?"
      - "Answered two questions and was told I'm not suitable"
      - "They only want native speakers so I got dropped"
  - name: credit still pending
    description: not yet granted
    examples:
      - "I took part on Monday and it says awaiting action"
      - "When will my pending credit be granted?"
      - "The researcher hasn't confirmed my hour yet"
      - "Finished the online task and my total hasn't moved"
  - name: credit removed
    description: points were taken back
    examples:
      - "I had five points and now I have four"
      - "Why was my credit taken away?"
      - "They reversed my hour over an attention check"
      - "What I earned last week has been cancelled"
  - name: credits required
    description: how many are needed
    examples:
      - "How many hours do I have to do?"
      - "What's the required number of credits?"
      - "Is six enough to satisfy the module?"
      - "Does the target double if I take two psych classes?"
  - name: assign credit to course
    description: choosing where it counts
    examples:
      - "My hours went to the wrong class"
      - "How do I assign credit to another course?"
      - "Can I split my points between two modules?"
      - "I want these counted for cognition, not social"
  - name: missed appointment penalty
    description: not showing up
    examples:
      - "I forgot my slot, do I lose points?"
      - "What's the penalty for a missed appointment?"
      - "Slept through it and got an unexcused mark"
      - "Will two no-shows get me banned?"
  - name: researcher was absent
    description: nobody ran the session
    examples:
      - "I knocked and the lab was dark"
      - "The researcher didn't come to my session"
      - "Waited twenty minutes outside room 4 for nobody"
      - "I showed up but the experimenter never did"
  - name: voucher not received
    description: a reward is overdue
    examples:
      - "I was promised ten pounds and got nothing"
      - "My voucher still hasn't been emailed"
      - "Did the scan a month ago. No gift code yet."
      - "Where's the reward for the interview I gave?"
  - name: withdraw my data
    description: taking back consent
    examples:
      - "I've changed my mind and want my answers deleted"
      - "How do I withdraw my data?"
      - "Can I take back consent after finishing?"
      - "Please don't use my recording in the paper"
  - name: alternative assignment
    description: not taking part
    examples:
      - "I don't want to be experimented on, what else counts?"
      - "Is there an alternative assignment instead?"
      - "Can I write article summaries for the points?"
      - "I'm seventeen and can't consent. Is there another route?"
