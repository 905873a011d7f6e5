topics:
  - name: apply for travel pass
    description: getting a first one
    examples:
      - "How do I get the cheap bus fares?"
      - "Where do I apply for the pass?"
      - "I've just enrolled and want the transit discount"
      - "Which form is for the semester ticket?"
  - name: who qualifies
    description: eligibility rules
    examples:
      - "Can part timers get the reduced fare?"
      - "Do I qualify if I'm over thirty?"
      - "Is it open to doctoral researchers too?"
      - "I study online, am I entitled to one?"
  - name: awaiting enrolment confirmation
    description: the university has not verified
    examples:
      - "The transit company is waiting for the university to vouch for me"
      - "When will you confirm my enrolment to them?"
      - "It's been stuck at establishment approval for a week"
      - "They can't issue it until the registry replies"
  - name: application turned down
    description: a refusal
    examples:
      - "They said no because my course is too short"
      - "Why was my application turned down?"
      - "I got a rejection although I'm full time"
      - "The operator refused me without any explanation"
  - name: pass not delivered
    description: it never came
    examples:
      - "Approved three weeks ago and nothing in the post"
      - "My pass hasn't been delivered yet"
      - "I'm still buying singles while I wait for the envelope"
      - "They say it was mailed on the 4th. It isn't here."
  - name: pass refused at gate
    description: it does not scan
    examples:
      - "The barrier beeps and stays shut"
      - "My pass was refused at the gate"
      - "The bus reader shows a red cross"
      - "It says seek assistance whenever I tap"
  - name: charged full fare
    description: no discount applied
    examples:
      - "I paid the adult price on the tram"
      - "Why was I charged full fare?"
      - "My thirty percent off isn't being applied"
      - "Journey history shows no discount all week"
  - name: zones covered
    description: where it is valid
    examples:
      - "Can I get to the airport on it?"
      - "Which zones does the pass cover?"
      - "Does it work on regional trains too?"
      - "Is the out of town campus within range?"
  - name: valid during vacations
    description: use outside term
    examples:
      - "Can I still ride with it in July?"
      - "Is it valid during the vacations?"
      - "Does it stop working between semesters?"
      - "Will it get me around over Christmas?"
  - name: replace lost pass
    description: getting another
    examples:
      - "Mine fell out of my pocket somewhere"
      - "How do I replace a lost pass?"
      - "My purse was stolen with the ticket inside"
      - "I can't find it anywhere and need another"
  - name: refund remaining months
    description: giving it up
    examples:
      - "I'm leaving in February, can I get money back?"
      - "Can the remaining months be refunded?"
      - "I bought a year but now I cycle"
      - "Moved next to campus and want to cash it in"
  - name: contest inspector fine
    description: disputing a penalty
    examples:
      - "I got a sixty pound penalty though I have a valid ticket"
      - "How do I contest this fine?"
      - "My phone died just as the conductor came"
      - "They booked me for not carrying student ID, which seems unfair"
