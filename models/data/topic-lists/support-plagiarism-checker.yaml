topics:
  - name: report still processing
    description: no result yet
    examples:
      - "Uploaded last night and there's no percentage yet"
      - "Why is my report still pending?"
      - "The grey icon hasn't changed in six hours"
      - "My friend's came back in minutes. Mine is spinning."
  - name: high similarity score
    description: a worrying number
    examples:
      - "I wrote it all myself and got 48 percent"
      - "Why is my similarity so high?"
      - "It came back red and I'm panicking"
      - "Half my essay is highlighted though I didn't copy"
  - name: acceptable similarity threshold
    description: what number is allowed
    examples:
      - "What percentage is considered okay to hand in?"
      - "Is there an official threshold for essays?"
      - "Do I have to be under twenty?"
      - "At what number do markers start investigating?"
  - name: matched my own draft
    description: overlap with an earlier upload
    examples:
      - "It says I copied from the version I sent last week"
      - "The top match is my own draft"
      - "I got 99 percent against myself"
      - "My earlier upload is listed as the source"
  - name: exclude bibliography
    description: leaving references out
    examples:
      - "My reference list is all lit up"
      - "How do I exclude the bibliography?"
      - "Can it ignore the works cited page?"
      - "Is there a filter for the sources at the end?"
  - name: file not accepted
    description: upload refused
    examples:
      - "It won't take my Pages document"
      - "Why is my file being rejected?"
      - "The uploader says my PDF contains no text"
      - "I get an error that forty megabytes is too big"
  - name: resubmission limit
    description: how often one may retry
    examples:
      - "How many times can I run it through?"
      - "Is there a limit on resubmissions?"
      - "After my third try it makes me wait a day"
      - "Can I keep checking new versions until the deadline?"
  - name: unable to view report
    description: the result is hidden
    examples:
      - "I can see the number but clicking does nothing"
      - "The report says not available to students"
      - "The viewer opens as an empty window"
      - "My tutor can see the highlights and I can't"
  - name: flagged as ai written
    description: a machine text accusation
    examples:
      - "It claims a chatbot produced my essay"
      - "Why was I flagged for AI?"
      - "The detector says 80 percent generated. I typed every word."
      - "I only used a grammar tool and now I'm called a robot"
  - name: remove paper from database
    description: deleting stored work
    examples:
      - "I don't want my thesis kept in your repository"
      - "Please remove my paper from the database"
      - "Can the stored copy be erased before I publish?"
      - "How do I get my essay wiped from the archive?"
  - name: why checking is required
    description: the reason for screening
    examples:
      - "What's the point of scanning everyone's work?"
      - "Why is this check compulsory for us?"
      - "Feels like we're presumed guilty, what's the reason?"
      - "Why must a personal reflection go through it?"
  - name: submission receipt missing
    description: no confirmation
    examples:
      - "I uploaded but got no confirmation email"
      - "Where is my receipt for the essay?"
      - "I have no proof that I handed it in"
      - "The acknowledgement with the paper number never came"
