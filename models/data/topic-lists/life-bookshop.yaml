topics:
  - name: stock check
    description: whether a title is in
    examples:
      - "Have you got the new anatomy atlas?"
      - "is there a copy on the shelf today"
      - "do you carry the ninth edition"
      - "can you do a stock check"
  - name: reserve copy
    description: holding a book
    examples:
      - "Keep one behind the till for me"
      - "put that aside until Friday"
      - "hold the last one, I'm on my way"
      - "I'd like to reserve a copy"
  - name: reservation expired
    description: the hold lapsed
    examples:
      - "You put it back on the shelf before I came"
      - "my hold ran out yesterday"
      - "I was a day late and it's been sold"
      - "my reservation seems to have expired"
  - name: order pending
    description: not in yet
    examples:
      - "Has the one you sent for come in?"
      - "it's said awaiting supplier for two weeks"
      - "still no word from the publisher"
      - "my order is still pending"
  - name: order duplicated
    description: placed twice
    examples:
      - "Two of the same title arrived"
      - "I clicked twice and bought it again"
      - "I only wanted one but got a pair"
      - "my order has been duplicated"
  - name: wrong edition
    description: not the version needed
    examples:
      - "I needed the seventh and got the fifth"
      - "the page numbers don't match my lecturer's"
      - "you gave me the older version"
      - "this is the wrong edition"
  - name: sell textbooks
    description: trading in
    examples:
      - "Will you buy my first year books?"
      - "what would you give me for this used one"
      - "I'd like to trade in my old set"
      - "can I sell textbooks here"
  - name: second-hand copies
    description: buying used
    examples:
      - "Do you have a cheaper used one?"
      - "I don't mind highlighting if it costs less"
      - "where's the pre-owned shelf in here"
      - "are there any second-hand copies"
  - name: access code invalid
    description: the online key fails
    examples:
      - "The scratch off key doesn't work"
      - "the publisher's site says it's already been used"
      - "I can't unlock the online exercises"
      - "my access code is invalid"
  - name: course bundle
    description: set texts together
    examples:
      - "Can I get all the law set texts together?"
      - "is there a pack for first year nursing"
      - "I want the whole reading list in one go"
      - "how much is the course bundle"
  - name: price match
    description: meeting a lower price
    examples:
      - "It's eight pounds cheaper online, will you meet that?"
      - "the shop in town charges less"
      - "can you beat what this website asks"
      - "do you do a price match"
  - name: branded merchandise
    description: university goods
    examples:
      - "Do you sell hoodies with the crest?"
      - "I want a mug with the logo"
      - "have you got the college scarf"
      - "where is the branded merchandise"
