topics:
  - name: identifying minerals
    description: hand sample properties
    examples:
      - "It scratches glass and has no cleavage"
      - "streak vs colour"
      - "quartz or calcite"
      - "Mohs scale"
  - name: igneous rocks
    description: cooled from melt
    examples:
      - "Granite vs rhyolite"
      - "why bigger crystals when cooled slowly"
      - "Bowen's series"
      - "mafic or felsic"
  - name: sedimentary rocks
    description: laid down in layers
    examples:
      - "Breccia or conglomerate?"
      - "what cross-bedding tells us"
      - "how sand becomes stone"
      - "well sorted rounded grains"
  - name: metamorphism
    description: changed by heat and pressure
    examples:
      - "Slate, schist, gneiss order"
      - "what causes foliation"
      - "protolith of marble"
      - "contact vs regional"
  - name: plate tectonics
    description: moving lithosphere
    examples:
      - "Why does ocean crust subduct?"
      - "magnetic stripes on the seafloor"
      - "why nobody believed Wegener"
      - "Africa and Brazil fit together"
  - name: earthquakes
    description: seismic shaking
    examples:
      - "P waves vs S waves"
      - "locating the epicentre from three stations"
      - "magnitude or intensity"
      - "liquefaction"
  - name: volcanoes
    description: eruptions
    examples:
      - "Why is Hawaii gentle and St Helens explosive?"
      - "how a caldera forms"
      - "pyroclastic flow or lahar"
      - "shield vs cinder cone"
  - name: geologic time
    description: dating the past
    examples:
      - "Which layer is oldest?"
      - "two half-lives have passed"
      - "what's an unconformity"
      - "memorising the eras"
  - name: glaciers
    description: moving ice
    examples:
      - "Moraine vs esker"
      - "why U-shaped valleys"
      - "how did this boulder get here in the ice age"
      - "drumlin direction"
  - name: groundwater
    description: water below the surface
    examples:
      - "Porosity vs permeability"
      - "confined aquifer"
      - "why the well went dry"
      - "cone of depression"
  - name: reading maps
    description: contours and structure
    examples:
      - "Strike and dip symbol"
      - "rule of Vs"
      - "drawing a cross section"
      - "lines close together means steep?"
  - name: field trip
    description: the weekend excursion
    examples:
      - "When does the bus leave?"
      - "do I need hiking boots"
      - "I can't go Saturday"
      - "are we camping or in hostel"
