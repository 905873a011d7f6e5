#!/bin/sh
# Prints the bin folder of a Python environment that holds the pinned packages of some requirements files or
# pyproject.toml files. It is made the first time, by $PYTHON or python3, in $XDG_CACHE_HOME/handraise.
set -eu

[ $# -gt 0 ] || { echo "usage: scripts/venv.sh FILE..." >&2; exit 2; }
python=${PYTHON:-python3}
pins=$("$python" - "$@" <<'END'
import sys
import tomllib

pins = set()
for path in sys.argv[1:]:
    text = open(path).read()
    if path.endswith(".toml"):
        project = tomllib.loads(text)["project"]
        pins.update(project["dependencies"], *project["optional-dependencies"].values())
    else:
        pins.update(line for line in text.splitlines() if line and not line.startswith("#"))
print(*sorted(pins), sep="\n")
END
)
venv=${XDG_CACHE_HOME:-$HOME/.cache}/handraise/venv-$(echo "$pins" | cksum | cut -d ' ' -f 1)

# The marker is written last, so an interrupted install starts again.
if [ ! -e "$venv/installed" ]; then
	echo "installing the Python packages of $*, once" >&2
	{ "$python" -m venv --clear "$venv" && echo "$pins" >"$venv/pins" &&
		"$venv/bin/pip" install --quiet --disable-pip-version-check --no-compile --requirement "$venv/pins"; } >&2 ||
		{ echo "That failed. It takes Python 3.12 or later with venv, which PYTHON can name." >&2; exit 1; }
	touch "$venv/installed"
fi
echo "$venv/bin"
