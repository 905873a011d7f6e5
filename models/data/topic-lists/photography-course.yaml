topics:
  - name: aperture
    description: the lens opening
    examples:
      - "Why is f/2 bigger than f/16?"
      - "how to get a blurry background"
      - "depth of field for groups"
      - "shooting wide open"
  - name: shutter
    description: exposure time
    examples:
      - "How do I freeze a running dog?"
      - "silky waterfall"
      - "is 1/30 too slow handheld"
      - "light trails from cars"
  - name: ISO
    description: sensor gain
    examples:
      - "Indoor shots are grainy"
      - "is 6400 too high"
      - "speckles in the shadows"
      - "should sensitivity stay on auto"
  - name: focus
    description: getting the subject sharp
    examples:
      - "It locks onto the fence instead of the bird"
      - "AF-S or AF-C"
      - "ears sharp but eyes soft"
      - "lens hunts back and forth"
  - name: composition
    description: arranging the frame
    examples:
      - "Rule of thirds, always?"
      - "where to put the horizon"
      - "leading lines"
      - "my pictures feel cluttered"
  - name: colour temperature
    description: white balance
    examples:
      - "Everything looks orange indoors"
      - "snow comes out blue"
      - "using a grey card"
      - "what Kelvin for shade"
  - name: flash
    description: added light
    examples:
      - "Harsh shadow behind her head"
      - "bounce off the ceiling"
      - "TTL or manual speedlight"
      - "softbox vs umbrella"
  - name: lenses
    description: choosing glass
    examples:
      - "35 or 50 prime?"
      - "what is crop factor"
      - "will this fit Canon mount"
      - "zoom for wildlife on budget"
  - name: RAW
    description: file formats
    examples:
      - "Why not just JPEG?"
      - "can't open CR3"
      - "files are 40 MB each"
      - "what is DNG"
  - name: editing
    description: post-processing
    examples:
      - "Lightroom sliders order"
      - "remove a stranger from the background"
      - "how do curves work"
      - "copy my preset to all"
  - name: posing
    description: directing people
    examples:
      - "What should he do with his hands?"
      - "my friend goes stiff on camera"
      - "arranging a family of six"
      - "flattering angle for chin"
  - name: critique
    description: feedback on pictures
    examples:
      - "Here's my week 3 shot, thoughts?"
      - "be honest about this one"
      - "which of these two is stronger"
      - "nobody commented on my upload"
