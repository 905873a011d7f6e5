topics:
  - name: renew loan
    description: keeping a book longer
    examples:
      - "Can I hang on to this for another fortnight?"
      - "I'm not finished with it yet, extend please"
      - "need more time with the atlas I borrowed"
      - "push back my return date"
  - name: overdue fines
    description: charges for late returns
    examples:
      - "How much do I owe for bringing it back late?"
      - "why is there a 4 pound charge on my record"
      - "what's the daily rate if I'm past the date"
      - "can the late fee be waived"
  - name: reserve book
    description: placing a hold
    examples:
      - "Put me down for it when it comes back"
      - "can you set a copy aside for me"
      - "I'd like to be next in line for that novel"
      - "please hold the new biography"
  - name: cancel hold
    description: removing a reservation
    examples:
      - "I don't need that title any more, take me off the list"
      - "remove my request for the atlas"
      - "I bought it instead so release the copy"
      - "never mind about the one I reserved"
  - name: hold status
    description: whether a reserved item is ready
    examples:
      - "Has the book I asked for come in?"
      - "how many people are ahead of me"
      - "is my request ready to collect"
      - "any update on the title I'm waiting for"
  - name: lost book
    description: a borrowed item is missing
    examples:
      - "I left it on the bus"
      - "can't find the novel I took out anywhere"
      - "I think it went missing in the move"
      - "what if I never find the one I borrowed"
  - name: damaged book
    description: a borrowed item is harmed
    examples:
      - "I spilled coffee all over it"
      - "my dog chewed the cover"
      - "pages were already torn when I got it"
      - "the spine has split"
  - name: borrowing limit
    description: how many items may be out
    examples:
      - "How many can I take at once?"
      - "is there a maximum number of DVDs"
      - "can I have more than ten out"
      - "what's the most I'm allowed"
  - name: current loans
    description: what is checked out
    examples:
      - "What do I have out right now?"
      - "list everything I've borrowed"
      - "do I still have the poetry anthology"
      - "read me the items on my record"
  - name: opening hours
    description: when the library is open
    examples:
      - "What time do you close on Saturday?"
      - "are you open on the holiday"
      - "how early can I get in"
      - "is it 24 hours during exams"
  - name: book a room
    description: reserving study space
    examples:
      - "I need a space for four people at two"
      - "can we get a group pod tomorrow"
      - "reserve a quiet carrel for me"
      - "any study rooms free this afternoon"
  - name: printing
    description: printers and copying
    examples:
      - "How do I get this on paper?"
      - "what does a colour copy cost"
      - "the machine on floor 2 is jammed"
      - "can I send a document from my phone to be printed"
  - name: journal access
    description: reading articles online
    examples:
      - "The publisher wants 40 dollars for this paper"
      - "how do I get past the paywall from home"
      - "do we subscribe to Nature"
      - "the proxy won't let me open the article"
  - name: suggest purchase
    description: asking the library to buy something
    examples:
      - "Could you get a copy of her new book?"
      - "you should stock more graphic novels"
      - "I'd like to recommend a title for the collection"
      - "please order the second edition"
