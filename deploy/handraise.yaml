# The config that docker-compose.yml gives every role. docs/config.md lists the keys.
web:
  url: http://127.0.0.1:8080
courses:
  stats101: {ontology: statistics}
