topics:
  - name: upload_pending
    description: waiting to go up
    examples:
      - "Twelve files have said waiting since morning"
      - "blue arrows just spin"
      - "My upload is still queued"
      - "It hasn't failed. It just never starts."
  - name: upload_failed
    description: an error going up
    examples:
      - "Red cross next to my video"
      - "couldn't add file, try again"
      - "The upload errors at 90%"
      - "it gives up every time i drag the folder in"
  - name: file_size_limit
    description: the largest file
    examples:
      - "Can I put a 60GB video on?"
      - "biggest single thing allowed"
      - "What's the max file size?"
      - "is a huge disk image ok"
  - name: storage_full
    description: no space
    examples:
      - "It says I'm out of room"
      - "15 of 15 GB used"
      - "What's eating my storage?"
      - "Deleted loads. Still no space."
  - name: buy_more_storage
    description: a bigger plan
    examples:
      - "I want the 2TB plan"
      - "how much for extra room"
      - "Upgrade my storage"
      - "give me another hundred gigs"
  - name: restore_deleted_file
    description: getting it back
    examples:
      - "I binned my thesis by mistake"
      - "bring back the folder i removed"
      - "Can I restore something deleted?"
      - "my colleague wiped the photos, undo that"
  - name: trash_retention
    description: how long the bin keeps things
    examples:
      - "How many days before the bin empties?"
      - "do removed things stay forever"
      - "How long is trash kept?"
      - "when is it gone for good"
  - name: earlier_version
    description: rolling back
    examples:
      - "I saved over it, need Tuesday's copy"
      - "show the edit history"
      - "Go back to the previous version"
      - "The file's there but yesterday's draft was better"
  - name: conflicted_copy
    description: two edits clashed
    examples:
      - "Why are there two with my laptop's name on one?"
      - "we both edited and now it's duplicated"
      - "What's a conflicted copy?"
      - "which of these twins is the right one"
  - name: create_share_link
    description: letting others in
    examples:
      - "Let my accountant see this folder"
      - "get me a url for this"
      - "How do I share with someone outside?"
      - "I want gran to view the album"
  - name: revoke_share_link
    description: shutting others out
    examples:
      - "My ex can still see this"
      - "make it private again"
      - "Kill that link"
      - "Sent it to the wrong person. Stop them opening it."
  - name: share_link_broken
    description: others cannot open it
    examples:
      - "My client gets a 404"
      - "she clicks and it says access denied"
      - "The link I sent doesn't open"
      - "they see 'this item has expired'"
