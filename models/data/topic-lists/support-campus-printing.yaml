topics:
  - name: add print credit
    description: topping up pages
    examples:
      - "I've run out of pages, where do I buy more?"
      - "How do I add credit for printing?"
      - "Can I load five pounds at the library kiosk?"
      - "My allowance is at zero and I need to refill"
  - name: print credit not applied
    description: bought but absent
    examples:
      - "I bought ten pounds of pages and it still says zero"
      - "My credit hasn't been applied yet"
      - "The kiosk took my coins and nothing changed"
      - "Got a receipt but the copier says insufficient funds"
  - name: charged for failed job
    description: paid with no output
    examples:
      - "It jammed and still took my money"
      - "I was charged but nothing came out"
      - "Forty blank sheets and I paid for each"
      - "The machine died on page two and deducted all thirty"
  - name: job missing from queue
    description: nothing to release
    examples:
      - "I sent it from my laptop but the screen lists nothing"
      - "My job isn't in the queue"
      - "Walked to the copier and it says no documents"
      - "What I submitted this morning has disappeared"
  - name: cancel queued job
    description: stopping a print
    examples:
      - "I sent the wrong draft, can I stop it?"
      - "How do I cancel a job?"
      - "Accidentally asked for 200 copies instead of 2"
      - "Please delete what's waiting under my name"
  - name: price per page
    description: what it costs
    examples:
      - "How much is colour compared to black and white?"
      - "What's the price for an A3 page?"
      - "Is double sided any cheaper here?"
      - "What would a sixty sheet report cost me?"
  - name: unrecognised jobs in history
    description: prints made by someone else
    examples:
      - "My log shows 90 pages on a day I was away"
      - "I don't recognise these jobs at all"
      - "Somebody has been using my allowance"
      - "It lists copies at a campus I've never visited"
  - name: badge reader not responding
    description: tapping fails
    examples:
      - "I tap my pass and the copier does nothing"
      - "The badge reader won't beep for me"
      - "Swiping at the machine doesn't log me in"
      - "The pad stays red when I hold up my ID"
  - name: refund unused credit
    description: leftover money
    examples:
      - "I'm graduating with twelve pounds still on there"
      - "Can unused credit be refunded to me?"
      - "I loaded too much and want it back"
      - "Do I get my leftover money when I leave?"
  - name: large poster printing
    description: big formats
    examples:
      - "I need an A0 for a conference"
      - "Where can I get a poster printed?"
      - "Do you have a wide plotter students can use?"
      - "My display has to be a metre across"
  - name: thesis binding
    description: covers and spines
    examples:
      - "I need two hardback copies with gold lettering"
      - "Do you offer binding for a thesis?"
      - "Where can I get a spiral spine put on?"
      - "My dissertation has to be handed in with proper covers"
  - name: scan to email
    description: digitising paper
    examples:
      - "How do I turn these handwritten sheets into a PDF?"
      - "Can the machine scan to my email?"
      - "I need a digital copy of a signed form"
      - "Will the copier send pages to my inbox?"
