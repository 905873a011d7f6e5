topics:
  - name: paper_not_delivered
    description: no copy came
    examples:
      - "Nothing on the mat this morning"
      - "third saturday without it"
      - "My paper didn't come"
      - "Next door got theirs. We were skipped."
  - name: paper_damaged
    description: a spoiled copy
    examples:
      - "It was left in a puddle"
      - "front page ripped by the letterbox"
      - "My paper came damaged"
      - "too soggy to read"
  - name: supplement_missing
    description: a section is absent
    examples:
      - "No magazine inside today"
      - "where's the tv guide"
      - "The supplement was missing"
      - "Got the main bit. Sport wasn't in it."
  - name: holiday_stop
    description: a pause
    examples:
      - "We're away from the 3rd to the 17th"
      - "don't let them pile up while i'm gone"
      - "Arrange a holiday stop"
      - "skip next week"
  - name: go_digital_only
    description: dropping print
    examples:
      - "I only read on the tablet now"
      - "no more print, keep the website"
      - "Switch me to digital"
      - "save the trees, just the app please"
  - name: paywall_despite_subscribing
    description: locked out of stories
    examples:
      - "I pay and it still asks me to join"
      - "logged in but stories are blurred"
      - "Why do I hit the paywall?"
      - "It says subscribe to continue. I have!"
  - name: free_article_limit
    description: how much is free
    examples:
      - "How many stories can I read without paying?"
      - "when does the monthly count reset"
      - "What's the free article limit?"
      - "is it three or five before it locks"
  - name: intro_offer_ended
    description: the price went up
    examples:
      - "It was a pound and now it's 26"
      - "can i keep the starter rate"
      - "My intro offer has ended"
      - "why the jump after three months"
  - name: gift_subscription
    description: buying for another
    examples:
      - "A year of it for my dad's birthday"
      - "can i pay for someone else to get it"
      - "Buy a gift subscription"
      - "christmas present for a news junkie"
  - name: request_correction
    description: an error in a story
    examples:
      - "You spelled my name wrong on page 4"
      - "that figure in the housing story is false"
      - "Please print a correction"
      - "The caption says 1987. It was 1978."
  - name: comment_removed
    description: a post was moderated
    examples:
      - "My post under the column vanished"
      - "why did the mods delete what i wrote"
      - "You removed my comment"
      - "It was polite and you still took it down"
  - name: back_issues
    description: old editions
    examples:
      - "I want the edition from the day I was born"
      - "can i search 1960s pages"
      - "Do you sell back issues?"
      - "need a copy of last tuesday's"
