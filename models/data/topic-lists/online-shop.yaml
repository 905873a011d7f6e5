topics:
  - name: Voucher rejected
    description: a code does not work
    examples:
      - "SAVE10 says invalid"
      - "Checkout won't take my coupon"
      - "the promo from your email does nothing"
      - "Why is my voucher not accepted?"
  - name: Voucher expiry
    description: how long a code lasts
    examples:
      - "Is this code good until Christmas?"
      - "last day to use my coupon"
      - "When does the voucher run out?"
      - "I found one from last year. Still valid?"
  - name: Forgot to apply voucher
    description: a discount after buying
    examples:
      - "I paid full price and then saw the code"
      - "can you knock the 15% off afterwards"
      - "Clicked buy too fast and missed the promo box"
      - "Add my voucher to yesterday's purchase"
  - name: Start a return
    description: sending goods back
    examples:
      - "These shoes aren't for me"
      - "how do i send it back"
      - "I'd like to return the lamp"
      - "Changed my mind about the coat. What now?"
  - name: Return window
    description: time allowed to send back
    examples:
      - "Is five weeks too late to send it back?"
      - "how many days do i have to decide"
      - "Do Christmas gifts get longer?"
      - "What's the cutoff for returns?"
  - name: Return postage fee
    description: the cost of sending back
    examples:
      - "Do I pay to ship it back?"
      - "why was 3.95 kept for the label"
      - "Are returns free?"
      - "who covers the courier if i dont want it"
  - name: Return refused
    description: goods were not taken back
    examples:
      - "You posted the dress back to me saying it was worn"
      - "warehouse rejected it for missing tags"
      - "Why won't you accept my return?"
      - "It failed inspection. I never even opened it!"
  - name: Swap size
    description: the same item in another fit
    examples:
      - "Too tight, can I have a large?"
      - "need these in a 7 instead"
      - "Same jeans but longer leg please"
      - "how do i get a different size"
  - name: Back in stock
    description: when goods come again
    examples:
      - "Will you get more of the green one?"
      - "tell me when it's available again"
      - "It's been sold out for weeks"
      - "any restock planned"
  - name: Item missing from box
    description: part of a purchase is absent
    examples:
      - "I bought three and got two"
      - "no charger inside"
      - "The slip lists socks but there aren't any"
      - "One item wasn't in the package"
  - name: Purchase quantity cap
    description: the most per customer
    examples:
      - "Why can I only add two?"
      - "basket won't go above 5"
      - "How many may one person buy?"
      - "is there a cap on quantity"
  - name: Price match
    description: meeting a lower price
    examples:
      - "It's ten pounds cheaper elsewhere"
      - "will you beat amazon"
      - "Do you match other shops?"
      - "Saw it for less down the road. Can you do the same?"
