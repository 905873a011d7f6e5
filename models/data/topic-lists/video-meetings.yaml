topics:
  - name: Microphone
    description: not being heard
    examples:
      - "Nobody can hear me"
      - "i'm unmuted but silent"
      - "It's using the wrong mic"
      - "They say I sound miles away"
  - name: Speakers
    description: not hearing others
    examples:
      - "I can't hear anyone"
      - "lips move but no sound"
      - "Audio comes out of the wrong speaker"
      - "everyone's silent in my headphones"
  - name: Echo
    description: hearing things twice
    examples:
      - "My own voice comes back at me"
      - "horrible screech when two of us join in one room"
      - "There's an echo"
      - "Everything is repeated a second later"
  - name: Camera
    description: not being seen
    examples:
      - "My tile is black"
      - "they can't see me"
      - "Camera not detected"
      - "why am i upside down"
  - name: Lag
    description: freezing and delay
    examples:
      - "Everyone keeps freezing"
      - "voices go robotic"
      - "The lag is awful"
      - "We talk over each other. There's a three second gap."
  - name: Screensharing
    description: presenting
    examples:
      - "How do I show my slides?"
      - "let them see one window only"
      - "Screen share is greyed out"
      - "i want to present my desktop"
  - name: Recordings
    description: saved calls
    examples:
      - "Where's yesterday's call saved?"
      - "tape this for people who are away"
      - "Start recording"
      - "can i rewatch the standup"
  - name: Captions
    description: live text
    examples:
      - "Can it write out what people say?"
      - "i'm deaf, is there live text"
      - "Turn on captions"
      - "subtitles in spanish please"
  - name: Lobby
    description: waiting to be admitted
    examples:
      - "It says the host will let me in soon"
      - "admit everyone automatically"
      - "Stuck in the lobby"
      - "Guests are waiting outside. How do I let them through?"
  - name: Capacity
    description: how many may join
    examples:
      - "Can 300 people attend?"
      - "says the room is full"
      - "What's the participant capacity?"
      - "max headcount on free"
  - name: Duration
    description: how long a call may last
    examples:
      - "Why did it cut us off at 40 minutes?"
      - "can we go for three hours"
      - "What's the maximum duration?"
      - "a countdown appeared saying we end soon"
  - name: Invitations
    description: asking people along
    examples:
      - "Send Priya the joining details"
      - "where's the link for guests"
      - "Invite the whole team"
      - "add two more people to thursday's call"
  - name: Breakouts
    description: small groups
    examples:
      - "Split the class into fours"
      - "bring everyone back to the main room"
      - "How do breakouts work?"
      - "i want pairs to talk separately"
