topics:
  - name: paper jam
    description: paper is stuck
    examples:
      - "A sheet is crumpled inside the rollers"
      - "it chews every page"
      - "something's caught in the tray"
      - "says to clear the blockage at the back"
  - name: ink level
    description: how much ink is left
    examples:
      - "Am I low on cyan?"
      - "how much toner remains"
      - "check the cartridges for me"
      - "is the black nearly out"
  - name: replace ink
    description: putting in a cartridge
    examples:
      - "How do I get the old cartridge out?"
      - "steps for fitting new toner"
      - "which way round does it go in"
      - "I need to swap the magenta"
  - name: ink type
    description: which cartridge fits
    examples:
      - "Which number do I buy for this model?"
      - "will third party ones work"
      - "what kind of toner does it take"
      - "is the XL compatible"
  - name: ink not recognised
    description: a cartridge is rejected
    examples:
      - "It says the new cartridge is missing"
      - "printer doesn't accept the toner I just put in"
      - "unknown supply error"
      - "it won't detect the refill"
  - name: poor quality
    description: streaks and faded pages
    examples:
      - "There are lines across everything"
      - "colours come out washed out"
      - "text is smudged"
      - "photos look grainy"
  - name: job pending
    description: a document waits in the queue
    examples:
      - "It's said spooling for an hour"
      - "my document just sits there"
      - "still shows as waiting"
      - "why hasn't it started yet"
  - name: cancel job
    description: stopping a print
    examples:
      - "Stop, I sent 200 pages by mistake"
      - "how do I clear the queue"
      - "abort that document"
      - "don't print it after all"
  - name: job history
    description: what was printed
    examples:
      - "What did I print last week?"
      - "show the log of documents"
      - "how many pages have I done this month"
      - "list my recent jobs"
  - name: connect printer
    description: linking to a network
    examples:
      - "How do I get it on the wifi?"
      - "pair it with my laptop"
      - "add it to my tablet"
      - "link the machine to our office network"
  - name: double sided
    description: printing on both sides
    examples:
      - "How do I use the front and back?"
      - "turn on duplex"
      - "can it flip the page itself"
      - "I want two sides per sheet"
  - name: scanning
    description: copying to a file
    examples:
      - "How do I turn this letter into a PDF?"
      - "digitise a photo"
      - "can it email me a copy of the page"
      - "put several sheets into one file"
  - name: last service
    description: when it was serviced
    examples:
      - "When was it last looked at?"
      - "what date did the technician come"
      - "how long since the drum was changed"
      - "has it been serviced this year"
  - name: warranty
    description: cover for faults
    examples:
      - "Is it still covered?"
      - "how long is the guarantee"
      - "will you fix it for free"
      - "I bought it 13 months ago, am I protected"
