#!/bin/sh
# Prints the bin folder of a Python environment that holds the pinned packages of some requirements
# files. It is made the first time, by $PYTHON or python3, in $XDG_CACHE_HOME/handraise.
set -eu

[ $# -gt 0 ] || { echo "usage: scripts/venv.sh REQUIREMENTS..." >&2; exit 2; }
venv=${XDG_CACHE_HOME:-$HOME/.cache}/handraise/venv-$(cat "$@" | cksum | cut -d ' ' -f 1)

# The marker is written last, so an interrupted install starts again.
if [ ! -e "$venv/installed" ]; then
	echo "installing the Python packages of $*, once" >&2
	"${PYTHON:-python3}" -m venv --clear "$venv" >&2 ||
		{ echo "Python 3.11 or later is needed, with venv: 'apt install python3-venv' or 'brew install python'." >&2; exit 1; }
	for file; do
		shift
		set -- "$@" --requirement "$file"
	done
	"$venv/bin/pip" install --quiet --disable-pip-version-check "$@" >&2
	touch "$venv/installed"
fi
echo "$venv/bin"
