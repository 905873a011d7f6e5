topics:
  - name: install remote client
    description: getting the program
    examples:
      - "What do I download to reach the lab machines from home?"
      - "How do I install the client?"
      - "Is there a viewer app for Chromebooks?"
      - "First time using this, which program do I need?"
  - name: unable to connect
    description: the connection fails
    examples:
      - "It says the gateway can't be reached"
      - "I can't connect to the desktop today"
      - "Clicking launch gives a timeout error"
      - "It gets to securing session and then gives up"
  - name: black screen after login
    description: nothing is drawn
    examples:
      - "I sign in and see only a cursor"
      - "Why is the screen black after login?"
      - "It connects but no icons or taskbar ever appear"
      - "The window opens completely dark and stays that way"
  - name: no desktops free
    description: the pool is full
    examples:
      - "It says all machines are currently assigned"
      - "Why are there never any desktops free?"
      - "The engineering pool is full every evening"
      - "I'm told to try later as there's no capacity"
  - name: session keeps dropping
    description: repeated disconnects
    examples:
      - "I get thrown out every ten minutes"
      - "Why does my session keep dropping?"
      - "It flashes reconnecting over and over while I work"
      - "Kicked off three times during one exercise"
  - name: laggy mouse and typing
    description: slow response
    examples:
      - "Letters appear two seconds after I press them"
      - "The mouse is really laggy today"
      - "Dragging a window is like moving through treacle"
      - "Everything responds with a long delay"
  - name: copy and paste blocked
    description: the clipboard does not cross
    examples:
      - "Text from my laptop won't go into the remote window"
      - "Why can't I copy and paste?"
      - "Ctrl V does nothing between the two machines"
      - "The clipboard doesn't carry over from outside"
  - name: transfer files to own computer
    description: getting work out
    examples:
      - "How do I get my results onto my laptop?"
      - "Can I transfer files out of it?"
      - "My drawing is on the remote drive and I need it here"
      - "Is there a way to map my local folder?"
  - name: settings reset each time
    description: nothing persists
    examples:
      - "My bookmarks vanish whenever I log off"
      - "Why do my settings reset every time?"
      - "I have to reconfigure the editor each morning"
      - "It's like a brand new machine at every visit"
  - name: request extra software
    description: adding a program
    examples:
      - "Could you put QGIS on the image?"
      - "How do I request more software?"
      - "Our module needs a program that isn't installed"
      - "Who can add a compiler to these machines?"
  - name: use two monitors
    description: multiple displays
    examples:
      - "Can it stretch across both my screens?"
      - "How do I use two monitors?"
      - "It only fills my laptop display, not the external one"
      - "I'd like the remote window on dual displays"
  - name: wrong keyboard layout
    description: keys are mismatched
    examples:
      - "Pressing @ gives me a quotation mark"
      - "The keyboard layout is wrong in there"
      - "My Y and Z are swapped"
      - "It thinks I'm typing on an American model"
