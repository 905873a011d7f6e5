topics:
  - name: recording not published
    description: not yet available
    examples:
      - "Monday's class still isn't up on the site"
      - "When will the recording be published?"
      - "Weeks one to four are there but five isn't"
      - "It has said processing since yesterday morning"
  - name: recording taken down
    description: it was removed
    examples:
      - "It was there last night and now it's gone"
      - "Why was the recording taken down?"
      - "I was halfway through week two when it vanished"
      - "The lecturer seems to have pulled the video"
  - name: permission denied to view
    description: no rights to watch
    examples:
      - "It says I'm not authorised for this folder"
      - "Why is permission denied when I'm enrolled?"
      - "I joined the module late and get a request access page"
      - "My classmates can watch but I see a padlock"
  - name: lecture has no sound
    description: silent audio
    examples:
      - "I can see her talking but hear nothing"
      - "There's no sound on Thursday's lecture"
      - "I think he forgot to switch the microphone on"
      - "The whole hour is completely silent"
  - name: slides not captured
    description: the screen feed is absent
    examples:
      - "I only get the podium camera, not the projector"
      - "Why weren't the slides captured this week?"
      - "The presentation pane is blue throughout"
      - "He keeps pointing at a screen we can't see"
  - name: recording ends early
    description: the end is cut
    examples:
      - "It stops mid sentence at fifty minutes"
      - "Why does the recording end early?"
      - "The class overran and the last proof is lost"
      - "The final ten minutes with exam tips got chopped"
  - name: wrong lecture uploaded
    description: a different class appears
    examples:
      - "I clicked on biology and got someone teaching law"
      - "The wrong lecture is in our folder"
      - "Week six is just week five again"
      - "This is another group's class from the same room"
  - name: inaccurate captions
    description: subtitle errors
    examples:
      - "The subtitles turn eigenvalue into I can value"
      - "Can the inaccurate captions be fixed?"
      - "I'm deaf and the text is gibberish"
      - "Every technical term is transcribed incorrectly"
  - name: download for offline viewing
    description: saving a copy
    examples:
      - "Can I save them to watch on the train?"
      - "How do I download a lecture?"
      - "I'll have no internet at home over the break"
      - "Is there an MP4 I can keep?"
  - name: how long recordings are kept
    description: the retention period
    examples:
      - "Will these still be there for August resits?"
      - "How long are the recordings kept?"
      - "Do videos get deleted when the year ends?"
      - "Can I go back to them in my final year?"
  - name: remove me from recording
    description: a privacy request
    examples:
      - "I asked something personal and it's on the video"
      - "Please remove me from the recording"
      - "My face is visible and I never agreed"
      - "Can you cut my chat with the lecturer at the break?"
  - name: search within lecture
    description: finding a moment
    examples:
      - "Can I jump to where she mentions entropy?"
      - "How do I search inside a lecture?"
      - "I need one definition from a two hour video"
      - "Is there a way to find a word in what was said?"
