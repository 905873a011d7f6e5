topics:
  - name: request edit access
    description: asking to make changes
    examples:
      - "I can look but can't type in any cell"
      - "How do I ask for edit access?"
      - "It says view only on our group's sheet"
      - "I need to enter my results and the toolbar's grey"
  - name: revoke someone's access
    description: removing a person
    examples:
      - "A student left our group and can still get in"
      - "How do I revoke access for one person?"
      - "I shared it with the wrong Alex"
      - "I want last year's tutors off this workbook"
  - name: changes not saving
    description: edits are lost
    examples:
      - "It has said trying to sync for an hour"
      - "Why aren't my changes being saved?"
      - "Everything I type is gone when I reload"
      - "I entered forty rows and my partner sees none"
  - name: restore earlier version
    description: rolling back
    examples:
      - "Someone overwrote everything, can we go back to Tuesday?"
      - "How do I restore an earlier version?"
      - "I need it the way it was before lunch"
      - "I sorted one column and ruined it. Undo won't reach."
  - name: see who edited
    description: finding an author
    examples:
      - "Which of my teammates changed this number?"
      - "Can I see who edited a cell?"
      - "Somebody altered my formula and nobody admits it"
      - "Is there a log of each person's contributions?"
  - name: protect cell range
    description: locking cells
    examples:
      - "People keep typing over my formulas"
      - "How do I protect just the header range?"
      - "I want students to fill in only column C"
      - "Can I lock the totals against changes?"
  - name: row limit reached
    description: the size cap
    examples:
      - "My data gets cut off after about a million lines"
      - "What's the limit on rows here?"
      - "It says adding more would exceed the maximum cells"
      - "The sheet refuses to grow any longer"
  - name: import garbles data
    description: values change on loading
    examples:
      - "My gene names turned into dates when I opened the CSV"
      - "The import dropped all my leading zeros"
      - "Accented letters load as strange symbols"
      - "Everything from the text file landed in one column"
  - name: export to pdf
    description: making a fixed copy
    examples:
      - "I need a printable file to hand in"
      - "How do I export one tab as PDF?"
      - "My tutor wants a fixed document rather than a link"
      - "Can I download it laid out on A4 pages?"
  - name: macros blocked
    description: scripts are disabled
    examples:
      - "A red bar says active content has been disabled"
      - "Why are the macros blocked in this template?"
      - "The lecturer's buttons do nothing because of security settings"
      - "It won't let the workbook's script run"
  - name: workbook very slow
    description: poor performance
    examples:
      - "Every keystroke takes five seconds to appear"
      - "Why is my workbook so slow?"
      - "It freezes recalculating whenever I touch anything"
      - "Scrolling has become painful since I added lookups"
  - name: broken link between files
    description: external references fail
    examples:
      - "Numbers pulled from the other workbook now show REF"
      - "The link between my two files broke"
      - "I renamed the source and the summary went blank"
      - "It says external references can't be updated"
