topics:
  - name: exam date
    description: when the exam is
    examples:
      - "What day is the final?"
      - "when do we sit the midterm"
      - "has the test been scheduled yet"
      - "is it before or after the break"
  - name: exam location
    description: where the exam is held
    examples:
      - "Which room are we in for the final?"
      - "do I have to come to campus to sit it"
      - "where do surnames A to K go"
      - "what building is the test in"
  - name: exam duration
    description: how long the exam lasts
    examples:
      - "How many minutes do we get?"
      - "is the final two hours or three"
      - "is it timed"
      - "once I start, how long until it closes"
  - name: exam coverage
    description: what is on the exam
    examples:
      - "Will chapter 9 be tested?"
      - "is the final cumulative"
      - "do we need to know the proofs"
      - "which weeks should I revise"
  - name: allowed materials
    description: what may be used in the exam
    examples:
      - "Can I bring a formula sheet?"
      - "is it open book"
      - "are dictionaries permitted"
      - "may we use our notes during the test"
  - name: practice papers
    description: past and sample exams
    examples:
      - "Are last year's questions available?"
      - "is there a mock I can try"
      - "I'd like some sample problems to prepare"
      - "any old finals with solutions"
  - name: missed exam
    description: making up an exam
    examples:
      - "I was ill on the day, what now?"
      - "overslept and didn't sit the midterm"
      - "can I take it later, I had a funeral"
      - "is there a make-up for people who were absent"
  - name: retake
    description: sitting an exam again
    examples:
      - "I failed, can I have another go?"
      - "when are the resits"
      - "am I allowed a second try to raise my mark"
      - "how many times can the final be repeated"
  - name: proctoring problems
    description: trouble with exam monitoring
    examples:
      - "The lockdown browser won't detect my webcam"
      - "it rejected my room scan"
      - "the invigilator never connected"
      - "got thrown out of the monitored session halfway"
  - name: quiz attempts
    description: how many tries a quiz allows
    examples:
      - "How many goes do we get on each quiz?"
      - "does it keep my best try or my last"
      - "I used up all three submissions by accident"
      - "is there a limit on tries"
  - name: answer key error
    description: a right answer was marked wrong
    examples:
      - "I put 0.25 and it says the answer is 1/4, marked wrong"
      - "Option B is clearly right but I got a red cross"
      - "the solution for number 6 contradicts the lecture"
      - "I think the grader has the wrong value stored"
  - name: accommodations
    description: adjustments for disability
    examples:
      - "I have dyslexia and normally get extra time"
      - "can I have a separate quiet room"
      - "my screen reader needs an accessible paper"
      - "who do I send my disability letter to"
  - name: academic integrity
    description: cheating and plagiarism
    examples:
      - "Someone is posting the answers online"
      - "is it cheating if we work together"
      - "my similarity score is 34%, am I in trouble"
      - "I think a classmate copied my essay"
