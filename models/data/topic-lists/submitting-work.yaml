topics:
  - name: how to submit
    description: the steps for handing work in
    examples:
      - "Where do I put my finished essay?"
      - "do I email it or is there a box somewhere"
      - "what are the steps to hand in the project"
      - "I've finished the worksheet, now what do I do with it"
  - name: upload failed
    description: errors while sending a file
    examples:
      - "It gets to 99% and then says something went wrong"
      - "my pdf won't attach"
      - "I keep getting a server error when I send my report"
      - "tried five times and the file is rejected each time"
  - name: submission confirmation
    description: checking that work was received
    examples:
      - "Did my essay go through? I got no email"
      - "how can I be sure you have my file"
      - "can someone check that my lab arrived"
      - "I pressed the button but is it really in"
  - name: submitted wrong file
    description: replacing work that was handed in
    examples:
      - "I sent my draft instead of the final version"
      - "oops, that was my chemistry homework, can I swap it"
      - "Can I take back what I uploaded and send another?"
      - "attached the blank template by mistake"
  - name: file format
    description: which kinds of file are accepted
    examples:
      - "Is a Word document OK or must it be PDF?"
      - "do you take photos of handwritten work"
      - "can I send a zip"
      - "will a Pages file open for the marker"
  - name: file size limit
    description: how large an upload may be
    examples:
      - "How many megabytes can my video be?"
      - "what's the biggest attachment allowed"
      - "my scan is 80MB, is that too much"
      - "is there a cap on how large the poster can be"
  - name: due date
    description: when work must be handed in
    examples:
      - "When do we need to have problem set 2 in by?"
      - "is the essay for Friday or Monday"
      - "what's the last day for the project"
      - "how long have we got left for lab 3"
  - name: extension request
    description: asking for more time
    examples:
      - "I've been in hospital, could I have until Tuesday?"
      - "any chance of two more days"
      - "My laptop died and I won't make it in time, can you push it back for me"
      - "please may I hand in next week instead"
  - name: late penalty
    description: what late work costs
    examples:
      - "How many marks do I lose per day?"
      - "what happens if it's an hour past the cutoff"
      - "is there a deduction for handing in after the date"
      - "will I get zero if I'm a day behind"
  - name: word limit
    description: how long the work should be
    examples:
      - "How long is the essay supposed to be?"
      - "do references count toward the 1500"
      - "I'm 200 over, is that OK"
      - "is there a minimum number of pages"
  - name: deadline time zone
    description: which clock deadlines follow
    examples:
      - "Is midnight Pacific or my local time?"
      - "I'm in Delhi, what hour does it close for me"
      - "does 23:59 mean UTC"
      - "which country's clock do you go by"
  - name: not graded yet
    description: work is still waiting for a mark
    examples:
      - "It's been three weeks and no mark"
      - "mine still says awaiting review"
      - "everyone else has a score but I don't"
      - "how much longer until we get the essays back"
