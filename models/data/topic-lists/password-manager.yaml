topics:
  - name: Master password forgotten
    description: locked out
    examples:
      - "I can't remember the one that opens everything"
      - "blanked on my main passphrase"
      - "Forgot my master password"
      - "Back from holiday and no idea how to get in"
  - name: Change master password
    description: choosing a new one
    examples:
      - "I want a stronger main passphrase"
      - "my ex knows the one that unlocks it, set another"
      - "Where do I change the master password?"
      - "time to rotate my login for the vault"
  - name: Why a recovery key
    description: the reason for the kit
    examples:
      - "What's this long code you told me to print?"
      - "why can't you just reset me"
      - "Why do I need a recovery key?"
      - "whats the point of the emergency sheet"
  - name: Autofill not appearing
    description: nothing is offered
    examples:
      - "The boxes stay empty on login pages"
      - "no popup in safari"
      - "Autofill stopped"
      - "I have to copy and paste every time now"
  - name: Autofill wrong entry
    description: the wrong one is used
    examples:
      - "It puts my work login into my personal mail"
      - "keeps choosing the old one"
      - "Autofill picks the wrong item"
      - "typed my address into the username box"
  - name: Import logins
    description: bringing data in
    examples:
      - "Bring everything over from Chrome"
      - "i have a csv from my last app"
      - "How do I import?"
      - "Switching to you. Must I retype 300 entries?"
  - name: Export logins
    description: taking data out
    examples:
      - "Give me a file of everything I've stored"
      - "i want an offline backup"
      - "Export to CSV"
      - "Moving to another app. How do I take it all with me?"
  - name: Share an entry
    description: giving someone access
    examples:
      - "Let my husband have the Netflix one"
      - "send the wifi code securely"
      - "Share this with my team"
      - "can my assistant use it without seeing it"
  - name: Breach alert
    description: a leak warning
    examples:
      - "It says I was found in a leak"
      - "red warning on six sites, am i hacked"
      - "What does this breach alert mean?"
      - "got told my details are on the dark web"
  - name: Device limit
    description: how many machines
    examples:
      - "Can I use it on phone and laptop for free?"
      - "says too many gadgets signed in"
      - "What's the device limit?"
      - "how many computers per plan"
  - name: Auto-lock timing
    description: when it locks
    examples:
      - "It shuts me out after one minute idle"
      - "stay open until i close the browser"
      - "Change the auto-lock delay"
      - "make it ask less often"
  - name: Generate a password
    description: making a strong one
    examples:
      - "Make me something random, 20 characters"
      - "need one without symbols"
      - "Where's the generator?"
      - "suggest a strong phrase for this site"
