topics:
  - name: apply to graduate
    description: starting the process
    examples:
      - "I finish in May, is there a form to fill in?"
      - "How do I apply to graduate?"
      - "Is the degree awarded automatically or must I ask?"
      - "It's my last term. Who do I tell?"
  - name: ceremony invitation not received
    description: no invite
    examples:
      - "My coursemates have all been asked and I haven't"
      - "Where is my invitation to the ceremony?"
      - "I passed but no booking email has come"
      - "Heard nothing about July's event so far"
  - name: ceremony date and time
    description: when it is
    examples:
      - "Which day is engineering being presented?"
      - "What time does my ceremony start?"
      - "My family need to book flights, when is it?"
      - "Are we in the morning or the afternoon?"
  - name: defer ceremony
    description: attending a later one
    examples:
      - "Can I walk in winter instead of summer?"
      - "How do I defer my ceremony?"
      - "I'm abroad that week but want to come next time"
      - "My baby's due that day. Could I join a later one?"
  - name: graduate in absence
    description: not attending
    examples:
      - "I don't want to go, just post the degree"
      - "How do I graduate in absence?"
      - "Will I still get it if I skip the event?"
      - "Crowds aren't for me, can it be conferred without me?"
  - name: extra guest tickets
    description: more seats
    examples:
      - "Two seats isn't enough for my family"
      - "Can I buy extra guest tickets?"
      - "Both grandmothers want to come as well"
      - "Is there a ballot for additional places?"
  - name: guest tickets not arrived
    description: booked seats are missing
    examples:
      - "I paid for my parents' seats and have nothing to show"
      - "My guest tickets haven't come yet"
      - "It's on Friday and the barcodes never reached me"
      - "Still no passes for the family I booked"
  - name: hire a gown
    description: getting academic dress
    examples:
      - "Where do I get the robe and cap?"
      - "How do I hire a gown?"
      - "Which company rents out the hoods?"
      - "I haven't sorted anything to wear on stage"
  - name: gown wrong size
    description: dress does not fit
    examples:
      - "The robe drags along the floor"
      - "My gown is the wrong size"
      - "The cap keeps slipping over my eyes"
      - "I entered my height incorrectly and it's tiny"
  - name: name pronunciation
    description: how a name is read
    examples:
      - "Can I tell the announcer how to say it?"
      - "Where do I record my name's pronunciation?"
      - "People always mangle my surname when reading aloud"
      - "Is there a box for a phonetic spelling?"
  - name: step free stage access
    description: mobility needs
    examples:
      - "I use a wheelchair, how do I get up there?"
      - "Is there step free access to the stage?"
      - "I'm on crutches and can't manage stairs"
      - "Will there be a ramp to the platform?"
  - name: watch ceremony online
    description: a live stream
    examples:
      - "Can my family in Kenya see it live?"
      - "Where do people watch it online?"
      - "Grandad can't travel, will it be streamed?"
      - "Is there a broadcast link I can send round?"
