topics:
  - name: get licence key
    description: obtaining a first key
    examples:
      - "Where do students find the serial number?"
      - "How do I request a licence for class?"
      - "The syllabus says it's provided, who do I ask?"
      - "Installed it and now need something to unlock it"
  - name: key not received
    description: a requested key never came
    examples:
      - "Filled in the form last week and no serial came"
      - "My key still hasn't been emailed"
      - "The confirmation arrived without any product code"
      - "I was promised it within a day. That was Monday."
  - name: key rejected
    description: activation refuses it
    examples:
      - "It says the serial number is invalid"
      - "My key won't work in the installer"
      - "Typed all 25 characters carefully and got an error"
      - "The activation box turns red with the code you gave"
  - name: licence expired
    description: the term ran out
    examples:
      - "It worked yesterday, now it says my year is up"
      - "How do I renew an expired licence?"
      - "The program went read only on 31 August"
      - "A popup says my entitlement has ended"
  - name: device limit
    description: how many installs
    examples:
      - "Can I have it on both laptop and desktop?"
      - "What's the limit on devices per student?"
      - "It says maximum number of activations reached"
      - "How many computers does one serial cover?"
  - name: move to new computer
    description: transferring an install
    examples:
      - "My old laptop died with the program still activated"
      - "How do I move it to my new computer?"
      - "I'm selling this machine and want to keep the software"
      - "Need to deactivate here and use it elsewhere"
  - name: licence server unreachable
    description: no contact with the server
    examples:
      - "From home it times out looking for the network host"
      - "Cannot connect to the licence server today"
      - "Works on campus but not from my flat"
      - "Startup says the manager on port 27000 isn't responding"
  - name: all seats in use
    description: the shared pool is full
    examples:
      - "It says too many people are running it right now"
      - "No seats free and my deadline is tonight"
      - "Every afternoon I'm put in a queue to launch"
      - "Can you kick off idle users so I can start?"
  - name: commercial use
    description: paid work on a student copy
    examples:
      - "Can I do freelance jobs with the student edition?"
      - "Is commercial work allowed under these terms?"
      - "I'd like to sell something I made in it"
      - "My startup wants to rely on my academic copy"
  - name: access after graduation
    description: keeping it on leaving
    examples:
      - "Do I keep the program once I finish my degree?"
      - "What happens to my copy after graduation?"
      - "Is there any deal for alumni?"
      - "I leave in June. Will it stop working?"
  - name: offline activation
    description: unlocking with no internet
    examples:
      - "The lab machine has no internet, how do I unlock it?"
      - "Is there an offline way to activate?"
      - "I'll be on a ship with no connection"
      - "Can I register it using a file on a stick?"
  - name: add-on not included
    description: a module is unlicensed
    examples:
      - "The main program runs but the signal toolbox is locked"
      - "Why isn't the simulation add-on included?"
      - "It says I'm not entitled to that module"
      - "Our homework needs a plugin my edition lacks"
