topics:
  - name: kernel keeps dying
    description: the process crashes
    examples:
      - "It restarts itself whenever I run the third cell"
      - "Why does my kernel keep dying?"
      - "A popup says the runtime crashed unexpectedly"
      - "Halfway through execution everything resets with no traceback"
  - name: server will not start
    description: launch fails
    examples:
      - "I'm stuck on the spawning page"
      - "My server won't start this morning"
      - "The launch bar times out after five minutes"
      - "I log in and never reach the workspace"
  - name: idle timeout
    description: shutdown when away
    examples:
      - "I went for lunch and it had disconnected"
      - "How long is the idle timeout?"
      - "It shuts off whenever I close the lid"
      - "Can it stay alive while I'm not typing?"
  - name: maximum run time
    description: the session length cap
    examples:
      - "My training gets cut at exactly twelve hours"
      - "What's the maximum time a session runs?"
      - "Can a job go on all weekend?"
      - "It stops after a day even while busy"
  - name: no gpu available
    description: accelerators are taken
    examples:
      - "It says no accelerator can be assigned right now"
      - "Why is there never a GPU available?"
      - "I keep getting put on CPU only"
      - "All the graphics machines are taken before deadlines"
  - name: install extra package
    description: adding a library
    examples:
      - "I need seaborn and it isn't there"
      - "How do I install my own package?"
      - "Am I allowed to use pip here?"
      - "The homework imports a library the image lacks"
  - name: files gone after restart
    description: temporary storage was cleared
    examples:
      - "Yesterday's uploads have vanished from the sidebar"
      - "My files are gone after a restart"
      - "I reconnected and the folder was empty"
      - "The checkpoints I wrote to tmp aren't there today"
  - name: disk quota exceeded
    description: no space left
    examples:
      - "It says no space left on device"
      - "How do I get under my disk quota?"
      - "My home folder is full and nothing saves"
      - "Unzipping the images used all ten gigabytes"
  - name: upload a dataset
    description: bringing data in
    examples:
      - "How do I get my CSV from my laptop into this?"
      - "What's the best way to upload a dataset?"
      - "I have a folder of images I want to use"
      - "Can I drag my own spreadsheet in there?"
  - name: reset to original notebook
    description: a fresh starter copy
    examples:
      - "I messed up the starter code and want a clean one"
      - "How do I reset to the original?"
      - "Deleted the instructor's cells by accident"
      - "Can I fetch the untouched assignment again?"
  - name: download notebook as pdf
    description: a copy to hand in
    examples:
      - "I need a printable version with the plots showing"
      - "How do I download it as PDF?"
      - "The marker wants a document, not an ipynb"
      - "Can I turn code and output into pages?"
  - name: edit together live
    description: real time collaboration
    examples:
      - "Can my partner and I type in it at once?"
      - "Is live editing with others supported?"
      - "We want to pair program from different houses"
      - "I'd like to see my teammate's cursor"
