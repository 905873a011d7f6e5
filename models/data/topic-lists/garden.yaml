topics:
  - name: watering when
    description: how often to water
    examples:
      - "How often does a fern need a drink?"
      - "is morning or evening better for the hose"
      - "should I soak the beds daily"
      - "when is the cactus next due some water"
  - name: watering how
    description: ways to water
    examples:
      - "Should I pour from above or let it soak up?"
      - "what's the right technique for seedlings"
      - "how do I set up drip lines"
      - "best method to wet a hanging basket"
  - name: pests
    description: insects and animals that eat plants
    examples:
      - "Something is chewing holes in my cabbage"
      - "tiny green bugs all over the roses"
      - "how do I keep slugs off"
      - "squirrels dug up every bulb"
  - name: plant disease
    description: mould, rot and blight
    examples:
      - "White powder on the courgette leaves"
      - "the stems have gone black and mushy"
      - "orange spots spreading on my pear tree"
      - "is this blight"
  - name: identify plant
    description: what a plant is
    examples:
      - "What's this thing with purple bells?"
      - "anyone know the name of this shrub"
      - "is this a weed or did I sow it"
      - "found a vine with five leaves, what is it"
  - name: pruning
    description: cutting back
    examples:
      - "How far can I cut back the apple tree?"
      - "should I deadhead these"
      - "the hedge is huge, where do I trim"
      - "which branches do I take off"
  - name: soil type
    description: what ground suits a plant
    examples:
      - "Will lavender grow in clay?"
      - "do blueberries want it acidic"
      - "what kind of earth for succulents"
      - "mine's very sandy, is that ok"
  - name: fertiliser
    description: feeding plants
    examples:
      - "What should I feed tomatoes?"
      - "is chicken manure too strong"
      - "how much nitrogen does a lawn need"
      - "do I need plant food in winter"
  - name: harvest time
    description: when to pick
    examples:
      - "How do I know the squash is ready?"
      - "when do I dig up potatoes"
      - "are these ripe yet"
      - "how many weeks until I can pick the beans"
  - name: seeds not sprouting
    description: nothing comes up
    examples:
      - "Sowed three weeks ago and nothing"
      - "my tray is still bare"
      - "why won't the chillies germinate"
      - "not one has come up"
  - name: frost protection
    description: keeping plants safe in cold
    examples:
      - "It's going to be minus five, should I cover them?"
      - "will the olive survive winter outside"
      - "do I bring the pots in"
      - "does fleece stop them freezing"
  - name: toxic plants
    description: danger to pets and children
    examples:
      - "Are lilies safe for cats?"
      - "my toddler ate a berry"
      - "is foxglove poisonous"
      - "which houseplants can hurt a dog"
  - name: repotting
    description: moving to a larger pot
    examples:
      - "Roots are coming out of the bottom"
      - "how do I move it to a bigger container"
      - "it's outgrown its planter"
      - "what size should I go up to"
