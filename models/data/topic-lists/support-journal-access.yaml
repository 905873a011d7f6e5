topics:
  - name: unexpected paywall
    description: a subscribed title asks for money
    examples:
      - "It wants 40 dollars though we subscribe"
      - "Why am I hitting a paywall?"
      - "I only get the abstract and a buy button"
      - "Last week this was free to me. Now there's a price."
  - name: off campus access
    description: reading from elsewhere
    examples:
      - "How do I read papers from home?"
      - "What do I need for off campus access?"
      - "I'm abroad on fieldwork and need the databases"
      - "Do I use the VPN or a proxy from my flat?"
  - name: institution login loop
    description: sign in repeats
    examples:
      - "I pick my university and land back at the start"
      - "The login just goes round in a loop"
      - "It keeps asking for my password over and over"
      - "The browser says too many redirects after signing in"
  - name: year not covered
    description: outside the subscribed range
    examples:
      - "We have it from 1997 but I need 1984"
      - "Why isn't that year covered for us?"
      - "The older volumes are all locked"
      - "Our holdings start after the issue I want"
  - name: recent issues embargoed
    description: the newest content is delayed
    examples:
      - "Everything's there except the last twelve months"
      - "When does the embargo on this issue lift?"
      - "The newest volume isn't released to us yet"
      - "Why is there a delay before current papers appear?"
  - name: request article from elsewhere
    description: document supply
    examples:
      - "We don't have this one, can another library send it?"
      - "How do I request an article we lack?"
      - "I need an interlibrary scan of a paper"
      - "Could you get me a copy from a partner university?"
  - name: requested article not delivered
    description: supply is overdue
    examples:
      - "I asked for a scan two weeks ago and have nothing"
      - "My requested article still hasn't come"
      - "The supply form said three days. It's been ten."
      - "Still waiting on the paper the other library promised"
  - name: blocked for excessive downloads
    description: too many saved
    examples:
      - "I saved sixty PDFs and now I'm banned"
      - "Why was I blocked for downloading?"
      - "The publisher says unusual activity from my address"
      - "Got cut off while collecting papers for my review"
  - name: link opens wrong article
    description: the resolver misdirects
    examples:
      - "I click one title and get a different paper"
      - "The link goes to the wrong article"
      - "Find full text drops me in another volume"
      - "The catalogue sends me to an unrelated book review"
  - name: sharing pdfs with others
    description: what is permitted
    examples:
      - "Can I email this paper to a friend outside?"
      - "Am I allowed to share PDFs with classmates?"
      - "Is it legal to post it in our group chat?"
      - "May I put a copy on my course page?"
  - name: suggest new subscription
    description: asking for a title
    examples:
      - "Could the library start taking this periodical?"
      - "Where do I suggest a subscription?"
      - "Our whole lab needs a title you don't buy"
      - "Who decides which databases get purchased?"
  - name: set up contents alerts
    description: hearing about new papers
    examples:
      - "Can I be emailed when a new issue appears?"
      - "How do I set up alerts?"
      - "I want to hear whenever something on my topic is published"
      - "Is there a feed for the latest papers?"
