topics:
  - name: which edition to buy
    description: choosing a version
    examples:
      - "Will the seventh do or must it be the eighth?"
      - "Which edition does the lecturer use?"
      - "My brother has the 2015 one, is that okay?"
      - "Is the international version the same for homework?"
  - name: book out of stock
    description: none available
    examples:
      - "The shop shelf is empty and class starts Monday"
      - "When will the chemistry book be restocked?"
      - "Your site says sold out for our set text"
      - "Every copy has gone, are more coming?"
  - name: order not delivered
    description: a purchase is overdue
    examples:
      - "Bought it three weeks ago and I'm still borrowing a friend's"
      - "My order hasn't reached me yet"
      - "It says dispatched but nothing has come"
      - "We're on chapter four and my copy isn't here"
  - name: wrong book sent
    description: a different title came
    examples:
      - "I asked for microeconomics and got macro"
      - "You sent the wrong book to me"
      - "Opened the box and it's the solutions manual"
      - "The ISBN doesn't match what I bought"
  - name: book arrived damaged
    description: poor condition
    examples:
      - "The spine is split and pages are falling out"
      - "My book came with water damage"
      - "The cover was torn when I unwrapped it"
      - "Chapter six is crushed and unreadable out of the box"
  - name: access code already used
    description: online code is spent
    examples:
      - "Scratched the panel and it says someone redeemed it"
      - "My access code belongs to another user"
      - "Bought it second hand and the homework login is taken"
      - "The publisher says that number was claimed last year"
  - name: ebook will not open
    description: the reader fails
    examples:
      - "The reader app shows only white pages"
      - "My ebook hangs on the loading screen"
      - "I get a DRM error when I tap the cover"
      - "The digital copy crashes my tablet every time"
  - name: ebook printing limit
    description: how many pages may print
    examples:
      - "It only lets me put ten pages on paper"
      - "How much of the ebook can I print?"
      - "I'm told my page allowance is used up"
      - "Can I run off a whole chapter at once?"
  - name: extend rental
    description: keeping it longer
    examples:
      - "My exam is after the due date, can I keep it?"
      - "How do I extend by thirty days?"
      - "I'm resitting and need it another term"
      - "Can I hang on to it until August?"
  - name: rental late fee
    description: the cost of overdue return
    examples:
      - "Sent it back two days over and got billed"
      - "How much is the late fee?"
      - "What will I owe if I miss the return date?"
      - "I forgot it over the holidays and now there's a fine"
  - name: sell back used book
    description: buyback of a copy
    examples:
      - "Finished the module, will you buy my copy?"
      - "What do I get if I sell it back?"
      - "I have a stack from first year I'd like cash for"
      - "Do you take highlighted ones in the buyback?"
  - name: accessible format
    description: alternative versions
    examples:
      - "I'm blind and need something my screen reader handles"
      - "Is there an accessible version of this title?"
      - "Do you have it in large print or braille?"
      - "I'm dyslexic and would manage better with audio"
