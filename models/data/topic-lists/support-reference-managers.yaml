topics:
  - name: library not syncing
    description: devices disagree
    examples:
      - "Papers I added at work aren't on my laptop"
      - "Why has my library stopped syncing?"
      - "The web version is a week behind the desktop"
      - "The circular arrow has a red exclamation mark"
  - name: merge duplicate entries
    description: repeated records
    examples:
      - "The same article is in there four times"
      - "How do I merge duplicates safely?"
      - "Smith 2019a and 2019b are really one paper"
      - "I imported twice and now have two of everything"
  - name: word plugin missing
    description: no toolbar
    examples:
      - "The cite tab has vanished from my ribbon"
      - "Where did the Word plugin go?"
      - "There's no toolbar for inserting sources in my document"
      - "Office updated and the add-in disappeared"
  - name: change citation style
    description: switching format
    examples:
      - "My department wants Harvard and I've used APA"
      - "How do I change the citation style?"
      - "The journal needs numbers instead of author and year"
      - "Can I switch everything to Chicago footnotes?"
  - name: citations became plain text
    description: fields were unlinked
    examples:
      - "My in-text references no longer update when I refresh"
      - "All my citations are plain text now"
      - "My supervisor edited it and the grey fields went dead"
      - "After saving in another format nothing is linked"
  - name: wrong metadata imported
    description: bad record details
    examples:
      - "It thinks the author is the university library"
      - "The metadata for this PDF is wrong"
      - "Dragged a paper in and got a different title"
      - "The year and journal it fetched are nonsense"
  - name: attachment storage full
    description: no space
    examples:
      - "It says I've used my 300 MB"
      - "What can I do when storage is full?"
      - "New PDFs won't upload because I'm over quota"
      - "I've run out of room for papers"
  - name: pdf cannot be found
    description: a broken attachment path
    examples:
      - "The entry is there but the paper won't open"
      - "It says the PDF could not be found"
      - "I moved a folder and all attachments broke"
      - "Double clicking asks me to locate the file"
  - name: browser button not saving
    description: the web clipper fails
    examples:
      - "Clicking the extension on a journal page does nothing"
      - "The browser button won't save articles"
      - "The clipper says the desktop app isn't running"
      - "I used to grab papers from Chrome and now it errors"
  - name: share group library
    description: working with others
    examples:
      - "Can my three coauthors use the same collection?"
      - "How do I set up a group library?"
      - "I want my supervisor to see my reading"
      - "Our lab needs one common pool of papers"
  - name: export to bibtex
    description: output for LaTeX
    examples:
      - "I need a bib file for my thesis"
      - "How do I export to BibTeX?"
      - "I write in LaTeX, how do I get my sources there?"
      - "Can it generate entries with cite keys for Overleaf?"
  - name: migrate from another manager
    description: moving tools
    examples:
      - "I have ten years of EndNote records to bring over"
      - "How do I migrate without losing folders?"
      - "Switching from Mendeley, will my notes come too?"
      - "My old tool is closing and I want everything here"
