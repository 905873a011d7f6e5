topics:
  - name: create note
    description: starting a note
    examples:
      - "Start a blank page for today's lecture"
      - "jot down that chapter four is examinable"
      - "open something fresh for me to write in"
      - "create a note called enzymes"
  - name: search notes
    description: finding text
    examples:
      - "Where did I write about mitosis?"
      - "pull up everything mentioning Keynes"
      - "look for the page with the integral trick"
      - "search my notes for tort"
  - name: restore note
    description: undoing a deletion
    examples:
      - "I binned my revision page by accident"
      - "bring back what I deleted yesterday"
      - "can I get things out of the trash"
      - "please restore my chemistry note"
  - name: sync pending
    description: changes not uploaded yet
    examples:
      - "The little cloud has been spinning for an hour"
      - "my tablet edits haven't reached the laptop yet"
      - "it says waiting to upload three changes"
      - "sync has been pending all day"
  - name: conflicting copies
    description: two versions exist
    examples:
      - "I now have two different versions of one page"
      - "my phone and laptop disagree on the text"
      - "it asks which edit I want to keep"
      - "how do I merge conflicting copies"
  - name: export notes
    description: saving elsewhere
    examples:
      - "Turn this whole folder into a PDF"
      - "I want everything as markdown files"
      - "download my pages to use in Word"
      - "how can I export my notes"
  - name: import notes
    description: bringing material in
    examples:
      - "Bring in my stuff from my old app"
      - "load these text files as pages"
      - "can I pull the lecture slides in"
      - "import my notes from last year"
  - name: view permissions
    description: who has access
    examples:
      - "Who can see this page?"
      - "is my journal visible to classmates"
      - "does Leo have edit rights here"
      - "show the permissions on this folder"
  - name: change permissions
    description: altering access
    examples:
      - "Make this read only for everyone"
      - "stop Leo from editing my summary"
      - "let my lab partner write in it too"
      - "change the permissions to private"
  - name: handwriting recognition
    description: ink to text
    examples:
      - "Turn my scribbles into typed text"
      - "can it read what I wrote with the stylus"
      - "it converts my sevens into ones"
      - "how do I use handwriting recognition"
  - name: record lecture
    description: capturing audio
    examples:
      - "Capture the audio while I type"
      - "start the microphone, the talk is beginning"
      - "can it tape the professor alongside my page"
      - "record this lecture for me"
  - name: make flashcards
    description: revision cards
    examples:
      - "Turn these definitions into a quiz deck"
      - "I want question and answer pairs from this"
      - "build something I can test myself with"
      - "make flashcards from chapter two"
