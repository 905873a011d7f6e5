topics:
  - name: installation fails
    description: setup does not finish
    examples:
      - "Setup gets to the end and then rolls back"
      - "The installation fails on my new Mac"
      - "The wizard quits with error 1603"
      - "I've tried three times to put it on my laptop"
  - name: crashes on startup
    description: it will not launch
    examples:
      - "The logo flashes up and then disappears"
      - "It crashes as soon as I start it"
      - "Double clicking the icon does nothing since the update"
      - "It installed fine but closes before any window opens"
  - name: cannot open data file
    description: a dataset will not load
    examples:
      - "The lecturer's sav gives an unknown format message"
      - "I can't open this week's data"
      - "It says the dataset came from a newer release"
      - "Loading the survey just throws an error"
  - name: numbers read as text
    description: wrong variable type
    examples:
      - "Age shows as a string so I can't take a mean"
      - "Why are my numbers treated as text?"
      - "It says type mismatch on my income column"
      - "My scores have a little letter icon beside them"
  - name: declare missing values
    description: marking non-answers
    examples:
      - "My 999s are being counted in the average"
      - "How do I declare missing values?"
      - "I coded skipped questions as minus one"
      - "How can it ignore people who didn't answer?"
  - name: variable limit exceeded
    description: edition size caps
    examples:
      - "The student edition won't hold my 3000 columns"
      - "What is the limit on variables?"
      - "It says no room to add more"
      - "My survey is too wide for this version"
  - name: out of memory
    description: not enough RAM
    examples:
      - "It says cannot allocate a vector of 4 GB"
      - "I run out of memory during the bootstrap"
      - "The merge eats all my RAM and dies"
      - "My laptop has eight gigs and the job wants more"
  - name: model does not converge
    description: estimation never settles
    examples:
      - "It keeps iterating and says not concave"
      - "Why won't my model converge at all?"
      - "I get a warning that maximum iterations were reached"
      - "The likelihood just bounces around for ever"
  - name: export output tables
    description: moving results out
    examples:
      - "How do I get these results into Word?"
      - "Can I export tables in APA style?"
      - "Pasting the coefficients into my essay wrecks the layout"
      - "I need the regression summary as LaTeX"
  - name: results differ from lecturer
    description: answers do not match
    examples:
      - "Same data, same steps, but my p value isn't hers"
      - "Why do my results differ from the slides?"
      - "The answer key says 2.31 and I get 2.28"
      - "My standard errors don't match the worked example"
  - name: menu option missing
    description: a command is absent
    examples:
      - "The video shows mixed models under Analyze and I have none"
      - "An option is missing from my menu"
      - "I can't find the button the handout mentions"
      - "My dropdown is shorter than the one in the screenshots"
  - name: save analysis as script
    description: keeping the steps
    examples:
      - "I don't want to redo all these clicks each time"
      - "How do I save my steps as a script?"
      - "My supervisor wants the syntax behind my results"
      - "Can it record commands so I can rerun them?"
