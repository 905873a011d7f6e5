topics:
  - name: find a tutor
    description: choosing someone
    examples:
      - "Is there anyone who teaches organic chemistry?"
      - "How do I find a tutor for statistics?"
      - "I need someone who can explain proofs in Spanish"
      - "Looking for one to one help with essays"
  - name: booking not confirmed
    description: awaiting acceptance
    examples:
      - "I asked for Thursday and she hasn't accepted"
      - "Why is my booking still unconfirmed?"
      - "It says requested, so is it happening or not?"
      - "The lesson's tomorrow and still shows awaiting reply"
  - name: tutor cancelled lesson
    description: called off by the teacher
    examples:
      - "He called it off an hour before"
      - "My tutor has cancelled on me again"
      - "Got a message that she can't make tonight"
      - "Tomorrow's slot was dropped from their side"
  - name: tutor did not attend
    description: a teacher no-show
    examples:
      - "I waited in the call alone for half an hour"
      - "My tutor never turned up today"
      - "Nobody came and there was no message"
      - "Sat at the library table until five. No sign of him."
  - name: move lesson time
    description: rescheduling a lesson
    examples:
      - "Can we do Wednesday instead of Monday?"
      - "How do I move my lesson?"
      - "My shift changed and four o'clock no longer works"
      - "I'd like to push tomorrow back an hour"
  - name: late cancellation fee
    description: the cost of short notice
    examples:
      - "I pulled out that morning and paid in full"
      - "What's the fee for cancelling late?"
      - "How much notice avoids being charged?"
      - "I was sick and you kept my money"
  - name: switch tutor
    description: changing teacher
    examples:
      - "We don't really click and I'd like someone else"
      - "How do I switch to another tutor?"
      - "Can my remaining hours go to a different person?"
      - "She goes too fast for me. Who else is there?"
  - name: weekly hours limit
    description: how much is allowed
    examples:
      - "How many sessions can I have in seven days?"
      - "Is there a weekly limit on hours?"
      - "It won't let me book a third one"
      - "Can I exceed my allowance before exams?"
  - name: prepaid hours expired
    description: a bundle lapsed
    examples:
      - "I had four lessons left and they've vanished"
      - "Can you restore my expired hours?"
      - "Nobody said the bundle only lasted six months"
      - "My package ran out before I could use it"
  - name: billed for wrong duration
    description: minutes are miscounted
    examples:
      - "We did thirty minutes and I paid for sixty"
      - "The duration on my bill is wrong"
      - "He ended early but logged the full hour"
      - "My receipt says two hours for a short chat"
  - name: get lesson recording
    description: watching again
    examples:
      - "Can I watch yesterday's session again?"
      - "Where is the recording of my lesson?"
      - "I forgot to take notes, is there a replay?"
      - "I'd like the video of what we covered"
  - name: leave tutor review
    description: giving feedback
    examples:
      - "She was brilliant, where can I say so?"
      - "How do I leave a review?"
      - "I'd like to give him five stars"
      - "Can I rate the session anonymously afterwards?"
