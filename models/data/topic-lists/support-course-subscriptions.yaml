topics:
  - name: cancel subscription
    description: stopping for good
    examples:
      - "I'm done studying and don't want to pay any more"
      - "Where is the button to cancel?"
      - "Please end my membership after this month"
      - "How do I stop it from renewing?"
  - name: pause subscription
    description: a temporary break
    examples:
      - "Can I freeze things over the summer?"
      - "I'd like to pause for two months"
      - "I'm having surgery and will be back in spring"
      - "Is there a way to take a break without quitting?"
  - name: charged after cancelling
    description: billing went on
    examples:
      - "I quit in March and you took April anyway"
      - "Why was I charged when I'd already cancelled?"
      - "I have the goodbye email. Money still goes out."
      - "Ended my membership and got another bill today"
  - name: renewal failed
    description: the repeat payment did not work
    examples:
      - "You emailed that this month couldn't be collected"
      - "Why didn't my renewal go through?"
      - "My membership lapsed though I have autopay on"
      - "A banner says there's a billing problem for the new period"
  - name: free trial length
    description: how long the trial lasts
    examples:
      - "How many days before I start paying?"
      - "When exactly does my trial finish?"
      - "Is the taster one week or two?"
      - "I joined on the third, when do I first get billed?"
  - name: upgrade plan
    description: moving up a tier
    examples:
      - "I want the tier that includes mentoring"
      - "How do I upgrade from basic?"
      - "Can I go premium halfway through the month?"
      - "I need graded projects and mine doesn't have them"
  - name: downgrade plan
    description: moving down a tier
    examples:
      - "I never use the extras, put me on basic"
      - "How do I downgrade at the next cycle?"
      - "Is there a cheaper tier I can drop to?"
      - "Premium is more than I need these days"
  - name: paid but still locked
    description: no access after buying
    examples:
      - "I subscribed and every lesson still has a padlock"
      - "Paid an hour ago, content is locked"
      - "I have a receipt but it keeps asking me to join"
      - "My profile says free member despite the purchase"
  - name: price increase
    description: the cost went up
    examples:
      - "It was 29 and now it's 39"
      - "Why has the price gone up?"
      - "Nobody warned me it would cost more this year"
      - "Can I stay on my old rate?"
  - name: promo code rejected
    description: a voucher fails
    examples:
      - "SPRING20 comes up as invalid at checkout"
      - "Your promo code isn't taking anything off"
      - "The voucher from the newsletter won't apply"
      - "It says my coupon has already been used"
  - name: duplicate subscriptions
    description: two running together
    examples:
      - "I'm paying through the app and the website"
      - "Looks like I have two subscriptions running"
      - "Signed up again with another email by accident"
      - "You bill me on the 2nd and the 17th every month"
  - name: student discount
    description: a reduced rate
    examples:
      - "Is it cheaper if I'm at university?"
      - "How do I get the student rate?"
      - "I have a college email, does that save me anything?"
      - "Any concession for people still in school?"
