topics:
  - name: request mentor
    description: asking for one
    examples:
      - "I'd like an older student to guide me"
      - "can I be paired with someone who's done first year"
      - "sign me up for a buddy"
      - "how do I request a mentor"
  - name: become mentor
    description: offering to help
    examples:
      - "I'd like to support next year's freshers"
      - "can I be a buddy for newcomers"
      - "I'm a finalist and want to guide someone"
      - "how do I become a mentor"
  - name: match pending
    description: not paired yet
    examples:
      - "I signed up weeks ago and have nobody yet"
      - "when will I be paired"
      - "it still says looking for a partner"
      - "my match is still pending"
  - name: mentor details
    description: who yours is
    examples:
      - "Who have I been paired with?"
      - "what's my buddy's email address"
      - "which course is my guide on"
      - "show me my mentor's details"
  - name: change mentor
    description: getting another
    examples:
      - "We have nothing in common, can I swap?"
      - "I'd prefer someone from my own course"
      - "pair me with a different buddy"
      - "I want to change my mentor"
  - name: mentor unresponsive
    description: no replies
    examples:
      - "My buddy hasn't answered in three weeks"
      - "I keep messaging and get nothing back"
      - "I think I've been ghosted"
      - "my mentor is completely unresponsive"
  - name: arrange meeting
    description: fixing a time
    examples:
      - "Set up a coffee with my buddy"
      - "ask if she's free on Tuesday"
      - "find us a time to catch up"
      - "I'd like to arrange a meeting"
  - name: record meeting
    description: logging one held
    examples:
      - "Note that we spoke for an hour yesterday"
      - "where do I write up our catch up"
      - "mark our third chat as done"
      - "I need to record a meeting"
  - name: conversation ideas
    description: what to discuss
    examples:
      - "What are we meant to talk about?"
      - "we ran out of things to say"
      - "give me some icebreakers for our first coffee"
      - "I need some conversation ideas"
  - name: role boundaries
    description: what is out of scope
    examples:
      - "Should I be proofreading his essays?"
      - "she rings me at midnight, is that expected"
      - "what am I not supposed to help with"
      - "where are the boundaries of this role"
  - name: leave scheme
    description: stopping altogether
    examples:
      - "I don't need a buddy any more"
      - "take me out of the programme"
      - "I'm too busy to carry on with this"
      - "how do I leave the scheme"
  - name: participation certificate
    description: proof you took part
    examples:
      - "Do I get anything to show employers?"
      - "I'd like written proof that I took part"
      - "will this appear on my achievement record"
      - "where is my participation certificate"
