topics:
  - name: Set up an environment
    description: conda and virtualenvs
    examples:
      - "conda: command not found"
      - "solving takes forever"
      - "I pip installed it but import fails"
      - "which python version for the class"
  - name: Run notebooks
    description: Jupyter basics
    examples:
      - "No kernel in the dropdown"
      - "localhost:8888 asks for a token"
      - "cells executed out of order"
      - "shortcut for adding a cell"
  - name: Load a file
    description: reading data in
    examples:
      - "read_csv gives UnicodeDecodeError"
      - "everything lands in one column"
      - "FileNotFoundError but it's right there"
      - "open second sheet of xlsx"
  - name: Filter rows
    description: selecting subsets
    examples:
      - "loc vs iloc"
      - "truth value of a Series is ambiguous"
      - "keep only people over 30"
      - "two conditions at once"
  - name: Merge tables
    description: joining frames
    examples:
      - "I have more rows after combining"
      - "why _x and _y suffixes"
      - "concat or join"
      - "match both datasets on country code"
  - name: Reshape data
    description: wide and long
    examples:
      - "melt vs pivot"
      - "I have one column per year and need one row per year"
      - "what does unstack do"
      - "make it tidy"
  - name: Parse dates
    description: timestamps
    examples:
      - "Day and month are swapped"
      - "to_datetime returns NaT"
      - "tz-naive and tz-aware error"
      - "get weekday from 2021-03-04"
  - name: Draw plots
    description: charts in code
    examples:
      - "Axis labels overlap"
      - "legend covers my lines"
      - "two subplots side by side"
      - "seaborn colours"
  - name: Scrape a site
    description: getting web data
    examples:
      - "BeautifulSoup find returns None"
      - "table isn't in the HTML I download"
      - "looping over next page links"
      - "should I check robots.txt"
  - name: Use version control
    description: git
    examples:
      - "Push rejected, non-fast-forward"
      - "how to undo a commit"
      - "HEAD is detached"
      - "I cloned the wrong repo"
  - name: Export a report
    description: turning work into PDF
    examples:
      - "nbconvert says xelatex is missing"
      - "knit to HTML fails"
      - "long lines cut off in the PDF"
      - "hide code in final document"
  - name: Watch recordings
    description: lecture videos
    examples:
      - "Tuesday's class isn't posted yet"
      - "no audio after minute 20"
      - "are there captions"
      - "I missed the live demo. Can I see it later?"
