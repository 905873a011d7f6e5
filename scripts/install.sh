#!/bin/sh
# Copies what `make build` left, with its licences and manual, under a folder such as /usr/local.
set -eu

[ $# -eq 2 ] || { echo "usage: scripts/install.sh BINARY PREFIX" >&2; exit 2; }
binary=$1
mkdir -p "$2"
prefix=$(cd "$2" && pwd)
cd "$(dirname "$0")/.."
lib=$prefix/lib/handraise
doc=$prefix/share/doc/handraise

# place FILE TARGET replaces by rename, because overwriting a program or a library crashes whatever runs it.
place() {
	mkdir -p "${2%/*}"
	cp "$1" "$2.$$"
	chmod 755 "$2.$$"
	mv -f "$2.$$" "$2"
}

place "$binary" "$prefix/bin/handraise"
for file in bin/lib/lib* bin/lib/cuda/lib*; do
	[ ! -f "$file" ] || place "$file" "$lib/${file#bin/lib/}"
done

rm -rf "$doc"
mkdir -p "$doc/examples" "$doc/licenses"
cp -R README.md CHANGELOG.md LICENSE docs deploy "$doc/"
cp examples/*.csv examples/*.ttl examples/*.yaml examples/*.py examples/requirements.txt examples/README.md "$doc/examples/"
for card in models/*/README.md; do
	mkdir -p "$doc/${card%/*}"
	cp "$card" "$doc/$card"
done

cp bin/lib/licenses/* build/native/licenses/* "$doc/licenses/"
cp "$(go env GOROOT)/LICENSE" "$doc/licenses/go-LICENSE"
go list -tags ORT -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/handraise | sort -u |
	while read -r module dir; do
		files=$(find "$dir" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'unlicense*' -o -iname 'copying*' -o -iname 'notice*' \))
		[ -n "$files" ] || { echo "install: $module has no licence file" >&2; exit 1; }
		echo "$files" | while read -r file; do cat "$file"; done >"$doc/licenses/$(echo "$module" | tr / _).txt"
	done

mkdir -p "$prefix/share/bash-completion/completions" "$prefix/share/zsh/site-functions" "$prefix/share/fish/vendor_completions.d"
"$binary" completion bash >"$prefix/share/bash-completion/completions/handraise"
"$binary" completion zsh >"$prefix/share/zsh/site-functions/_handraise"
"$binary" completion fish >"$prefix/share/fish/vendor_completions.d/handraise.fish"
