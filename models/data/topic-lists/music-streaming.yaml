topics:
  - name: trial length
    description: how long it is free
    examples:
      - "How many weeks before I start paying?"
      - "when does the free bit end"
      - "Is the trial a month?"
      - "do i get 30 days or 90"
  - name: trial not offered
    description: the free period is refused
    examples:
      - "It says I'm not eligible for the free month"
      - "went straight to asking for money"
      - "Why can't I have a trial?"
      - "My friend got three months free. I don't see that."
  - name: end subscription
    description: leaving
    examples:
      - "I'm done, stop billing me"
      - "unsubscribe"
      - "Take me back to the free version"
      - "How do I end my subscription?"
  - name: billed after leaving
    description: paid despite cancelling
    examples:
      - "I quit in May and you took June"
      - "why am i still paying"
      - "Billed again though I cancelled"
      - "I have the goodbye email. You charged me anyway."
  - name: family invite
    description: adding a member
    examples:
      - "Put my daughter on our plan"
      - "how do i add my partner"
      - "Send a family invite to Sam"
      - "I want the kids to have their own logins under mine"
  - name: family invite failed
    description: a member cannot join
    examples:
      - "My son gets an error about living at the same address"
      - "the link i sent her is dead"
      - "The invite doesn't work"
      - "He taps join and nothing happens"
  - name: download limit
    description: the most kept offline
    examples:
      - "How many tracks can I keep offline?"
      - "says i've saved the maximum"
      - "Is there a cap on downloads?"
      - "can i store more than 10000"
  - name: downloads vanished
    description: offline music is gone
    examples:
      - "Got on the plane and nothing was saved"
      - "all my offline albums wiped themselves"
      - "My downloads disappeared"
      - "The green arrows have gone after the update"
  - name: track unavailable
    description: greyed out music
    examples:
      - "Why is this album greyed out?"
      - "says not in your region"
      - "That track was here last week"
      - "half her records have been pulled"
  - name: restore playlist
    description: undoing a deletion
    examples:
      - "I deleted my wedding mix by accident"
      - "can you bring back my running list"
      - "Recover a playlist"
      - "My toddler erased six years of favourites. Help."
  - name: sound quality
    description: bitrate
    examples:
      - "Do you have lossless?"
      - "everything is tinny and compressed"
      - "How do I get 320 kbps?"
      - "raise the audio quality"
  - name: explicit filter
    description: blocking swearing
    examples:
      - "No swear words when the kids are listening"
      - "clean versions only"
      - "Turn on the explicit filter"
      - "can i hide rude lyrics"
