topics:
  - name: who can borrow
    description: loan eligibility
    examples:
      - "Are evening students entitled to a machine?"
      - "Can postgraduates borrow one as well?"
      - "Is the scheme only for low income households?"
      - "I'm here on exchange, do I qualify?"
  - name: reserve a laptop
    description: making a booking
    examples:
      - "I need a computer for next Tuesday"
      - "How do I reserve a laptop?"
      - "Please put one aside for exam week"
      - "Mine just died and I'd like one of yours"
  - name: waiting list position
    description: place in line
    examples:
      - "How many people are ahead of me?"
      - "Where am I on the waiting list?"
      - "I joined the queue in September, am I close?"
      - "Any idea when my turn will come?"
  - name: maximum loan length
    description: how long it may be kept
    examples:
      - "How many weeks do I get it for?"
      - "What's the maximum length of a loan?"
      - "Are they for a day or a whole term?"
      - "What's the longest anyone can have one?"
  - name: renew current loan
    description: keeping it longer
    examples:
      - "It's due tomorrow and I still need it"
      - "Can I renew my loan online?"
      - "My own is still being repaired. Another fortnight, please?"
      - "I'd like to push back my return date"
  - name: overdue fine
    description: the cost of lateness
    examples:
      - "I brought it back Monday instead of Friday, what do I owe?"
      - "How much is the overdue fine?"
      - "You billed me thirty for being two hours late"
      - "Can the penalty be dropped since I was ill?"
  - name: return not recorded
    description: still shown as out
    examples:
      - "I handed it in and keep getting reminders"
      - "Why isn't my return on record?"
      - "It went in the locker Friday but shows as out"
      - "You say I still have it. I don't."
  - name: accidental damage
    description: it got broken
    examples:
      - "I spilled tea on the keyboard"
      - "Am I liable for accidental damage?"
      - "It slid off my bed and the screen cracked"
      - "My dog chewed the corner of your machine"
  - name: loan laptop stolen
    description: it was taken
    examples:
      - "Someone took my bag with your computer inside"
      - "The laptop was stolen from my car"
      - "We were burgled last night and it's gone"
      - "I turned round in the cafe and it had been snatched"
  - name: admin rights needed
    description: installs are blocked
    examples:
      - "It asks for a password when I install anything"
      - "Can I have admin rights on it?"
      - "I need Python but the machine is locked down"
      - "Setup says contact your system administrator"
  - name: charger missing
    description: no power lead
    examples:
      - "There was no power lead in the bag"
      - "The charger is missing from mine"
      - "Got home and have nothing to plug it in with"
      - "The case only had the computer, no adapter"
  - name: data wiped on return
    description: what happens to files
    examples:
      - "Will the next borrower see my documents?"
      - "Is my data wiped when I return it?"
      - "I left my essay on the one I gave back"
      - "Do you erase saved passwords between users?"
