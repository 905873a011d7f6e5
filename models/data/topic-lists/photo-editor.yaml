topics:
  - name: Cropping
    description: trimming the frame
    examples:
      - "Cut off the left edge"
      - "make it square"
      - "How do I crop to 4:5?"
      - "Too much sky. I want only the middle bit."
  - name: Resizing
    description: changing pixel dimensions
    examples:
      - "I need it 800 pixels wide"
      - "scale it down without cutting anything"
      - "Resize to half"
      - "can i enlarge this for a poster"
  - name: Straightening
    description: fixing a tilt
    examples:
      - "The horizon is wonky"
      - "tilt it two degrees left"
      - "How do I straighten a building?"
      - "the sea looks like it's running downhill"
  - name: Exposure
    description: light and dark
    examples:
      - "It's too dark to see faces"
      - "the sky is blown out"
      - "Raise the exposure a bit"
      - "brighten the shadows"
  - name: Colour
    description: tints and saturation
    examples:
      - "Everything looks orange indoors"
      - "fix the white balance"
      - "Make the colours pop"
      - "Her skin has gone green. Can I correct that?"
  - name: Sharpening
    description: reducing blur
    examples:
      - "It's a bit out of focus"
      - "make the edges crisper"
      - "Can I sharpen just the eyes?"
      - "my hand shook and it's fuzzy"
  - name: Retouching
    description: removing blemishes
    examples:
      - "Get rid of this spot on my chin"
      - "erase the stranger behind us"
      - "Where's the retouch brush?"
      - "smooth out the wrinkles"
  - name: Backgrounds
    description: replacing what is behind
    examples:
      - "Put me on plain white"
      - "cut out the dog and make the rest transparent"
      - "Swap the background"
      - "I want a beach behind us instead"
  - name: Layers
    description: stacked parts
    examples:
      - "How do I put one picture on top of another?"
      - "merge these two layers"
      - "Send the text behind the shape"
      - "flatten everything"
  - name: Exporting
    description: saving a copy
    examples:
      - "Save it as a PNG"
      - "how do i get a jpeg out"
      - "Export for printing"
      - "I'm finished. How does it get to my camera roll?"
  - name: Watermarks
    description: a mark on the picture
    examples:
      - "Why is your logo on my picture?"
      - "stamp my name in the corner"
      - "Remove the watermark"
      - "add a faint copyright line"
  - name: Crashes
    description: the app closes
    examples:
      - "It quits when I open a RAW"
      - "froze and shut itself"
      - "Crashed three times today"
      - "The window just disappears mid edit"
  - name: Undo
    description: going back
    examples:
      - "Take back that last step"
      - "i want the original again"
      - "Where's undo?"
      - "I've ruined it. Revert everything."
