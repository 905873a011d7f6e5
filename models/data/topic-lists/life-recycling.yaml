topics:
  - name: which bin
    description: sorting an item
    examples:
      - "Where does a greasy pizza box go?"
      - "are yoghurt pots green or black"
      - "do cartons count as paper"
      - "which bin takes tin foil"
  - name: collection day
    description: when bins are emptied
    examples:
      - "When do the lorries come round?"
      - "what night should we put the bags out"
      - "is it glass this week"
      - "what is our collection day"
  - name: collection missed
    description: nobody came
    examples:
      - "The lorry never came on Tuesday"
      - "our bags are still on the kerb"
      - "they emptied next door's but skipped ours"
      - "our collection was missed again"
  - name: collection refused
    description: left because of contents
    examples:
      - "They left a sticker saying contaminated"
      - "the crew wouldn't take it because of one bag"
      - "ours was tagged and rejected"
      - "why was our collection refused"
  - name: bin overflowing
    description: too full
    examples:
      - "Rubbish is spilling out by the library"
      - "the lid won't shut, it's so full"
      - "bottles are piling up around the container"
      - "the bin outside is overflowing"
  - name: request new bin
    description: getting a container
    examples:
      - "Our kitchen needs a caddy"
      - "could we have a second container for cans"
      - "please send a paper box to our office"
      - "I'd like to request a new bin"
  - name: battery disposal
    description: dead batteries
    examples:
      - "Where do dead AAs go?"
      - "I have a swollen power pack to get rid of"
      - "is there a tube for used cells"
      - "where's the nearest battery disposal point"
  - name: old electronics
    description: unwanted devices
    examples:
      - "What do I do with a broken kettle?"
      - "I have a dead monitor to get rid of"
      - "will you take cables and a phone"
      - "where do old electronics go"
  - name: confidential shredding
    description: destroying papers
    examples:
      - "I have exam scripts that must be destroyed"
      - "where do papers with personal data go"
      - "we need sacks for sensitive documents"
      - "how do I arrange confidential shredding"
  - name: clothes donation
    description: passing on garments
    examples:
      - "Where can I leave jumpers I've outgrown?"
      - "does anyone want my old coats"
      - "is there a charity drop for shoes"
      - "where is the clothes donation point"
  - name: water refill
    description: filling a bottle
    examples:
      - "Where can I fill my bottle?"
      - "is there a drinking fountain in this building"
      - "nearest tap that's safe to drink from"
      - "show me the water refill stations"
  - name: recycling rate
    description: how well we do
    examples:
      - "How much of our waste avoids landfill?"
      - "is our hall beating the others"
      - "are we doing better than last year"
      - "what is the campus recycling rate"
