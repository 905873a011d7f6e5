topics:
  - name: push rejected
    description: the remote refuses commits
    examples:
      - "It says the remote contains work I don't have"
      - "Why is my push being rejected?"
      - "Can't send my commits, protected branch error"
      - "I get non-fast-forward whenever I upload changes"
  - name: ssh key not working
    description: authentication fails
    examples:
      - "Permission denied publickey whenever I clone"
      - "I added my SSH key and it's ignored"
      - "The terminal won't authenticate with the pair I generated"
      - "New laptop, pasted the pub file, still refused"
  - name: invitation not received
    description: no invite came
    examples:
      - "My teammate added me but no email arrived"
      - "Where is my invitation to the class organisation?"
      - "Everyone else got the link to join"
      - "The TA says she sent it. My notifications are empty."
  - name: invitation expired
    description: an invite lapsed
    examples:
      - "I clicked join after eight days and it's dead"
      - "Can you resend my expired invitation?"
      - "The link to the team is no longer valid"
      - "I was away and missed the window to accept"
  - name: make repository private
    description: hiding code
    examples:
      - "Classmates can see my solutions and shouldn't"
      - "How do I switch my repository to private?"
      - "I don't want strangers reading my homework"
      - "Can I hide the project from search engines?"
  - name: restore deleted repository
    description: undoing a removal
    examples:
      - "I removed the wrong project and need it back"
      - "Can a deleted repository be restored?"
      - "My partner wiped our whole repo last night"
      - "Clicked the red button by mistake. A term's work is gone."
  - name: file size limit
    description: large uploads
    examples:
      - "My dataset is 300 MB and won't go up"
      - "What is the size limit per file?"
      - "How big can a single upload be?"
      - "It complains that my video exceeds the maximum"
  - name: build stuck in queue
    description: a job does not start
    examples:
      - "My tests have been waiting for a runner all day"
      - "Why is the build still queued?"
      - "The yellow dot never turns into anything"
      - "The autograder job hasn't even begun after three hours"
  - name: build minutes used up
    description: the allowance is spent
    examples:
      - "It says we've exhausted this month's CI allowance"
      - "We're out of build minutes already"
      - "Pipelines are disabled until the quota resets"
      - "Our team burned all its free runner time"
  - name: commits not attributed
    description: work shows under another identity
    examples:
      - "My contribution graph is empty though I work daily"
      - "Why aren't my commits linked to me?"
      - "My changes appear under my roommate's name"
      - "The history shows a grey avatar instead of my profile"
  - name: transfer repository ownership
    description: handing a project on
    examples:
      - "I'm graduating and want the club to have the project"
      - "How do I transfer ownership to my supervisor?"
      - "Can I move it from the class org to my profile?"
      - "Someone else should be in charge of this repo now"
  - name: secret committed by mistake
    description: a credential is in history
    examples:
      - "I accidentally published my API token"
      - "How do I purge a secret from history?"
      - "My env file went up with the password inside"
      - "Removed the credentials but they're visible in older versions"
