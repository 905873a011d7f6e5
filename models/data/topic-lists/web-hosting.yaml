topics:
  - name: register a domain
    description: getting a name
    examples:
      - "Is mybakery.org free?"
      - "i want to buy a web address"
      - "Register this domain for two years"
      - "Starting a business. How do I get a dot com?"
  - name: domain expired
    description: a name has lapsed
    examples:
      - "My address shows a parking page since I missed the renewal"
      - "forgot to pay and the name lapsed"
      - "Can I get an expired domain back?"
      - "says redemption period"
  - name: domain move pending
    description: a registrar change is waiting
    examples:
      - "Gave the auth code five days ago"
      - "still with the old registrar"
      - "My domain move hasn't finished"
      - "It says awaiting release. Anything I should do?"
  - name: domain move refused
    description: a registrar change failed
    examples:
      - "The other registrar rejected it"
      - "error says 60 day lock"
      - "Why was moving my domain refused?"
      - "auth code invalid apparently"
  - name: edit DNS records
    description: pointing a name
    examples:
      - "Point www at a new IP"
      - "where do i add a txt entry"
      - "Change my MX records"
      - "I need a CNAME for the shop"
  - name: how long DNS takes
    description: propagation time
    examples:
      - "When will the world see the new IP?"
      - "is 48 hours really normal"
      - "How long does DNS take to update?"
      - "Repointed it at nine. How soon does that spread?"
  - name: certificate warning
    description: the padlock is broken
    examples:
      - "Visitors see 'not secure'"
      - "padlock has a line through it"
      - "My certificate is showing as invalid"
      - "browser says the connection isn't private"
  - name: site down
    description: nothing loads
    examples:
      - "All I get is a 503"
      - "customers can't reach us"
      - "Is my site down?"
      - "Blank page since midnight. We're losing sales."
  - name: site slow
    description: long load times
    examples:
      - "The homepage takes twelve seconds"
      - "admin area is like treacle"
      - "Why is my site so slow?"
      - "it loads but only just"
  - name: bandwidth limit
    description: traffic allowed
    examples:
      - "How many visitors can my plan take?"
      - "warning that i'm at 90% of monthly traffic"
      - "What's the bandwidth cap?"
      - "what happens if a post goes viral"
  - name: restore backup
    description: rolling back
    examples:
      - "Put everything back to how it was on Monday"
      - "a plugin wrecked it, roll back"
      - "Restore last night's backup"
      - "i dropped the database by mistake"
  - name: why owner details are needed
    description: the reason for contact data
    examples:
      - "Why do you need my home address for a name?"
      - "whats whois for"
      - "Why must I give owner details?"
      - "It's a hobby blog. How come you want my phone number?"
