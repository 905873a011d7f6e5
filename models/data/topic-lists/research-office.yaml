topics:
  - name: ethics approval
    description: permission to study people
    examples:
      - "Do I need the review board for a survey?"
      - "must interviews be cleared first"
      - "how do I get consent forms signed off"
      - "is anonymous data exempt"
  - name: proposal status
    description: progress of a proposal
    examples:
      - "Has the panel decided?"
      - "any news on my bid"
      - "is my proposal still under review"
      - "where has my form got to"
  - name: application rejected
    description: a proposal was refused
    examples:
      - "Why didn't I get it?"
      - "the panel said no, can I know the reason"
      - "we were unsuccessful again"
      - "my bid was turned down"
  - name: eligibility
    description: who may apply
    examples:
      - "Can a postdoc lead a bid?"
      - "are overseas students allowed to go for it"
      - "do I qualify part time"
      - "who is this scheme open to"
  - name: decision timing
    description: how long a decision takes
    examples:
      - "How long does review usually take?"
      - "when do people normally hear"
      - "weeks or months for an outcome"
      - "what's the typical turnaround"
  - name: budget change
    description: moving grant money
    examples:
      - "Can I shift funds from equipment to staff?"
      - "I need to alter my costings"
      - "raise the consumables line"
      - "reallocate what's left"
  - name: budget remaining
    description: money left
    examples:
      - "How much is left on my grant?"
      - "what have I still got to spend"
      - "am I overspent"
      - "tell me what's in the pot"
  - name: find supervisor
    description: choosing an adviser
    examples:
      - "Who could oversee a thesis on bees?"
      - "how do I approach a professor to take me on"
      - "I need a second adviser"
      - "is Dr Okoro accepting students"
  - name: thesis format
    description: layout rules
    examples:
      - "What margins does the dissertation need?"
      - "is there a template"
      - "double spaced or single"
      - "must it be bound"
  - name: viva
    description: the oral defence
    examples:
      - "What will the examiners ask?"
      - "how long does the defence last"
      - "I'm terrified of the oral"
      - "can I bring notes when I defend"
  - name: data storage
    description: keeping research data
    examples:
      - "Where should I keep the recordings?"
      - "how many years must I retain them"
      - "is a USB stick secure enough"
      - "I need two terabytes"
  - name: open access
    description: free publication
    examples:
      - "Who pays the article charge?"
      - "can I put the preprint online"
      - "which licence does the funder require"
      - "must my paper be free to read"
  - name: conferences
    description: presenting at meetings
    examples:
      - "Should I do a poster or a talk?"
      - "which meeting is best in my field"
      - "my abstract was accepted for Lisbon"
      - "tips for a first presentation to peers"
