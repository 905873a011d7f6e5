topics:
  - name: Data allowance left
    description: what remains
    examples:
      - "How many gigs have I got?"
      - "am i close to running out"
      - "Show my remaining data"
      - "Will I last until the 20th on what I have?"
  - name: Data add-on
    description: buying more
    examples:
      - "Give me another 5GB"
      - "i need extra internet till friday"
      - "Buy a data bolt-on"
      - "Ran out. Can I get a bit more just this month?"
  - name: Data throttled
    description: speed has been cut
    examples:
      - "It's crawled since I passed 50GB"
      - "are you slowing me on purpose"
      - "Why is my data throttled?"
      - "unlimited plan but capped at dial-up speed"
  - name: Roaming prices
    description: the cost abroad
    examples:
      - "What will calls cost in Turkey?"
      - "is spain included"
      - "How much is roaming per day?"
      - "Off to Canada. Do I pay extra there?"
  - name: Roaming not working
    description: no service abroad
    examples:
      - "Landed in Rome and have no signal"
      - "wont connect to any french network"
      - "Roaming is on but nothing loads"
      - "I'm overseas and can't ring anyone"
  - name: Keep my number
    description: porting in
    examples:
      - "Can I bring my digits from my old provider?"
      - "here's my PAC"
      - "I'd like to keep the same number"
      - "how do i port in"
  - name: Number move delayed
    description: porting is stuck
    examples:
      - "It was meant to port yesterday"
      - "still on the temporary one"
      - "Calls go to my old SIM three days on"
      - "My number hasn't moved over"
  - name: Upgrade eligibility
    description: when a new handset is due
    examples:
      - "When can I have a new handset?"
      - "am i due an upgrade"
      - "Is it too soon to trade up?"
      - "I've had this one 20 months. Can I get the latest yet?"
  - name: Early termination fee
    description: the cost of leaving
    examples:
      - "What would I owe if I left today?"
      - "cost to buy out the last six months"
      - "Is there a fee for ending early?"
      - "why 212 for quitting"
  - name: Spending cap
    description: limiting extras
    examples:
      - "Don't let my son go over by more than a fiver"
      - "block anything outside the plan"
      - "Set my cap to zero"
      - "how do i stop surprise extras"
  - name: Why a credit check
    description: the reason for vetting
    examples:
      - "Why look at my finances for a SIM?"
      - "whats the credit check for"
      - "How come you need three years of addresses?"
      - "It's eight a month. Why vet me?"
  - name: eSIM setup
    description: a digital SIM
    examples:
      - "Where's the QR code to scan?"
      - "my handset has no tray"
      - "Convert me to eSIM"
      - "can i go digital instead of the plastic chip"
