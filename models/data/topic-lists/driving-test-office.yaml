topics:
  - name: book_theory_test
    description: arranging the written part
    examples:
      - "I want to sit the multiple choice one"
      - "any slots for hazard perception next week"
      - "Book my theory"
      - "Ready for the computer exam. Where do I sign up?"
  - name: book_practical_test
    description: arranging the road part
    examples:
      - "I'm ready to go out with an examiner"
      - "get me a date for the on-road exam"
      - "Book my practical"
      - "instructor says i should put in for it now"
  - name: move_test_date
    description: another day
    examples:
      - "I'm not ready, push it back a month"
      - "can i swap to an earlier slot"
      - "Change my test date"
      - "It clashes with a funeral. Is another day possible?"
  - name: reschedule_limit
    description: how many moves
    examples:
      - "How many times can I shift it?"
      - "says i've used all my changes"
      - "Is there a limit on rescheduling?"
      - "moved it five times, is a sixth allowed"
  - name: test_called_off
    description: the centre cancelled
    examples:
      - "The examiner was ill and I was sent home"
      - "scrapped because of ice"
      - "You called off my test"
      - "Got a text that tomorrow isn't going ahead"
  - name: test_fee
    description: the price
    examples:
      - "How much is the practical?"
      - "are saturdays dearer"
      - "What's the fee?"
      - "cost of both parts together"
  - name: waiting_times
    description: how far ahead slots are
    examples:
      - "How many months is the backlog in Leeds?"
      - "which centre has the shortest queue"
      - "What are waiting times like?"
      - "is it really half a year to get a slot"
  - name: failed_test
    description: not passing
    examples:
      - "I got a serious fault at a roundabout"
      - "missed by one mark, how soon can i retry"
      - "I failed. What next?"
      - "didn't pass, what does this sheet mean"
  - name: theory_pass_expired
    description: a certificate lapsed
    examples:
      - "I passed the written bit over two years ago"
      - "my certificate ran out last week"
      - "Can an expired theory pass be extended?"
      - "It lapses before my road date. Must I resit?"
  - name: what_to_bring
    description: things needed on the day
    examples:
      - "Which documents do I take along?"
      - "do i need the paper confirmation"
      - "What should I bring?"
      - "is my provisional enough on the day"
  - name: why_eyesight_check
    description: the reason for reading a plate
    examples:
      - "Why make me read a number plate?"
      - "whats the vision bit for"
      - "Why is eyesight checked first?"
      - "I've seen an optician. How come you check again?"
  - name: nerves
    description: feeling anxious
    examples:
      - "I'm terrified about tomorrow"
      - "my leg shakes on the clutch when i'm watched"
      - "Any tips for nerves?"
      - "wish me luck, i feel sick"
