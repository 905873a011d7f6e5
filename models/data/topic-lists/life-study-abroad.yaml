topics:
  - name: partner universities
    description: where you can go
    examples:
      - "Which places in Japan could I go to?"
      - "do we have links with anywhere in Chile"
      - "list the destinations for engineers"
      - "who are our partner universities"
  - name: exchange eligibility
    description: who may go
    examples:
      - "Are my grades good enough to go?"
      - "can final years spend a term overseas"
      - "does one failed module rule me out"
      - "am I eligible for an exchange"
  - name: change destination
    description: picking another host
    examples:
      - "I'd rather go to Lisbon than Oslo now"
      - "put Seoul first in my choices instead"
      - "is it too late to pick another country"
      - "please change my destination to Graz"
  - name: nomination pending
    description: waiting to be put forward
    examples:
      - "Has my name been sent to the host yet?"
      - "still waiting for you to put me forward"
      - "Uppsala says they haven't heard about me so far"
      - "my nomination has been pending for weeks"
  - name: nomination refused
    description: the host said no
    examples:
      - "The host turned me down, what now?"
      - "Toronto says it won't take me"
      - "they declined me because they are full"
      - "why was my nomination refused"
  - name: learning agreement
    description: the signed list of courses
    examples:
      - "Who signs off the modules I'll take there?"
      - "I need the form listing my overseas classes"
      - "both coordinators have to approve my courses, right"
      - "where is the learning agreement template"
  - name: credit recognition
    description: how results count at home
    examples:
      - "Will my marks from Spain count here?"
      - "how do their grades convert to ours"
      - "does the year go towards my degree"
      - "are all thirty credits recognised"
  - name: mobility grant
    description: money for going
    examples:
      - "Is there funding to help with flights?"
      - "how much support do I get each month overseas"
      - "I can't afford Zurich without a bursary"
      - "tell me about the mobility grant"
  - name: extend stay
    description: remaining longer
    examples:
      - "I love it here, can I do another semester?"
      - "make it a full year instead"
      - "I'd like to remain until June"
      - "how do I extend my stay"
  - name: return early
    description: coming home sooner
    examples:
      - "I want to come home before term ends"
      - "it isn't working out and I need to leave"
      - "can I cut my time here short"
      - "what happens if I return early"
  - name: language requirement
    description: the level needed
    examples:
      - "Do I need B2 German for Munich?"
      - "how good must my French be"
      - "will they want a certificate for my Italian"
      - "is there a language requirement"
  - name: host accommodation
    description: housing overseas
    examples:
      - "Where will I live in Madrid?"
      - "do they give visiting students a dorm room"
      - "must I find my own flat over there"
      - "does the host arrange accommodation"
