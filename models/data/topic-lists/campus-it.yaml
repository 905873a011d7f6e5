topics:
  - name: wifi sign-in refused
    description: the network rejects a login
    examples:
      - "eduroam keeps saying authentication failed"
      - "My laptop sees the network but won't join it."
      - "it asks for my credentials over and over"
      - "Can't get online in halls, it says my details are wrong"
  - name: wifi slow
    description: a weak connection
    examples:
      - "Pages take a minute to load in the lecture theatre"
      - "one bar in my room"
      - "Why is the internet crawling tonight?"
      - "I'm connected. Everything buffers though."
  - name: wifi for visitors
    description: getting a guest online
    examples:
      - "My parents are here and need internet"
      - "Can an outside speaker use the wifi?"
      - "give me a day code for a conference delegate"
      - "not a student, how do i get online here"
  - name: set up VPN
    description: installing remote access
    examples:
      - "How do I reach the shared drive from home?"
      - "which vpn client do i install"
      - "I'm off campus all summer. Need a way into the internal network."
      - "What server address goes in the tunnel settings?"
  - name: VPN drops
    description: remote access cuts out
    examples:
      - "I get kicked off every ten minutes when working from home"
      - "vpn won't stay up"
      - "The tunnel dies whenever my laptop sleeps"
      - "Remote connection fell over again mid upload"
  - name: why two-step is needed
    description: the reason for a second factor
    examples:
      - "Why isn't my password enough?"
      - "whats the point of the authenticator"
      - "Who decided we all have to approve logins on a phone?"
      - "Explain why two-step is compulsory"
  - name: move two-step to new device
    description: changing the second factor
    examples:
      - "Got a new phone and the prompts go to the old one"
      - "switch my authenticator to my tablet"
      - "How do I carry the codes across?"
      - "I'm trading in my handset tomorrow. What should I do so I can still log in?"
  - name: mailbox full
    description: no room for email
    examples:
      - "People say their messages to me bounce"
      - "outlook says 99% used"
      - "I can't send anything until I delete stuff"
      - "My mailbox has hit its quota"
  - name: software licence request
    description: asking for a program
    examples:
      - "Can I get MATLAB on my own machine?"
      - "need a key for spss"
      - "Please add a Photoshop licence for me"
      - "do students get office free"
  - name: software licence expired
    description: a program stopped activating
    examples:
      - "Word has gone read-only and wants activating"
      - "my key ran out yesterday"
      - "It worked last term. Now it says the trial is over."
      - "Mathematica says the licence has lapsed"
  - name: borrow a laptop
    description: a loan machine
    examples:
      - "Mine died and my essay is due Friday"
      - "any spare computers i can take home"
      - "Could you lend me a Chromebook?"
      - "I'd like a loan laptop for a week"
  - name: report phishing
    description: a suspicious message
    examples:
      - "Got an odd email from the dean asking for vouchers"
      - "i clicked a dodgy link"
      - "Is this 'verify your mailbox' message really from you?"
      - "Where do I forward scams?"
