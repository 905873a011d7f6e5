topics:
  - name: Segment the market
    description: dividing customers
    examples:
      - "Demographic or psychographic?"
      - "how many personas do we need"
      - "our target is everyone, is that bad"
      - "grouping buyers by usage"
  - name: Position the brand
    description: a place in the mind
    examples:
      - "Axes for a perceptual map"
      - "points of parity vs difference"
      - "how do we stand apart from Nike"
      - "one-line value proposition"
  - name: Set a price
    description: what to charge
    examples:
      - "Skimming or penetration?"
      - "why 9.99 works"
      - "cost plus seems too simple"
      - "freemium tiers"
  - name: Choose channels
    description: distribution
    examples:
      - "Sell direct or through retailers?"
      - "what does a wholesaler add"
      - "exclusive vs intensive"
      - "getting onto supermarket shelves"
  - name: Plan a campaign
    description: advertising
    examples:
      - "Reach vs frequency"
      - "TV or billboards on this budget"
      - "what goes in a creative brief"
      - "slogan and media schedule"
  - name: Rank in search
    description: SEO
    examples:
      - "How do backlinks help?"
      - "long tail keywords"
      - "our page is on Google's page five"
      - "meta description lenght"
  - name: Grow on social
    description: social platforms
    examples:
      - "Are micro influencers worth it?"
      - "how often to post on TikTok"
      - "lots of followers no likes"
      - "hashtag strategy"
  - name: Research customers
    description: gathering insight
    examples:
      - "Focus group or survey?"
      - "primary vs secondary data"
      - "is this question leading"
      - "mystery shopping"
  - name: Measure results
    description: performance figures
    examples:
      - "How do I calculate ROAS?"
      - "is 2% click-through good"
      - "last touch attribution"
      - "cost per acquisition"
  - name: Keep customers
    description: loyalty
    examples:
      - "Churn is 8% a month"
      - "do points cards work"
      - "nobody buys second time"
      - "winning back lapsed subscribers"
  - name: Size up the situation
    description: SWOT and environment
    examples:
      - "Is a new rival a weakness or a threat?"
      - "PESTLE factors"
      - "five forces for airlines"
      - "internal or external box"
  - name: Work in a team
    description: the group project
    examples:
      - "One member never shows up"
      - "can we be five instead of four"
      - "I still have no partners"
      - "is peer evaluation anonymous"
