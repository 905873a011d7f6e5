topics:
  - name: assignments
    description: homework and problem sets
    examples:
      - "I'm stuck on part c of the third problem, I keep getting 12"
      - "For the essay, are we meant to compare both authors?"
      - "any hint for exercise 5"
      - "my answer to the last homework question was marked wrong and I can't see why"
  - name: exams
    description: midterms and finals
    examples:
      - "How should I prepare for the final?"
      - "was question 7 on the midterm a trick"
      - "I ran out of time in the test"
      - "is the big one in December multiple choice"
  - name: lectures
    description: what was said in class
    examples:
      - "At 4:20 she says the opposite of the notes"
      - "I didn't follow the last example on Tuesday"
      - "what did he mean at the end of today's talk"
      - "the second video this week lost me"
  - name: readings
    description: set texts
    examples:
      - "Which pages of chapter 4 are required?"
      - "the Foucault article is impenetrable"
      - "does the author contradict herself on page 90"
      - "do we read both papers or choose one"
  - name: labs
    description: practical sessions
    examples:
      - "Our titration never changed colour"
      - "do we keep the same bench partner"
      - "what goes in the write-up of the experiment"
      - "my oscilloscope readings look wrong"
  - name: projects
    description: the term project
    examples:
      - "Is my proposal about bike sharing acceptable?"
      - "can our team change its idea"
      - "what's expected at the second milestone"
      - "how long is the final demo"
  - name: grades
    description: marks and scores
    examples:
      - "My total says 71 but I calculate 78"
      - "how is distinction worked out"
      - "when are marks released"
      - "I got a zero and don't know why"
  - name: deadlines
    description: due dates and late work
    examples:
      - "I thought it closed at midnight but it was noon, and I missed it"
      - "when is week 3 due"
      - "please could we have a few more days"
      - "I was an hour late because of the time difference"
  - name: certificates
    description: proof of completion
    examples:
      - "When will the statements of accomplishment be sent?"
      - "mine doesn't mention my score"
      - "can I put it on my CV"
      - "do I still qualify for the document if I skipped a quiz"
  - name: peer assessment
    description: reviewing each other's work
    examples:
      - "I graded five essays but mine has only two reviews"
      - "someone gave me zeros with no comment"
      - "I enjoy reading the others' submissions and scoring them"
      - "there's nothing in my queue to evaluate"
  - name: software
    description: tools to install
    examples:
      - "The package won't install on my Mac"
      - "it says could not find function when I run the script"
      - "can I use SPSS instead"
      - "how do I import the data file into the program"
  - name: website
    description: the course site
    examples:
      - "The page is blank in Safari"
      - "the submit button is greyed out"
      - "I get a 500 error on the dashboard"
      - "the forum search returns nothing"
  - name: videos
    description: watching the recordings
    examples:
      - "The picture froze but the audio went on"
      - "YouTube is blocked in my country"
      - "the subtitles won't load in my player"
      - "can't play anything in module 2"
  - name: careers
    description: jobs and further study
    examples:
      - "Will this help me get hired as an analyst?"
      - "should I do a masters next"
      - "any internships in this field"
      - "how do I break into the industry"
