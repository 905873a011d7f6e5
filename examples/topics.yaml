# A course's own topics. A name is enough; a description or a few examples make the sorting better.
topics:
  - name: statistics
    description: ideas from the lectures and readings, such as variance, sampling and hypothesis tests
    examples: ["Why do we divide by n-1?", "What does a p-value tell us?"]
  - name: R and the labs
    description: installing R, writing code and reading its errors
    examples: ["read.csv cannot find my file"]
  - name: quizzes
    description: taking, submitting and marking the weekly quizzes
  - name: logistics
    description: deadlines, extensions, grades and certificates
    examples: ["When is homework 3 due?"]
