topics:
  - name: compile timeout
    description: the build takes too long
    examples:
      - "My thesis runs for a minute and then gives up"
      - "How do I avoid the compile timeout?"
      - "Since adding plots it says it took too long"
      - "The build is cut off before it finishes"
  - name: preview not updating
    description: an old PDF is shown
    examples:
      - "I change the text and the right pane stays the same"
      - "Why isn't the preview updating for me?"
      - "The PDF still shows a paragraph I deleted"
      - "I'm looking at yesterday's output whatever I type"
  - name: citations show question marks
    description: unresolved references
    examples:
      - "Every source appears as a bold key in brackets"
      - "Why are my citations question marks?"
      - "The log says undefined reference though it's in my bib"
      - "I get ?? where the author should be"
  - name: image not found
    description: a picture fails to load
    examples:
      - "There's an empty box with the filename in it"
      - "It says my image can't be found"
      - "I uploaded the png but includegraphics complains"
      - "Pictures broke when I moved them into a folder"
  - name: figure in wrong place
    description: floats drift
    examples:
      - "My chart jumps to the end of the chapter"
      - "How do I keep a figure in place?"
      - "The diagram lands two pages after its paragraph"
      - "I want the plot exactly where I typed it"
  - name: table too wide
    description: columns overflow
    examples:
      - "The last columns run off the page"
      - "How do I shrink a wide table?"
      - "My results grid pokes into the margin"
      - "The right side of my tabular is cut off"
  - name: collaborator limit
    description: how many may edit
    examples:
      - "It won't let me invite a third author"
      - "What's the limit on collaborators per project?"
      - "There are six of us, can we all edit?"
      - "Adding another person asks me to upgrade"
  - name: track changes
    description: marking edits
    examples:
      - "I want my supervisor's edits to show in colour"
      - "How do I turn on track changes?"
      - "Can I accept or reject what coauthors suggest?"
      - "Is there a review mode like in Word?"
  - name: university thesis template
    description: the official layout
    examples:
      - "Is there a ready made dissertation layout for our faculty?"
      - "Where's the official thesis template kept?"
      - "I need the approved title page and margins"
      - "Does the graduate school supply a class file?"
  - name: word count
    description: measuring length
    examples:
      - "How do I know if I'm under 8000?"
      - "Where is the word count shown?"
      - "I need the length without captions and commands"
      - "Can it tell me how much I've written?"
  - name: download project source
    description: taking files away
    examples:
      - "The journal wants all my tex files zipped"
      - "How do I download the source?"
      - "I'd like a backup of everything on my drive"
      - "Can I take the whole thing to work offline?"
  - name: non latin characters
    description: other scripts
    examples:
      - "My Chinese quotations come out blank"
      - "How do I use non Latin characters?"
      - "Typing Greek gives a Unicode error"
      - "I need Arabic in my abstract"
