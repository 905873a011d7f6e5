topics:
  - name: projections
    description: coordinate systems
    examples:
      - "My points land in the ocean off Africa"
      - "which EPSG code"
      - "layers are shifted 200 m"
      - "area comes out in degrees"
  - name: georeferencing
    description: placing scanned maps
    examples:
      - "How many control points?"
      - "old paper map warps badly"
      - "RMS error too high"
      - "line up a scan with streets"
  - name: digitizing
    description: drawing features
    examples:
      - "Slivers between my polygons"
      - "turn on snapping"
      - "how to move a vertex"
      - "tracing building outlines"
  - name: attribute tables
    description: fields and records
    examples:
      - "Field calculator gives NULL"
      - "attach census CSV to counties"
      - "column names cut to ten letters"
      - "select where population over 5000"
  - name: buffers and overlays
    description: vector analysis
    examples:
      - "Homes within 500 m of a river"
      - "clip vs intersect"
      - "dissolve boundaries"
      - "erase parks from the study area"
  - name: raster math
    description: cell by cell analysis
    examples:
      - "Reclassify land cover"
      - "NoData spreads through my result"
      - "cell sizes don't match"
      - "weighted sum of grids"
  - name: terrain
    description: elevation models
    examples:
      - "Slope from a DEM"
      - "hillshade looks flat"
      - "make 10 m contours"
      - "what's visible from the summit"
  - name: satellite imagery
    description: remote sensing
    examples:
      - "Which bands for NDVI?"
      - "clouds all over my Landsat scene"
      - "false colour composite"
      - "Sentinel 2 resolution"
  - name: geocoding
    description: addresses to points
    examples:
      - "Half the addresses are unmatched"
      - "turn postcodes into lat long"
      - "wrong Springfield"
      - "batch locator limit"
  - name: symbology
    description: styling layers
    examples:
      - "Jenks or quantiles?"
      - "colour ramp for choropleth"
      - "size dots by population"
      - "make the fill transparent"
  - name: map layout
    description: the finished page
    examples:
      - "Adding a north arrow"
      - "scale bar in wrong units"
      - "legend shows file names"
      - "inset for Alaska"
  - name: software licence
    description: getting ArcGIS
    examples:
      - "It says I'm not authorised to use Pro"
      - "student activation expired"
      - "can I use QGIS instead on Mac"
      - "where is installer download"
