topics:
  - name: video not playing
    description: the lecture will not start or shows an error
    examples:
      - "All I get is a black rectangle where lecture 4 should be"
      - "The spinner goes round forever when I press play"
      - "Error 2032 on every clip since this morning, in two browsers"
      - "anyone else unable to watch segment 3?"
  - name: buffering
    description: playback keeps pausing to load
    examples:
      - "It stops every ten seconds to catch up"
      - "my connection is slow and the lectures stutter badly"
      - "Why does the picture keep freezing and then carrying on?"
      - "Took me an hour to get through a twelve minute clip"
  - name: download videos
    description: saving lectures to watch offline
    examples:
      - "Can I keep the lectures on my laptop for the train?"
      - "is there an mp4 I can save"
      - "I have no internet at home, how do I watch offline?"
      - "where is the link to grab the recordings"
  - name: no sound
    description: audio is missing or too quiet
    examples:
      - "I can see her talking but hear nothing"
      - "The second half is completely silent"
      - "volume is at max and I can barely make out the words"
      - "audio only comes through the left ear"
  - name: turn on captions
    description: how to show subtitles
    examples:
      - "How do I get the words to appear at the bottom?"
      - "where is the CC button"
      - "I'm hard of hearing, can the lectures be shown with text?"
      - "are there subtitles I can enable"
  - name: caption errors
    description: mistakes in the subtitles
    examples:
      - "The subtitles say \"meen\" where he says \"median\""
      - "captions are about five seconds behind the speech"
      - "The text on screen belongs to a different lecture"
      - "At 3:10 the subtitle has the wrong name"
  - name: caption languages
    description: subtitles in other languages
    examples:
      - "Will there be Spanish subtitles?"
      - "can I get the captions in Mandarin"
      - "I'd volunteer to translate the lectures into Polish"
      - "is English the only option for the text"
  - name: playback speed
    description: watching faster or slower
    examples:
      - "He talks so fast, can I slow him down?"
      - "how do I watch at 1.5x"
      - "the option to go faster has vanished"
      - "Is there a way to get through them at double pace"
  - name: video quality
    description: resolution and blurry pictures
    examples:
      - "The whiteboard is too fuzzy to read"
      - "can I switch to HD"
      - "slides look pixelated in full screen"
      - "Is there a lower resolution to save data?"
  - name: transcripts
    description: written text of the lectures
    examples:
      - "Is everything she says written down somewhere?"
      - "I'd rather read than watch, is there a text version"
      - "can I print the script of the lecture"
      - "where do I find the full text of each talk"
  - name: progress not saved
    description: watched videos are not marked complete
    examples:
      - "I watched them all but there are no green ticks"
      - "it says 0% though I finished the unit"
      - "Every time I come back it has forgotten where I was"
      - "still shows as unwatched after three viewings"
  - name: video release date
    description: when new lectures appear
    examples:
      - "When do next week's lectures go up?"
      - "what day is new material posted"
      - "Is unit 6 out yet or am I early?"
      - "how long until the next batch of recordings"
