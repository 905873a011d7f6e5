topics:
  - name: listing under review
    description: not live yet
    examples:
      - "Posted yesterday and buyers can't see it"
      - "still says being checked"
      - "When will my listing go live?"
      - "my ad is waiting on moderation"
  - name: listing removed
    description: taken down
    examples:
      - "You pulled my ad for no reason"
      - "it says policy violation and it's gone"
      - "Why was my listing removed?"
      - "The handbag was up for a week. Now it's deleted."
  - name: edit listing
    description: changing details
    examples:
      - "I want to drop the price"
      - "swap the main photo"
      - "How do I edit the description?"
      - "put medium but it's a large"
  - name: listing limit
    description: how many at once
    examples:
      - "How many things can I have up?"
      - "it stops me at fifty ads"
      - "Raise my listing limit"
      - "is there a monthly max for new sellers"
  - name: selling commission
    description: the site's cut
    examples:
      - "What percent do you keep?"
      - "sold for 40 and got 35"
      - "How much is commission?"
      - "do you take a slice of postage too"
  - name: earnings on hold
    description: money is frozen
    examples:
      - "My takings are locked for 21 days"
      - "buyer has it but i can't touch the money"
      - "Why are my earnings on hold?"
      - "Shows 180 as unavailable. Release it."
  - name: sale reversed
    description: money was taken back
    examples:
      - "The buyer got their money back and kept the goods"
      - "you undid a finished deal"
      - "Why was my sale reversed?"
      - "it said complete and now it's minus 60"
  - name: buyer has not paid
    description: waiting on the winner
    examples:
      - "Auction ended Sunday and nothing from the winner"
      - "he committed then went silent"
      - "Buyer won't pay"
      - "Can I offer it to the next bidder? This one's ghosted."
  - name: unfair feedback
    description: a bad review
    examples:
      - "One star because the postman was slow"
      - "she's lying about me in her review"
      - "Remove this feedback"
      - "he left a nasty comment meant for another shop"
  - name: why tax number is needed
    description: the reason for tax details
    examples:
      - "Why do you want my national insurance number?"
      - "i only sell old clothes, why tell the revenue"
      - "What's the tax form for?"
      - "how come sellers must give a fiscal id"
  - name: promote listing
    description: paying for views
    examples:
      - "Push my ad to the top"
      - "how do i get more eyes on it"
      - "Promote the sofa for a week"
      - "can i pay to be featured"
  - name: holiday mode
    description: a break from selling
    examples:
      - "I'm away two weeks, hide my shop"
      - "pause everything till i'm back"
      - "Turn on holiday mode"
      - "Can't post anything this month. Stop people buying."
