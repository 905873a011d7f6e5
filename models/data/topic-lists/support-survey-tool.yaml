topics:
  - name: survey link not working
    description: respondents cannot open it
    examples:
      - "Participants say they get page not found"
      - "Why isn't my survey link working?"
      - "The QR on my poster leads to an error"
      - "People click and are told it's inactive"
  - name: invitations going to spam
    description: emails are filtered
    examples:
      - "My recruitment emails land in junk folders"
      - "How do I keep invitations out of spam?"
      - "Gmail marks everything I send as suspicious"
      - "Half my sample only found the message in quarantine"
  - name: response limit reached
    description: the plan cap
    examples:
      - "It stopped collecting at one hundred people"
      - "What's the response limit on student plans?"
      - "I have to upgrade to see any more answers"
      - "I need 500 participants and it's capped lower"
  - name: responses not recorded
    description: answers are absent
    examples:
      - "Ten friends finished it and my count is zero"
      - "Why aren't responses being recorded today?"
      - "She saw the thank you page but isn't in my data"
      - "Yesterday's completions don't appear in the results"
  - name: duplicate responses
    description: repeat takers
    examples:
      - "One person seems to have filled it in six times"
      - "How do I prevent duplicate responses?"
      - "Several rows are identical and a minute apart"
      - "People retake it to enter the prize draw again"
  - name: partial responses
    description: unfinished attempts
    examples:
      - "What happens to people who quit halfway?"
      - "Can I include partial responses in analysis?"
      - "Thirty are listed as in progress"
      - "Lots gave up on page two. Is that data kept?"
  - name: skip logic wrong
    description: branching misroutes
    examples:
      - "Non-smokers are being asked how many they smoke"
      - "My skip logic isn't behaving properly"
      - "Answering no should jump to the end but doesn't"
      - "Everyone gets sent down the same branch"
  - name: make survey anonymous
    description: not collecting identity
    examples:
      - "Ethics says I mustn't collect IP addresses"
      - "How do I make it anonymous?"
      - "I shouldn't be able to tell who said what"
      - "Can location and email be left out of the data?"
  - name: edit live survey
    description: changes after launch
    examples:
      - "I spotted a typo after fifty people answered"
      - "Is it safe to edit while live?"
      - "Can I add a question now it's launched?"
      - "Will rewording an option ruin what I've collected?"
  - name: close survey
    description: ending collection
    examples:
      - "I have enough people and want to stop"
      - "How do I close the survey?"
      - "Can it shut automatically on Friday night?"
      - "No more answers should come in after today"
  - name: export raw data
    description: downloading answers
    examples:
      - "How do I get everything into SPSS?"
      - "Where can I export the raw data?"
      - "I want a spreadsheet with one row per person"
      - "Can I download numeric codes instead of labels?"
  - name: randomise question order
    description: shuffling items
    examples:
      - "Each participant should see the items shuffled"
      - "How do I randomise the questions?"
      - "I'm worried the sequence biases people's answers"
      - "Can the blocks be mixed up differently every time?"
