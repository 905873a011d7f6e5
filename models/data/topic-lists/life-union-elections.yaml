topics:
  - name: stand for election
    description: becoming a candidate
    examples:
      - "I want to run for president"
      - "how do I put myself forward as welfare officer"
      - "add my name to the race"
      - "can a first year stand for election"
  - name: withdraw candidacy
    description: dropping out
    examples:
      - "I don't want to run any more"
      - "take my name out of the race"
      - "I'm pulling out of the contest"
      - "how do I withdraw my candidacy"
  - name: candidate manifestos
    description: what they promise
    examples:
      - "What is each person promising?"
      - "who has a plan on rent"
      - "where can I read their pledges"
      - "show me the candidate manifestos"
  - name: voting deadline
    description: when polls close
    examples:
      - "When do the polls close?"
      - "have I still got time tonight"
      - "is Thursday the last day to take part"
      - "what is the voting deadline"
  - name: voter eligibility
    description: who may vote
    examples:
      - "Do exchange students get a say?"
      - "can part timers take part"
      - "am I allowed to choose the postgraduate officer"
      - "what are the rules on voter eligibility"
  - name: change vote
    description: altering a choice
    examples:
      - "I picked the wrong person by accident"
      - "can I redo my ranking"
      - "I've had second thoughts since submitting"
      - "let me change my vote"
  - name: ballot missing
    description: no link came
    examples:
      - "I never got the link to take part"
      - "there's nothing to fill in when I log on"
      - "my friends got the email but I didn't"
      - "my ballot seems to be missing"
  - name: ballot duplicated
    description: two were sent
    examples:
      - "I was sent two different links"
      - "it's offering to let me choose a second time"
      - "I got two receipts for one submission"
      - "my ballot has been duplicated"
  - name: campaign budget
    description: spending rules
    examples:
      - "How much can I spend on posters?"
      - "do free sweets count towards my cap"
      - "will the union repay my leaflet costs"
      - "what is the campaign budget"
  - name: report cheating
    description: rule breaking
    examples:
      - "Someone is tearing down rival posters"
      - "a candidate stood over me while I chose"
      - "they're handing out drinks in return for support"
      - "I want to report cheating"
  - name: hustings
    description: the candidates' debate
    examples:
      - "When is the live debate?"
      - "can I put a question to those running"
      - "where do they give their speeches"
      - "are the hustings being recorded"
  - name: election results
    description: who won
    examples:
      - "Who won the sports officer race?"
      - "when are the winners announced"
      - "how close was the final count"
      - "show me the election results"
