topics:
  - name: phases of the Moon
    description: the monthly cycle
    examples:
      - "When does a first quarter rise?"
      - "waxing or waning in this photo"
      - "why can I see a crescent by day"
      - "what is gibbous"
  - name: eclipses
    description: shadows of Earth and Moon
    examples:
      - "Why isn't there one every month?"
      - "umbra vs penumbra"
      - "annular and total difference"
      - "it turned red for an hour last night"
  - name: the seasons
    description: axial tilt
    examples:
      - "Aren't we closer to the Sun in January?"
      - "why is Australia hot at Christmas"
      - "solstice vs equinox"
      - "midnight sun in Norway"
  - name: orbits
    description: Kepler's laws
    examples:
      - "Period of an asteroid at 4 AU"
      - "equal areas in equal times"
      - "why comets speed up at perihelion"
      - "eccentricity of ellipse"
  - name: life of stars
    description: stellar evolution
    examples:
      - "Will the Sun become a red giant?"
      - "what happens when core hydrogen runs out"
      - "leaving the main sequence"
      - "why heavy ones die younger"
  - name: black holes
    description: collapsed objects
    examples:
      - "What's inside the event horizon?"
      - "Schwarzschild radius for ten solar masses"
      - "would I be spaghettified"
      - "if light cant escape how we see it"
  - name: measuring distance
    description: the distance ladder
    examples:
      - "Parallax of 0.1 arcsec is how far?"
      - "why Cepheids are standard candles"
      - "parsec vs light year"
      - "how do we know how far Andromeda is"
  - name: spectra
    description: lines in starlight
    examples:
      - "How do we know what it's made of?"
      - "absorption vs emission"
      - "dark gaps in the rainbow"
      - "Balmer series"
  - name: exoplanets
    description: worlds of other stars
    examples:
      - "What does the dip in the light curve tell us?"
      - "why so many hot Jupiters"
      - "wobble method"
      - "habitable zone of TRAPPIST-1"
  - name: the expanding universe
    description: cosmology
    examples:
      - "Where did the Big Bang happen?"
      - "age from Hubble's constant"
      - "what is the CMB"
      - "everything is moving away, are we the centre"
  - name: telescopes
    description: collecting light
    examples:
      - "Reflector or refractor?"
      - "does aperture matter more than magnification"
      - "why radio dishes are huge"
      - "adaptive optics"
  - name: observing night
    description: the rooftop session
    examples:
      - "It's cloudy, are we still on?"
      - "how do I get up to the dome"
      - "what to bring for Tuesday's stargazing"
      - "can't stay till 11pm, other date?"
