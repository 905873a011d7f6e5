#!/usr/bin/env bash
# Installs the programs that the ontology readers are tested against, rdflib
# and the Oxigraph server, into a cached virtual environment, and prints its
# bin folder:
#
#   ONTOLOGY_TOOLS=$(scripts/ontology-tools.sh) go test -tags oracle ./pkg/rdf ./pkg/ontology
set -euo pipefail

rdflib=7.6.0
pyparsing=3.3.4
oxigraph=0.5.13
venv="${XDG_CACHE_HOME:-$HOME/.cache}/handraise/ontology-tools-$rdflib-$pyparsing-$oxigraph"

# The marker is written last, so an interrupted install starts again.
if [ ! -e "$venv/installed" ]; then
  python3 -m venv --clear "$venv" >&2
  "$venv/bin/pip" install --quiet --disable-pip-version-check \
    "rdflib==$rdflib" "pyparsing==$pyparsing" "oxigraph==$oxigraph" >&2
  touch "$venv/installed"
fi
echo "$venv/bin"
