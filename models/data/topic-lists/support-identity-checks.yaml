topics:
  - name: why id is required
    description: the reason for the check
    examples:
      - "What does an online course want with my passport?"
      - "Why must I show ID just to study?"
      - "I don't see the point of proving who I am"
      - "Seems intrusive, what's the purpose of this step?"
  - name: accepted documents
    description: which papers count
    examples:
      - "Will a provisional driving licence do?"
      - "Which documents can I use for this?"
      - "I have no passport, only a residence permit"
      - "Is a birth certificate good enough for you?"
  - name: check still pending
    description: no result yet
    examples:
      - "Sent my passport on Monday and it still says reviewing"
      - "My check has been pending for five days"
      - "Has anybody looked at the photos I uploaded?"
      - "The yellow clock next to my profile won't go away"
  - name: check failed
    description: a negative result
    examples:
      - "I got an email saying you couldn't confirm it's me"
      - "Why did my check fail a second time?"
      - "My passport is perfectly valid and you rejected it"
      - "The result came back as unsuccessful again"
  - name: selfie not matching
    description: face comparison trouble
    examples:
      - "I've grown a beard since that picture was taken"
      - "It says my selfie is a different person"
      - "The software doesn't recognise my face without glasses"
      - "My passport photo is nine years old and I look different"
  - name: unable to upload document
    description: the file will not send
    examples:
      - "The progress bar sticks at ninety percent"
      - "I can't upload the back of my licence"
      - "It keeps saying my scan is too big"
      - "Nothing happens after I choose the image"
  - name: name mismatch
    description: names differ between records
    examples:
      - "My passport still has my maiden surname"
      - "The name on my profile is spelled differently"
      - "I go by Sam but my papers say Samira"
      - "Your form dropped my second surname and now they disagree"
  - name: too many attempts
    description: the retry limit
    examples:
      - "I've used all three tries, now what?"
      - "How many attempts am I allowed?"
      - "It says come back in 24 hours after my fifth go"
      - "Locked out for retaking the picture too often"
  - name: verification expired
    description: an old check has lapsed
    examples:
      - "I did this last year and it's asking again"
      - "How long before my verification runs out?"
      - "My green tick disappeared after twelve months"
      - "It says my earlier approval is no longer valid"
  - name: delete my id images
    description: erasing stored scans
    examples:
      - "Please wipe my passport scan from your servers"
      - "How do I get my ID photos deleted?"
      - "Course is over, I don't want you keeping my face"
      - "Can you erase what I uploaded now I'm approved?"
  - name: code not received
    description: no confirmation text
    examples:
      - "The six digit text never shows up"
      - "I pressed resend and still have no code"
      - "Been staring at my phone for twenty minutes, no SMS"
      - "You say you messaged me a number but nothing came"
  - name: verify in person
    description: a face to face option
    examples:
      - "Can I just bring my passport to the front desk?"
      - "I'd rather do it in person than online"
      - "Is there an office where staff can look at it?"
      - "I live near campus. Could I walk in instead?"
