topics:
  - name: sketch over constrained
    description: conflicting rules
    examples:
      - "Adding one more dimension turns everything red"
      - "Why is my sketch over constrained?"
      - "It says my relations conflict with each other"
      - "The solver wants me to delete a tangent or a length"
  - name: sketch under constrained
    description: loose geometry
    examples:
      - "My lines are still blue and I can drag them"
      - "How do I find what's under constrained?"
      - "The shape shifts whenever I pull a corner"
      - "Tutor says it must be fully defined and mine isn't"
  - name: extrude fails
    description: no solid is made
    examples:
      - "It says the profile isn't closed"
      - "Why can't I extrude this outline?"
      - "I pull the shape up and no solid appears"
      - "I get a zero thickness error when adding depth"
  - name: fillet fails
    description: edges will not round
    examples:
      - "It won't round off this one edge"
      - "My fillet errors above two millimetres"
      - "The blend breaks where three corners meet"
      - "Smoothing the rim says radius too large"
  - name: assembly parts missing
    description: lost component references
    examples:
      - "I opened it at home and half the components are gone"
      - "Why are parts missing from my assembly?"
      - "It keeps asking me to locate the bracket file"
      - "My tutor sees an empty tree in what I sent"
  - name: wrong units
    description: scale is off
    examples:
      - "Everything came in 25.4 times too big"
      - "How do I fix the units on this part?"
      - "I drew in inches but meant millimetres"
      - "My bolt is apparently ten metres long"
  - name: export for 3d printing
    description: making a mesh
    examples:
      - "How do I get an STL out of this?"
      - "Which export settings suit 3D printing?"
      - "The makerspace needs something their slicer reads"
      - "I want to send my gear to the resin machine"
  - name: file from newer version
    description: release mismatch
    examples:
      - "The lab computers won't open what I made at home"
      - "It says the file is a future version"
      - "Can I save down to last year's release?"
      - "My partner has 2026 and I can't load her work"
  - name: educational watermark
    description: a stamp on drawings
    examples:
      - "There's a student banner across every sheet I plot"
      - "Can the watermark be taken off?"
      - "My drawings say for instructional use only"
      - "Why is there a stamp along the border?"
  - name: viewport graphics glitches
    description: display faults
    examples:
      - "The model flickers when I rotate it"
      - "My viewport is full of graphics glitches"
      - "Faces turn black and leave trails on screen"
      - "Weird triangles appear whenever I zoom in"
  - name: recover unsaved design
    description: work lost in a crash
    examples:
      - "It crashed and took three hours of modelling"
      - "Can I recover an unsaved design?"
      - "Where does it keep the automatic backups?"
      - "My battery died before I'd stored the housing"
  - name: edit title block
    description: drawing sheet details
    examples:
      - "How do I put my name in the corner box?"
      - "The title block won't let me type"
      - "I need to change the drawn by and date fields"
      - "The sheet footer still says company name here"
