topics:
  - name: current vacancies
    description: jobs on offer
    examples:
      - "Is the union bar hiring at the moment?"
      - "any weekend work going on campus"
      - "I need to earn something in the evenings"
      - "list the vacancies for students"
  - name: application pending
    description: no decision yet
    examples:
      - "I applied three weeks ago and heard nothing"
      - "it still says under review"
      - "have they decided about the barista role"
      - "why is my application still pending"
  - name: application rejected
    description: turned down for a job
    examples:
      - "Why didn't I get the shop role?"
      - "they said I was unsuccessful again"
      - "I was turned down without an interview"
      - "my application got rejected, any feedback"
  - name: view rota
    description: seeing your shifts
    examples:
      - "When am I working this week?"
      - "am I on this Saturday night"
      - "what time do I start tomorrow"
      - "show me the rota for March"
  - name: swap shift
    description: trading with a colleague
    examples:
      - "Can Priya take my Friday if I do her Monday?"
      - "I need to trade tonight with someone"
      - "give my Sunday to Tom and I'll cover his"
      - "please swap my morning shift"
  - name: weekly hours limit
    description: how much work is allowed
    examples:
      - "How much am I allowed to work in term?"
      - "would twenty five a week break the rules"
      - "is there a cap for full time students"
      - "what's the limit on my hours"
  - name: submit timesheet
    description: recording time worked
    examples:
      - "Log six hours for last Saturday"
      - "where do I enter the time I worked"
      - "send this week's hours to my supervisor"
      - "I need to submit my timesheet"
  - name: timesheet refused
    description: recorded time was sent back
    examples:
      - "My supervisor bounced the hours I logged"
      - "it came back marked not approved"
      - "why won't they sign off last week"
      - "my timesheet was refused again"
  - name: hourly rate
    description: what a job pays
    examples:
      - "How much do ambassadors earn?"
      - "is it more money on Sundays"
      - "what would I get for shelving books"
      - "tell me the rate for bar staff"
  - name: report sickness
    description: too ill to work
    examples:
      - "I've got a fever and can't come in"
      - "tell my manager I'm in bed with flu"
      - "been throwing up, won't make tonight"
      - "who do I report sickness to"
  - name: resign
    description: leaving a job
    examples:
      - "I want to quit the cafe"
      - "how do I hand in my notice"
      - "make next Friday my last day for good"
      - "I've decided to resign before finals"
  - name: staff uniform
    description: what to wear
    examples:
      - "Do I have to wear black shoes?"
      - "where do I collect my apron"
      - "the polo shirt they gave me is too small"
      - "is a uniform provided for stewards"
