topics:
  - name: lookups
    description: fetching matching values
    examples:
      - "VLOOKUP returns #N/A"
      - "INDEX MATCH to the left"
      - "pull the price from another list by ID"
      - "exact or approximate, last argument"
  - name: cell references
    description: relative and absolute
    examples:
      - "What do the dollar signs do?"
      - "range shifts when I drag down"
      - "keep B1 fixed"
      - "F4 on a Mac"
  - name: pivot tables
    description: summarising by dragging
    examples:
      - "It shows count instead of sum"
      - "new rows missing after refresh"
      - "group sales by month and region"
      - "add a slicer"
  - name: conditional formatting
    description: colour by rule
    examples:
      - "Turn overdue rows red"
      - "highlight duplicates"
      - "colour scale looks backwards"
      - "shade automaticly if above 100"
  - name: IF logic
    description: branching formulas
    examples:
      - "Too many nested brackets for letter grades"
      - "combine AND with OR"
      - "show Pass when over 50 otherwise Fail"
      - "IFS default case"
  - name: text cleanup
    description: fixing strings
    examples:
      - "Split first and last names"
      - "TRIM leaves a space"
      - "get last four characters"
      - "everything is in capitals"
  - name: dates and times
    description: calendar arithmetic
    examples:
      - "My birthday shows as 36892"
      - "working days between two cells"
      - "hours reset after 24"
      - "add three months"
  - name: dropdown lists
    description: data validation
    examples:
      - "Let people pick only yes or no"
      - "reject entries over 10"
      - "second menu depends on the first"
      - "little arrow disappeared"
  - name: macros
    description: automation
    examples:
      - "Where's the Developer tab?"
      - "VBA runtime error 1004"
      - "record steps and replay them"
      - "must I save as xlsm"
  - name: what-if analysis
    description: goal seek and solver
    examples:
      - "What input makes profit zero?"
      - "Solver finds no feasible answer"
      - "best and worst case scenarios"
      - "two variable data table"
  - name: printing
    description: page setup
    examples:
      - "Last column spills onto a second page"
      - "repeat header on each sheet of paper"
      - "gridlines don't come out"
      - "landscape fit to one"
  - name: practice files
    description: course workbooks
    examples:
      - "Where do I download the starter?"
      - "zip for section 4 is empty"
      - "my workbook differs from the video"
      - "is there a finished version to compare"
