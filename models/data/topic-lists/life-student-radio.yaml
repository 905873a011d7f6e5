topics:
  - name: show schedule
    description: what is on air
    examples:
      - "What's on air at nine tonight?"
      - "when is the jazz hour"
      - "who presents on Sunday mornings"
      - "send me the show schedule"
  - name: pitch show
    description: proposing a programme
    examples:
      - "I have an idea for a science programme"
      - "can I host my own hour"
      - "my friend and I want to present something"
      - "how do I pitch a show"
  - name: pitch pending
    description: no decision yet
    examples:
      - "Have you listened to my demo yet?"
      - "I sent my idea a month ago and heard nothing"
      - "when will the committee decide on our programme"
      - "my pitch is still pending"
  - name: pitch refused
    description: an idea was turned down
    examples:
      - "Why didn't our programme get picked?"
      - "the manager said no to my demo"
      - "my idea was turned down without a reason"
      - "our pitch has been refused"
  - name: change slot
    description: another time on air
    examples:
      - "Can we go out on Thursdays instead?"
      - "seven in the morning is too early for me"
      - "move my programme to the evening"
      - "I'd like to change my slot"
  - name: song request
    description: asking for a track
    examples:
      - "Play something by Nina Simone"
      - "can you put on our flat's favourite track"
      - "spin some disco for the library crowd"
      - "I have a song request"
  - name: identify track
    description: what was played
    examples:
      - "What was that tune just now?"
      - "who sang the one before the news"
      - "I loved the last record, what's it called"
      - "can you identify this track"
  - name: listen again
    description: past episodes
    examples:
      - "I missed last night, can I still hear it?"
      - "where are the old episodes kept"
      - "is there a podcast of the debate"
      - "how do I listen again"
  - name: recording missing
    description: an episode was not saved
    examples:
      - "Tuesday's episode isn't in the archive"
      - "our whole hour failed to save"
      - "there's a gap where my programme should be"
      - "the recording is missing from the site"
  - name: stream down
    description: no live sound
    examples:
      - "I press play and get silence"
      - "the live player won't connect"
      - "have you gone off air"
      - "is the stream down right now"
  - name: studio training
    description: learning the desk
    examples:
      - "Can someone teach me the mixing desk?"
      - "I don't know how the faders work"
      - "must I be shown the kit before presenting"
      - "when is the next studio training"
  - name: advertise event
    description: promotion on air
    examples:
      - "Could you plug our charity gig?"
      - "how much is a thirty second promo"
      - "please mention our play on air"
      - "I'd like to advertise an event"
