topics:
  - name: arrival check
    description: whether anything came
    examples:
      - "Has anything come for me today?"
      - "is there a box with my name on"
      - "any letters waiting downstairs for me"
      - "check whether my package has arrived"
  - name: postal address
    description: what senders should write
    examples:
      - "What should my mum write on the envelope?"
      - "which postcode do I give online shops"
      - "do senders need my block number"
      - "what's my postal address here"
  - name: counter hours
    description: when to collect
    examples:
      - "How late can I pick things up?"
      - "are you open on Saturday mornings"
      - "do you shut over lunch"
      - "what are the counter hours"
  - name: pickup code missing
    description: no code was sent
    examples:
      - "I never got the number for the locker"
      - "the email has no barcode in it"
      - "no text came with my PIN"
      - "my pickup code is missing"
  - name: pickup code expired
    description: the code is too old
    examples:
      - "The locker says my number is no longer valid"
      - "I waited four days and the PIN lapsed"
      - "my barcode has timed out"
      - "my pickup code has expired"
  - name: duplicate notification
    description: told twice
    examples:
      - "I got two emails for one box"
      - "you keep alerting me about something I've collected"
      - "same text came through three times"
      - "is this a duplicate notification"
  - name: returned to sender
    description: sent back
    examples:
      - "Why did you send my box back?"
      - "the shop says it bounced back to them"
      - "my birthday present went back to my aunt"
      - "my letter was returned to sender"
  - name: delivery refused
    description: not accepted from the courier
    examples:
      - "The courier says you wouldn't take it"
      - "reception turned the driver away"
      - "why did nobody agree to sign for my groceries"
      - "my delivery was refused at the gate"
  - name: size limit
    description: how big it may be
    examples:
      - "Can I have a desk chair sent here?"
      - "is thirty kilos too heavy for you"
      - "will you take something two metres long"
      - "is there a size limit"
  - name: wrong recipient
    description: someone else's mail
    examples:
      - "This envelope is for a different Chen"
      - "I was handed a box that isn't mine"
      - "I keep getting the last tenant's letters"
      - "I'm the wrong recipient for this"
  - name: internal mail
    description: between departments
    examples:
      - "How do I get a form over to the medical school?"
      - "can you carry this envelope to another department"
      - "do I need a stamp for the other campus"
      - "when does internal mail go out"
  - name: buy stamps
    description: paying for postage
    examples:
      - "Do you sell first class postage?"
      - "I need to pay for a postcard to Peru"
      - "can I get a book of six here"
      - "where can I buy stamps"
