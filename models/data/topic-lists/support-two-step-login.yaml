topics:
  - name: set up authenticator
    description: first enrolment
    examples:
      - "Where is the QR I'm supposed to scan?"
      - "How do I set up the authenticator?"
      - "I'm new and it wants a second factor added"
      - "Which app do I install to get started?"
  - name: why two steps are required
    description: the reason for it
    examples:
      - "Isn't my password enough for reading lecture notes?"
      - "Why is this extra step required?"
      - "What's the point of confirming on my mobile?"
      - "I don't see the reason for all this security"
  - name: push prompt not received
    description: no notification
    examples:
      - "It says approve on your device but nothing pops up"
      - "I'm not getting the push prompt"
      - "My mobile stays silent when I sign in"
      - "The request times out before any notification appears"
  - name: code rejected
    description: digits are refused
    examples:
      - "I type the six digits and it says incorrect"
      - "Why is every code being rejected?"
      - "The number from the app never works"
      - "Entered it well within thirty seconds and still invalid"
  - name: unrecognised sign in prompt
    description: a request I did not make
    examples:
      - "My phone asked for approval at 3am while I slept"
      - "I got a prompt I don't recognise"
      - "Someone in another country seems to be trying my login"
      - "Approval requests keep coming and it isn't me"
  - name: lost phone
    description: the device is gone
    examples:
      - "My mobile was stolen and now I can't get in"
      - "I've lost the phone with the app"
      - "Dropped my handset in a lake, so no way to approve"
      - "Left my only device on a train"
  - name: move to new phone
    description: changing device
    examples:
      - "I'm upgrading my handset tomorrow, what should I do first?"
      - "How do I move it to a new phone?"
      - "I have both mobiles here and want to swap over"
      - "Going from Android to iPhone, will it carry across?"
  - name: get backup codes
    description: emergency access
    examples:
      - "Can I print something to use in emergencies?"
      - "Where do I generate backup codes?"
      - "I've used nine of my ten recovery numbers"
      - "I'd like a fallback in case my battery dies"
  - name: asked too often
    description: frequent prompts
    examples:
      - "I have to approve fifteen times a day"
      - "Why am I asked so often?"
      - "Remember me for thirty days never sticks"
      - "Every new tab wants another confirmation from me"
  - name: request hardware token
    description: a physical key
    examples:
      - "I don't own a smartphone, what can I use?"
      - "How do I request a hardware token?"
      - "Mobiles are banned in our lab, is there a fob?"
      - "Can you issue me a USB security key?"
  - name: signing in while abroad
    description: travel use
    examples:
      - "Will it work in China without my SIM?"
      - "How do I sign in while abroad?"
      - "I'll have no roaming on my exchange semester"
      - "Going overseas next week where texts won't reach me"
  - name: locked after failed attempts
    description: too many tries
    examples:
      - "I got it wrong five times and now I'm barred"
      - "How long am I locked out for?"
      - "It says too many tries, contact the helpdesk"
      - "Kept mistyping and my login has been frozen"
