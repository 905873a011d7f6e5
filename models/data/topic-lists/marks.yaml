topics:
  - name: regrade request
    description: asking for work to be marked again
    examples:
      - "I think I deserved more on question 2, can someone take another look?"
      - "how do I appeal my mark"
      - "the marker missed my second page, please reassess"
      - "who do I ask for a second opinion on my score"
  - name: grade weighting
    description: how the final mark is made up
    examples:
      - "How much is the final worth?"
      - "what percent comes from homework"
      - "do the weekly quizzes count toward the total"
      - "how is the overall score calculated"
  - name: pass mark
    description: the score needed to pass
    examples:
      - "What do I need to get through the course?"
      - "is 58% enough"
      - "what's the minimum to not fail"
      - "how many points must I have to succeed"
  - name: wrong grade shown
    description: the gradebook has an incorrect score
    examples:
      - "I got 9/10 but the gradebook says 4"
      - "my total dropped overnight for no reason"
      - "progress page shows zero for a quiz I aced"
      - "the numbers on my record don't add up"
  - name: view grades
    description: where to find marks
    examples:
      - "Where can I see how I did?"
      - "which tab has my scores"
      - "how do I look up my results so far"
      - "show me my marks for the term"
  - name: extra credit
    description: ways to earn more marks
    examples:
      - "Is there anything else I can do to bump up my score?"
      - "any bonus tasks"
      - "can I write another paper to make up points"
      - "are there optional problems that add marks"
  - name: grading curve
    description: whether marks are scaled
    examples:
      - "Will the scores be adjusted since the average was 41?"
      - "are we ranked against each other"
      - "do only the top tenth get an A"
      - "is the midterm going to be scaled"
  - name: marker feedback
    description: comments on returned work
    examples:
      - "I got a number but no comments"
      - "what did the tutor mean by \"needs more depth\""
      - "can I see the notes on my essay"
      - "I'd like to know what I did wrong so I can improve"
  - name: rubric
    description: the criteria for marking
    examples:
      - "What are the markers looking for?"
      - "is there a breakdown of the criteria"
      - "how will the presentation be judged"
      - "what separates a good answer from an excellent one"
  - name: drop lowest score
    description: whether the worst result is ignored
    examples:
      - "Does our worst quiz get thrown out?"
      - "is it best 8 of 10"
      - "I bombed one homework, will it be left out"
      - "can we skip one without it counting"
  - name: peer review unfair
    description: complaints about classmates' marking
    examples:
      - "My reviewer gave me 1s and clearly didn't read it"
      - "one classmate scored me way below the other two"
      - "the student who assessed me was just rude"
      - "how can someone who can't spell fail my essay"
  - name: peer review how
    description: how to assess classmates
    examples:
      - "How many of the others' essays must I assess?"
      - "where do I find the papers I'm meant to evaluate"
      - "what should I write when rating a classmate"
      - "do I score them before or after handing in mine"
