topics:
  - name: p-values
    description: significance and hypothesis tests
    examples:
      - "If it's 0.03, is there a 3% chance the null is true?"
      - "why is 0.05 the cutoff"
      - "what does it mean to fail to reject"
      - "my result isn't significant, so is there no effect"
  - name: confidence intervals
    description: ranges around an estimate
    examples:
      - "Why can't I say the mean is in there with 95% probability?"
      - "where does the 1.96 come from"
      - "how do I get the margin of error"
      - "the range includes zero, what does that tell me"
  - name: regression
    description: fitting lines
    examples:
      - "How do I interpret the slope?"
      - "what does R squared tell me"
      - "my residuals fan out"
      - "should I drop the intercept"
  - name: spread
    description: variance and standard deviation
    examples:
      - "Why divide by n-1?"
      - "why square the differences"
      - "is IQR better when there are outliers"
      - "how scattered is too scattered"
  - name: averages
    description: mean, median and mode
    examples:
      - "Which is better for skewed incomes, the middle value or the usual one?"
      - "can there be two modes"
      - "how do I weight the mean"
      - "what's the centre of this data"
  - name: probability rules
    description: chances of events
    examples:
      - "When do I add and when do I multiply?"
      - "are mutually exclusive events independent"
      - "chance of at least one six in four throws"
      - "how do I get P(A given B)"
  - name: sampling bias
    description: unrepresentative samples
    examples:
      - "Only volunteers answered the survey, is that a problem?"
      - "they only phoned landlines"
      - "what about people who didn't respond"
      - "why must selection be random"
  - name: study design
    description: trials and observational studies
    examples:
      - "Is this cohort or case-control?"
      - "why give a placebo"
      - "what does double blind achieve"
      - "can an observational study show cause"
  - name: charts
    description: plotting data
    examples:
      - "Histogram or bar graph here?"
      - "how do I read the whiskers"
      - "what should go on the y axis"
      - "how many bins should I use"
  - name: sample size
    description: power and numbers needed
    examples:
      - "How many participants do I need?"
      - "is 12 per group enough"
      - "what does 80% power mean"
      - "would more subjects help detect it"
  - name: normal distribution
    description: the bell curve
    examples:
      - "How do I read the z table?"
      - "why is 68% within one sigma"
      - "does my data have to be Gaussian"
      - "what's the area in the tail past 2"
  - name: missing data
    description: gaps in a data set
    examples:
      - "A third of the ages are blank"
      - "should I impute or drop the rows"
      - "what do I do with NAs"
      - "some patients left before follow-up"
