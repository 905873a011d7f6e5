topics:
  - name: one-off gift
    description: giving once
    examples:
      - "I'd like to give 20 today"
      - "can i chip in without signing up"
      - "Make a single gift"
      - "Saw your appeal. Want to send something just this once."
  - name: start monthly gift
    description: giving regularly
    examples:
      - "Take a fiver every month"
      - "i want to be a regular supporter"
      - "Set up monthly giving"
      - "can i sponsor on an ongoing basis"
  - name: change gift amount
    description: more or less
    examples:
      - "Drop mine from 15 to 8"
      - "i can afford a bit more now"
      - "Change my monthly amount"
      - "double what i give"
  - name: stop monthly gift
    description: ending support
    examples:
      - "I can't keep donating"
      - "please take no more from me"
      - "Cancel my monthly gift"
      - "Money's tight. This has to be the last one."
  - name: gift made by mistake
    description: undoing a donation
    examples:
      - "I typed 500 instead of 50"
      - "clicked twice and gave twice"
      - "That gift was a mistake"
      - "My child pressed donate. Can I have it back?"
  - name: gift receipt
    description: proof of giving
    examples:
      - "I need proof for my accountant"
      - "send a statement of what i gave this year"
      - "Where's my receipt?"
      - "never got an acknowledgement email"
  - name: why Gift Aid details
    description: the reason for the declaration
    examples:
      - "Why ask whether I'm a taxpayer?"
      - "what do you need my house number for"
      - "What's the Gift Aid box about?"
      - "how come there's a declaration to tick"
  - name: where money goes
    description: use of funds
    examples:
      - "How much is spent on admin?"
      - "what will my tenner actually do"
      - "Where does the money go?"
      - "does it reach the villages or pay salaries"
  - name: fewer mailings
    description: less contact
    examples:
      - "Stop sending me letters"
      - "too many begging emails"
      - "Take me off your mailings"
      - "I'm happy to give. Just don't phone me."
  - name: give in memory
    description: a tribute
    examples:
      - "We'd like a collection instead of funeral flowers"
      - "donate in my late dad's name"
      - "Set up a memory page"
      - "something to honour a friend who died"
  - name: donate goods
    description: giving things
    examples:
      - "Do you want a sofa?"
      - "three bags of clothes, where to"
      - "Can I donate goods?"
      - "clearing out books and toys"
  - name: volunteer
    description: giving time
    examples:
      - "I have Saturdays free to help"
      - "need any hands in the shop?"
      - "How do I volunteer?"
      - "No cash to spare but I can drive a van"
