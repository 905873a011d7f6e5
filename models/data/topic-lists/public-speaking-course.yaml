topics:
  - name: calm your nerves
    description: stage fright
    examples:
      - "My hands shake when I stand up"
      - "I feel sick the night before"
      - "heart races in front of class"
      - "afraid I will go blank"
  - name: open strongly
    description: the first lines
    examples:
      - "Is starting with a joke risky?"
      - "need a hook"
      - "can I begin with a quote"
      - "first thirty seconds are boring"
  - name: organise the talk
    description: structure
    examples:
      - "How many main points?"
      - "transitions feel abrupt"
      - "problem-solution or chronological"
      - "my outline is a mess"
  - name: finish well
    description: the ending
    examples:
      - "I just trail off and say that's it"
      - "should I recap"
      - "call to action wording"
      - "memorable last line"
  - name: design slides
    description: visual aids
    examples:
      - "Too much text on my PowerPoint?"
      - "minimum font size"
      - "dark or light background"
      - "how many bullets"
  - name: use your voice
    description: vocal delivery
    examples:
      - "People at the back can't hear me"
      - "I sound monotone"
      - "told I speak too fast"
      - "where to pause"
  - name: drop filler words
    description: ums and likes
    examples:
      - "I said um 43 times"
      - "how to stop saying basically"
      - "you know in every sentence"
      - "always ehh between ideas"
  - name: move naturally
    description: body language
    examples:
      - "Where do I look?"
      - "I sway side to side"
      - "hands in pockets ok?"
      - "stay behind the lectern or walk"
  - name: take questions
    description: the Q and A
    examples:
      - "What if I don't know the answer?"
      - "someone challenges me afterwards"
      - "silence when I invite the audience to ask"
      - "one person hogs the mic"
  - name: persuade
    description: building a case
    examples:
      - "Ethos, pathos, logos"
      - "should I mention the other side"
      - "convincing people who disagree"
      - "is emotional appeal manipulative"
  - name: keep to time
    description: length limits
    examples:
      - "Mine runs nine minutes and the cap is six"
      - "how many words for a five minute speech"
      - "will we get a warning signal"
      - "penalty for being short"
  - name: record yourself
    description: video assignments
    examples:
      - "Can I film on my phone?"
      - "must my whole body be in frame"
      - "are cuts allowed"
      - "mp4 too large to upload"
