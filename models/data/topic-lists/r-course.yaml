topics:
  - name: install_r
    description: getting R and RStudio
    examples:
      - "Do I need both programs?"
      - "which download for Apple silicon"
      - "IDE can't find the interpreter"
      - "can it run on Chromebook"
  - name: packages
    description: adding libraries
    examples:
      - "There is no package called tidyverse"
      - "non-zero exit status"
      - "asks to compile from source, yes or no"
      - "Rtools required warning"
  - name: working_directory
    description: paths and projects
    examples:
      - "cannot open file, no such file"
      - "do I use setwd"
      - "where did my saved csv go"
      - "what's the .Rproj for"
  - name: vectors
    description: basic data
    examples:
      - "What does c() do?"
      - "longer object length is not a multiple"
      - "indexing starts at 1?"
      - "negative index drops elements"
  - name: factors
    description: categorical values
    examples:
      - "Months come out alphabetical"
      - "change the reference level"
      - "as.numeric gives 1 2 3 instead of my years"
      - "drop unused levels"
  - name: dplyr
    description: data verbs
    examples:
      - "mutate vs summarise"
      - "what does %>% mean"
      - "mean per species with group_by"
      - "keep just three columns"
  - name: ggplot
    description: graphics
    examples:
      - "Colour inside or outside aes?"
      - "geom_bar vs geom_col"
      - "one panel per country"
      - "blank grey canvas"
  - name: strings
    description: text and patterns
    examples:
      - "str_detect with a literal dot"
      - "paste vs paste0"
      - "pull the digits out of a label"
      - "regex needs double backslash"
  - name: iteration
    description: loops and map
    examples:
      - "lapply or sapply?"
      - "for only keeps the last result"
      - "do same thing to 50 files"
      - "purrr map_dbl error"
  - name: model_output
    description: reading fitted models
    examples:
      - "What are the stars in summary(lm)?"
      - "getting coefficients out of glm"
      - "predict with newdata"
      - "broom tidy columns"
  - name: knitting
    description: R Markdown
    examples:
      - "Runs in console but the Rmd won't render"
      - "hide warnings in a chunk"
      - "YAML header error"
      - "tinytex missing"
  - name: study_groups
    description: working with classmates
    examples:
      - "Anyone want to meet on Sundays?"
      - "is there a Discord"
      - "looking for a buddy in Asian timezone"
      - "we have a library room, two seats free"
  - name: lecture_capture
    description: class recordings
    examples:
      - "Panopto link is dead"
      - "video shows the podium not the screen"
      - "how long do replays stay up"
      - "was Monday taped"
