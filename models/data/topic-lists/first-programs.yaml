topics:
  - name: loops
    description: repeating steps
    examples:
      - "Why does my while never end?"
      - "how do I do something ten times"
      - "it skips the last element when I iterate"
      - "for versus while"
  - name: recursion
    description: functions that call themselves
    examples:
      - "What's a base case?"
      - "maximum depth exceeded in my factorial"
      - "how can a function use itself"
      - "I can't trace the Fibonacci calls"
  - name: conditionals
    description: if and else
    examples:
      - "My elif never runs"
      - "how do I check two things at once"
      - "why is the test always true"
      - "do I need the else branch"
  - name: strings
    description: working with text
    examples:
      - "How do I split a sentence into words?"
      - "make it all upper case"
      - "get the last three characters"
      - "join a name and a greeting"
  - name: lists
    description: sequences of values
    examples:
      - "Index out of range, why?"
      - "how do I append an item"
      - "remove duplicates from my array"
      - "changing the copy changed the original"
  - name: dictionaries
    description: keys and values
    examples:
      - "KeyError when I look up a name"
      - "how do I count words with a map"
      - "can a key have two values"
      - "go through all the pairs"
  - name: classes
    description: objects
    examples:
      - "What is self?"
      - "when does the constructor run"
      - "how does a child inherit methods"
      - "instance versus static attributes"
  - name: reading files
    description: input from disk
    examples:
      - "How do I open a text document and go line by line?"
      - "it says no such file or directory"
      - "load the CSV into my program"
      - "do I have to close it afterwards"
  - name: syntax errors
    description: code that will not parse
    examples:
      - "Unexpected indent on line 4"
      - "it complains about a missing bracket"
      - "invalid token and I can't see why"
      - "expected a colon"
  - name: installation
    description: setting up the tools
    examples:
      - "The installer fails on Windows"
      - "which version should I download"
      - "command not found after setting it up"
      - "how do I get the editor on my Chromebook"
  - name: slow code
    description: running time
    examples:
      - "It takes ten minutes on the big input"
      - "is this O(n squared)"
      - "time limit exceeded on test 7"
      - "how can I make it faster"
  - name: variable scope
    description: where names are visible
    examples:
      - "Why can't I see x outside the function?"
      - "what does global do"
      - "referenced before assignment"
      - "the value resets after the call returns"
