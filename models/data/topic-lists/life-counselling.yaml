topics:
  - name: first appointment
    description: starting support
    examples:
      - "I'd like to start talking to someone"
      - "how do I get seen by a therapist"
      - "I've never been before and want to begin"
      - "can I make a first appointment"
  - name: waiting list position
    description: how long until seen
    examples:
      - "How many people are ahead of me?"
      - "I signed up in October and am still waiting"
      - "am I near the front yet"
      - "what's my position on the waiting list"
  - name: reschedule session
    description: another time
    examples:
      - "Can we do Thursday instead this week?"
      - "my slot clashes with a lab, please move it"
      - "I need a later time with Ruth"
      - "please reschedule my next session"
  - name: missed session
    description: you did not attend
    examples:
      - "I completely forgot to come yesterday"
      - "I slept through my slot, am I in trouble"
      - "what happens now that I didn't show up"
      - "I missed my session on Monday"
  - name: assigned counsellor
    description: who you will see
    examples:
      - "Who will I be seeing?"
      - "remind me of my therapist's name"
      - "have I been matched with anyone"
      - "which counsellor was I assigned"
  - name: change counsellor
    description: seeing someone else
    examples:
      - "We don't click and I'd like someone else"
      - "could I see a woman instead"
      - "switch me to a different therapist"
      - "how do I change my counsellor"
  - name: confidentiality
    description: who is told
    examples:
      - "Will my parents find out?"
      - "does my department get told what I say"
      - "does this go on my academic record"
      - "what are the limits of confidentiality"
  - name: session allowance
    description: how many you get
    examples:
      - "How many times can I come?"
      - "is it capped at six a year"
      - "do I have any visits left"
      - "what is my session allowance"
  - name: group workshops
    description: support with others
    examples:
      - "Is there a class on handling stress?"
      - "I'd like to meet others with the same worries"
      - "do you run a bereavement circle"
      - "which group workshops are on"
  - name: online sessions
    description: remote support
    examples:
      - "Can we do it over video?"
      - "I'm on placement and can't come in person"
      - "is talking by phone an option"
      - "do you offer online sessions"
  - name: worried about friend
    description: concern for another
    examples:
      - "My flatmate has stopped leaving her room"
      - "someone on my course seems really low"
      - "how do I support a mate who's struggling"
      - "I'm worried about a friend"
  - name: supporting letter
    description: evidence for a department
    examples:
      - "Can you write something for my extension request?"
      - "my department wants evidence I've been coming"
      - "I need a note confirming my difficulties"
      - "could I have a supporting letter"
