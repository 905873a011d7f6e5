topics:
  - name: create revision plan
    description: making a schedule
    examples:
      - "Map out the next three weeks for my exams"
      - "build me a timetable covering four modules"
      - "split this syllabus across April for me"
      - "create a revision plan for biology"
  - name: adjust revision plan
    description: changing the schedule
    examples:
      - "Give statistics more time and history less"
      - "I've fallen behind, reshuffle everything"
      - "keep my Sundays clear from now on"
      - "please adjust my revision plan"
  - name: start focus timer
    description: beginning a work block
    examples:
      - "Count down twenty five minutes of work"
      - "begin a pomodoro for me now"
      - "I'm ready, get the clock going"
      - "start the focus timer please"
  - name: pause focus timer
    description: holding the clock
    examples:
      - "Hold the clock, someone's at the door"
      - "freeze the countdown for a second"
      - "stop counting while I take this call"
      - "pause the focus timer please"
  - name: view goal
    description: the current target
    examples:
      - "What am I aiming for this week?"
      - "how many hours did I commit to"
      - "remind me of my daily target"
      - "show me my current goal"
  - name: change goal
    description: setting another target
    examples:
      - "Lower my target to two hours"
      - "make it fifteen pages a day instead"
      - "I want to aim higher this month"
      - "change my goal for the week"
  - name: streak lost
    description: a run was reset
    examples:
      - "My forty day run has gone to zero"
      - "I studied yesterday but the counter reset"
      - "why did my chain of days break"
      - "I've lost my streak unfairly"
  - name: overdue tasks
    description: what is late
    examples:
      - "What should I have finished by now?"
      - "list everything that's past its deadline"
      - "which jobs have I let slip"
      - "show me my overdue tasks"
  - name: complete task
    description: ticking something off
    examples:
      - "Tick off the chapter five reading"
      - "I've finished the lab write up"
      - "cross the essay outline off"
      - "mark that task as complete"
  - name: block distractions
    description: keeping apps away
    examples:
      - "Keep me off social media until six"
      - "lock my games while I work"
      - "silence everything for two hours"
      - "can you block distractions for me"
  - name: procrastination
    description: trouble starting
    examples:
      - "I keep putting off starting"
      - "I've cleaned the whole flat to avoid this essay"
      - "why do I leave everything to the last night"
      - "how do I beat procrastination"
  - name: find study partner
    description: someone to work with
    examples:
      - "Is anyone else revising econometrics tonight?"
      - "I work better with company, pair me up"
      - "I'd like someone to quiz me"
      - "help me find a study partner"
