# Handraise's settings. Everything is optional; docs/config.md lists every key.
# Test this file with: handraise check --config FILE
# Write secrets as ${NAME}, and they are taken from the environment.

# Where posts and labels are kept, beside this file.
data: handraise-data

# The dashboard and the API. Only this machine can reach this address.
listen: 127.0.0.1:8080

# A course needs no entry to be monitored. An entry adds to it.
courses:
#  stats101:
#    staff: [u1, u2]          # author ids, if the forum does not mark its staff
#    ontology: statistics     # built in; or a spreadsheet of concept and prerequisite; or OWL or SKOS
#    topics: topics.yaml      # your own topics, in place of the built-in ones
#    notify: [staff-chat]     # who is told; see channels

# The forums to read: openedx, discourse, canvas, moodle or ed. See docs/forums.
sources:
#  stats-forum: {type: moodle, url: "https://moodle.example.edu", token: "${MOODLE_TOKEN}", course: stats101, forum_course: 310}

# Where alerts go: slack, teams, discord, email or webhook. With none, they show in the log and the queue.
channels:
#  staff-chat: {type: slack, url: "${SLACK_URL}"}

# To run the roles as separate processes:
#kafka: 127.0.0.1:9092
#redis: redis://127.0.0.1:6379
