topics:
  - name: redeem credit code
    description: applying a voucher
    examples:
      - "Where do I paste the voucher from my lecturer?"
      - "How do I redeem the fifty dollars?"
      - "I have a coupon string and no idea what to do"
      - "Which console page activates the class grant?"
  - name: credit code invalid
    description: a voucher is refused
    examples:
      - "The voucher says it's already been claimed"
      - "My code gets rejected every time"
      - "Copied the coupon exactly and got an error"
      - "The console doesn't recognise the string from class"
  - name: credits not showing
    description: redeemed but absent
    examples:
      - "It said success but my balance is zero"
      - "Activated yesterday and the credits aren't there"
      - "I got the confirmation email, yet billing lists no grant"
      - "My hundred dollars never appeared in the console"
  - name: credits expired
    description: the date has passed
    examples:
      - "I had forty dollars left and it lapsed on the first"
      - "Can expired credits be brought back?"
      - "The grant ended before my project did"
      - "My unused balance vanished when term finished"
  - name: check remaining balance
    description: seeing what is left
    examples:
      - "How much have I got left to spend?"
      - "Where can I see my balance?"
      - "I want to know if there's enough for one more run"
      - "Is there a page showing what's unused?"
  - name: request more credits
    description: asking for extra
    examples:
      - "I've run out with two assignments to go"
      - "Can I get more credits for my thesis?"
      - "Fifty dollars won't cover training this model"
      - "Who do I ask for a bigger allowance?"
  - name: unexpected usage
    description: spending nobody intended
    examples:
      - "Eighty dollars went overnight and I ran nothing"
      - "What is this usage in a region I never picked?"
      - "My machine was off. Something is still eating the grant."
      - "I don't recognise this gateway on the cost report"
  - name: eligible services
    description: what the grant covers
    examples:
      - "Can I spend the grant on a domain name?"
      - "Which services do the credits cover?"
      - "Does the voucher work for marketplace images?"
      - "Is managed database hosting included or extra?"
  - name: gpu quota denied
    description: a limit increase was refused
    examples:
      - "I asked for one accelerator and they said no"
      - "Why was my GPU request turned down?"
      - "My limit increase got rejected for lack of history"
      - "Support refused to let me have a graphics instance"
  - name: set budget alert
    description: warnings on spend
    examples:
      - "Can it email me when I'm near the end?"
      - "How do I create a budget alert?"
      - "I want a warning at eighty percent spent"
      - "I'm scared of overspending without noticing it"
  - name: pool credits with team
    description: sharing a grant
    examples:
      - "Can the four of us combine our vouchers?"
      - "How do I give my credits to a teammate?"
      - "We want one shared pot for the group project"
      - "My partner has lots left. Can she send me some?"
  - name: account suspended
    description: the provider shut access
    examples:
      - "All my machines stopped and I can't enter the console"
      - "Why has my account been suspended?"
      - "They disabled me, claiming I was mining crypto"
      - "I got a terms violation notice and everything's frozen"
