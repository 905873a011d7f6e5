content:
  names: [content, course content, subject matter, concepts, conceptual questions, lecture content, theory, understanding the material, course material, subject questions, lecture discussion, ideas and concepts, academic discussion, the subject, topics from the lectures, readings and lectures, clarification, learning the material]
  descriptions:
    - ideas of the subject
    - questions about the concepts taught in the course
    - discussion of the lectures and readings
    - understanding what was taught
    - explanations, definitions and theory
    - thoughts and reflections on the material
    - asking why or how something in the lesson works
    - anything about the subject itself
    - confusion about a concept from class
    - opinions and arguments on the course's themes
assignments:
  names: [assignments, homework, quizzes, homework help, problem sets, assessments, exercises, coursework, quizzes and exams, homework and quizzes, graded work, homework questions, tests, assignment questions, essays and peer review, tasks, hw, exam questions]
  descriptions:
    - a particular homework, quiz or exam, its marking or peer review
    - questions about homework problems
    - help with a quiz question or exercise
    - problem sets, essays, projects and tests
    - stuck on an assignment or checking an answer
    - what a task asks for and how it was marked
    - graded work and its solutions
    - anything about a specific assessment
    - answers marked wrong, hints and peer feedback
    - weekly exercises and exam questions
technical:
  names: [technical, technical issues, tech support, platform, bugs, technical problems, site problems, IT help, software, platform issues, website trouble, technical help, errors and glitches, tech, troubleshooting, software and tools, system problems, bug reports]
  descriptions:
    - platform, video, software
    - problems with the website or videos
    - something is broken or will not load
    - login, browser, upload and playback trouble
    - installing and running software
    - bugs, errors and outages
    - the site, app or tools not working
    - trouble accessing pages, files or links
    - computer problems
    - reports of faults in the learning platform
logistics:
  names: [logistics, administration, admin, course logistics, course information, policies, organisation, course admin, deadlines and grades, schedule and policies, administrative questions, housekeeping, practical matters, syllabus, course organization, how the course works, dates and certificates, course policies]
  descriptions:
    - deadlines, grading policy, certificates, enrolment, finding materials
    - due dates, schedules and extensions
    - how the course is run
    - rules, requirements and dates
    - registration, certificates and passing the course
    - where to find things and when they are due
    - administrative matters
    - questions about the syllabus, calendar and grading scheme
    - practical arrangements of the class
    - credit, fees, timetable and late work
social:
  names: [social, chat, community, introductions and thanks, socializing, small talk, lounge, greetings, casual conversation, meet and greet, general chat, cafe, hello and thank you, getting to know each other, friendly chatter, networking, water cooler, social posts]
  descriptions:
    - introductions, thanks, chat
    - saying hello and meeting classmates
    - greetings, gratitude and encouragement
    - informal conversation between learners
    - people introducing themselves or thanking others
    - friendly messages that need no answer
    - appreciation, farewells and study buddies
    - personal news and chit-chat
    - building community
    - compliments and welcome messages
