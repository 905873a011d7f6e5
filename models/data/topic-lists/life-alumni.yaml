topics:
  - name: update contact details
    description: new address or phone
    examples:
      - "I've moved to Dublin since graduating"
      - "use my work number from now on"
      - "you're still writing to my parents' house"
      - "please update my contact details"
  - name: email account expired
    description: the old inbox closed
    examples:
      - "My old student inbox has been shut"
      - "it says my university address lapsed after graduation"
      - "I've lost my campus mailbox since leaving"
      - "my email account has expired"
  - name: reunion dates
    description: when gatherings are
    examples:
      - "When is the class of 2015 getting together?"
      - "is anything planned for our tenth anniversary"
      - "what weekend is homecoming this year"
      - "tell me the reunion dates"
  - name: organise reunion
    description: hosting a gathering
    examples:
      - "I'd like to get my old year together"
      - "can you help me host a dinner for our cohort"
      - "we want to plan a twenty years on party"
      - "how do I organise a reunion"
  - name: find classmate
    description: tracing someone
    examples:
      - "I've lost touch with my old lab partner"
      - "can you pass a message to someone from my year"
      - "is Jo Patel in the directory"
      - "help me find a classmate"
  - name: hide profile
    description: leaving the directory
    examples:
      - "I don't want to appear in the directory"
      - "stop other graduates looking me up"
      - "make my listing private please"
      - "how do I hide my profile"
  - name: duplicate profile
    description: two records
    examples:
      - "I'm listed under both my surnames"
      - "there are two of me in the directory"
      - "please merge my undergraduate and masters records"
      - "I have a duplicate profile"
  - name: stop magazine
    description: no more issues
    examples:
      - "Quit posting me the quarterly"
      - "I never read it, so save the paper"
      - "take me off the print mailing"
      - "please stop sending the magazine"
  - name: magazine missing
    description: an issue never came
    examples:
      - "The spring issue never reached me"
      - "I haven't had a copy for a year"
      - "my husband got his but mine didn't come"
      - "my magazine is missing again"
  - name: library privileges
    description: borrowing after leaving
    examples:
      - "Can I still borrow books now I've left?"
      - "do graduates get into the journals"
      - "may I use the reading rooms"
      - "what library privileges do I keep"
  - name: graduate discount
    description: cheaper further study
    examples:
      - "Is a masters cheaper if I studied here?"
      - "do former students get money off fees"
      - "any loyalty reduction on evening courses"
      - "how big is the graduate discount"
  - name: share news
    description: telling your story
    examples:
      - "I've just published my first novel, want to feature it?"
      - "could you announce our wedding in class notes"
      - "I won an award you might like to mention"
      - "I have some news to share"
