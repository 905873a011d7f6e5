topics:
  - name: report lost item
    description: telling the desk
    examples:
      - "I left my scarf in the lecture theatre"
      - "my glasses have gone astray somewhere on campus"
      - "make a note that I've mislaid a calculator"
      - "I want to report a lost umbrella"
  - name: hand in item
    description: you found something
    examples:
      - "I picked up someone's phone on the stairs"
      - "there's a stray laptop here, who takes it"
      - "what do I do with keys I found"
      - "I'd like to hand in a watch"
  - name: report status
    description: news on a search
    examples:
      - "Any news on the coat I told you about?"
      - "has my case been matched yet"
      - "still waiting to hear about reference 412"
      - "what's the status of my report"
  - name: edit report
    description: correcting details
    examples:
      - "Actually the bag was navy, not black"
      - "add that it has a sticker on the lid"
      - "I gave you the wrong building earlier"
      - "I need to edit my report"
  - name: withdraw report
    description: no longer lost
    examples:
      - "Never mind, it was under my bed"
      - "you can stop looking for my headphones"
      - "it turned up so close the case"
      - "please withdraw my report from Monday"
  - name: proof of ownership
    description: showing it is yours
    examples:
      - "How do I show that it's mine?"
      - "will a photo of me wearing it do"
      - "do you need the serial number"
      - "what counts as proof of ownership"
  - name: claim refused
    description: the desk would not release it
    examples:
      - "They wouldn't give me my own jacket"
      - "the desk didn't believe it was mine"
      - "I described it and still got told no"
      - "why was my claim refused"
  - name: holding period
    description: how long things are kept
    examples:
      - "How long do you keep things?"
      - "will it still be there after the holidays"
      - "when does unclaimed stuff get thrown out"
      - "what is the holding period"
  - name: already disposed
    description: kept too long and gone
    examples:
      - "You gave my coat to charity before I came"
      - "I was told my bottle had been binned"
      - "they got rid of it last week apparently"
      - "my bag was already disposed of"
  - name: collection by friend
    description: someone else fetches it
    examples:
      - "Can my flatmate pick it up for me?"
      - "I'm away so my brother will fetch it"
      - "what does someone need to get it on my behalf"
      - "is collection by a friend allowed"
  - name: post item home
    description: sending it on
    examples:
      - "Could you mail it to my parents' house?"
      - "I've moved away, can it be shipped"
      - "I'll pay for a courier to bring it"
      - "please post my item home"
  - name: desk location
    description: where to go
    examples:
      - "Which building do found things go to?"
      - "where exactly is your office"
      - "are you behind the main reception"
      - "what's the location of the desk"
