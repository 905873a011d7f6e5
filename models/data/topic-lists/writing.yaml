topics:
  - name: thesis statement
    description: the main claim
    examples:
      - "Is my central claim too broad?"
      - "how do I state my argument in one sentence"
      - "my tutor says I have no position"
      - "where should the main point go"
  - name: citations
    description: referencing sources
    examples:
      - "How do I reference a podcast in APA?"
      - "do I need page numbers for a paraphrase"
      - "footnotes or in-text"
      - "how do I list six authors"
  - name: passive voice
    description: active and passive sentences
    examples:
      - "Is \"the samples were heated\" bad style?"
      - "can I say \"we measured\" instead"
      - "how do I make the subject do the action"
      - "why avoid \"it was found that\""
  - name: punctuation
    description: commas and other marks
    examples:
      - "Semicolon or dash here?"
      - "do I need a comma before and"
      - "where does the apostrophe go"
      - "does the full stop go inside the quotes"
  - name: wordiness
    description: cutting clutter
    examples:
      - "How do I trim this sentence?"
      - "my draft is full of filler"
      - "is \"due to the fact that\" too much"
      - "tips for being concise"
  - name: paragraph structure
    description: organising ideas
    examples:
      - "My ideas jump around"
      - "how do I link one point to the next"
      - "when do I start a new one"
      - "does each need a topic sentence"
  - name: verb tense
    description: past or present
    examples:
      - "Should methods be in the past?"
      - "I keep switching between was and is"
      - "do I write \"Smith argues\" or \"argued\""
      - "when do I use have been"
  - name: writer's block
    description: trouble starting
    examples:
      - "I've stared at a blank page for hours"
      - "can't get the first line down"
      - "how do you make yourself begin"
      - "nothing comes when I sit down"
  - name: finding sources
    description: research
    examples:
      - "Where do I look for scholarly articles?"
      - "is Wikipedia acceptable"
      - "I can't find anything on my subject"
      - "which database is best for history"
  - name: abstract
    description: the summary of a paper
    examples:
      - "What goes in the 200 word summary at the top?"
      - "should I write the overview last"
      - "do I put results in the opening synopsis"
      - "how do I condense the whole paper"
  - name: publishing
    description: journals and reviewers
    examples:
      - "How do I pick a journal?"
      - "reviewer 2 wants more experiments"
      - "who should be first author"
      - "my manuscript was rejected"
  - name: word choice
    description: picking the right word
    examples:
      - "Affect or effect?"
      - "is \"utilise\" better than \"use\""
      - "which or that"
      - "what's a more formal way to say \"a lot\""
