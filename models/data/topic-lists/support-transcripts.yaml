topics:
  - name: order official transcript
    description: requesting a record
    examples:
      - "Grad school wants a sealed record of my marks"
      - "How do I order an official copy?"
      - "I need my grades sent to another university"
      - "Where do alumni request their academic record?"
  - name: view unofficial transcript
    description: an informal copy
    examples:
      - "I just want to look over all my marks myself"
      - "Where's the unofficial version in the portal?"
      - "Can I print a quick list of my grades?"
      - "No stamp needed, only something for my own files"
  - name: transcript fee
    description: what it costs
    examples:
      - "How much do you charge per copy?"
      - "Is there a fee for electronic ones?"
      - "Why must I pay twelve dollars for my own grades?"
      - "Is the first one free for graduates?"
  - name: processing time
    description: how long it takes
    examples:
      - "If I ask today, when will it go out?"
      - "What is the usual processing time?"
      - "How many working days should I allow?"
      - "Is the turnaround slower in the summer?"
  - name: recipient never got it
    description: sent but not received
    examples:
      - "Admissions say they have nothing from you"
      - "The recipient can't find what you sent"
      - "You mailed it a month ago. My application still shows incomplete."
      - "The law school is chasing me though it's marked sent"
  - name: order blocked by hold
    description: a restriction stops release
    examples:
      - "You won't release my record over a library fine"
      - "What is this hold on my order?"
      - "It says I must clear an obligation first"
      - "My request was stopped because I owe the bursar"
  - name: grade shown incorrectly
    description: a wrong mark
    examples:
      - "I got a B but it's printed as a D"
      - "One grade is wrong on my record"
      - "My resit mark hasn't replaced the fail"
      - "The professor changed it to 72 and it still says 58"
  - name: course missing from transcript
    description: a module is absent
    examples:
      - "My summer class isn't listed anywhere on it"
      - "A course I passed is missing"
      - "I took five modules and only four appear"
      - "There's no sign of my semester abroad"
  - name: download link expired
    description: an old electronic link
    examples:
      - "The employer clicked too late and it's dead"
      - "Can you resend the expired link?"
      - "It says the thirty day viewing window has closed"
      - "The URL you emailed in May no longer opens"
  - name: translated transcript
    description: another language
    examples:
      - "Can I have my marks in English?"
      - "Do you offer a translated version?"
      - "The Madrid office only reads Spanish documents"
      - "I need the module titles in French"
  - name: apostille and legalisation
    description: authentication for abroad
    examples:
      - "The consulate wants it notarised and stamped by the state"
      - "How do I get an apostille?"
      - "A foreign ministry needs the registrar's signature authenticated"
      - "Does it need a Hague stamp for Italy?"
  - name: cancel transcript order
    description: stopping a request
    examples:
      - "I don't need it sent after all"
      - "Please cancel the order I placed today"
      - "I requested two by accident, stop one"
      - "Withdrew my application, so don't mail anything"
