topics:
  - name: introductions
    description: learners saying who they are
    examples:
      - "Hi all, I'm a nurse from Leeds and this is my first online class"
      - "Greetings from Peru! Retired engineer here, glad to join"
      - "hello everyone, second year student, excited to start"
      - "My name is Ana, I teach fifth grade and love hiking"
  - name: thanks
    description: gratitude
    examples:
      - "Thank you so much, that cleared it up"
      - "What a wonderful class, I'm grateful to the whole team"
      - "cheers, that worked"
      - "Really appreciate the quick reply"
  - name: study groups
    description: finding people to study with
    examples:
      - "Anyone in Toronto want to meet weekly?"
      - "looking for a partner to revise with"
      - "let's start a chat for Portuguese speakers"
      - "who'd like to work through the problems together on Sundays"
  - name: office hours
    description: meeting the staff
    examples:
      - "When can I drop in to see the professor?"
      - "is the TA available Thursday"
      - "can I book ten minutes with someone"
      - "what's the link for the help session"
  - name: course feedback
    description: opinions and suggestions about the course
    examples:
      - "The pace is too quick and the examples too few"
      - "it would be better with shorter lectures"
      - "Honestly this unit was badly organised"
      - "I suggest adding a summary at the end of each week"
  - name: typos
    description: mistakes in the materials
    examples:
      - "Slide 12 says 1987 but should be 1978"
      - "there's a missing minus sign on page 3"
      - "\"their\" should be \"there\" in the handout"
      - "the axis labels in figure 2 are swapped"
  - name: broken links
    description: links that lead nowhere
    examples:
      - "The reading for week 2 gives a 404"
      - "clicking the article takes me to an empty page"
      - "that URL is dead"
      - "the dataset link says page not found"
  - name: textbook
    description: the course book
    examples:
      - "Which edition should I buy?"
      - "do we really need the book"
      - "is there a cheaper copy anywhere"
      - "can I use the older printing"
  - name: lecture slides
    description: copies of the slides
    examples:
      - "Could you post the PowerPoint?"
      - "where's the deck from Tuesday"
      - "is there a PDF of the presentation"
      - "I'd like the handouts to annotate"
  - name: further reading
    description: resources beyond the course
    examples:
      - "Can anyone recommend a good book to go deeper?"
      - "here's an article I found really helpful"
      - "what should I study after this"
      - "sharing a great podcast on this week's theme"
  - name: login trouble
    description: cannot sign in
    examples:
      - "It says my password is wrong and the reset mail never comes"
      - "I'm locked out"
      - "keeps sending me back to the sign in page"
      - "the activation link has expired"
  - name: email notifications
    description: messages from the forum
    examples:
      - "How do I stop getting a mail for every reply?"
      - "I'm not receiving the announcements"
      - "too many digests in my inbox"
      - "can I be alerted when someone answers me"
  - name: abusive posts
    description: rude or harassing behaviour
    examples:
      - "Someone is insulting people in the week 3 thread"
      - "that comment is racist, please remove it"
      - "a user keeps sending me creepy messages"
      - "can a moderator deal with this troll"
  - name: teammate not contributing
    description: trouble in group work
    examples:
      - "One of our group hasn't answered in two weeks"
      - "I'm doing the entire project by myself"
      - "our third member never shows up"
      - "what do we do about someone who won't pull their weight"
