#!/bin/sh
# Prints the path of a pinned Go tool, which it builds the first time into $XDG_CACHE_HOME/handraise.
set -eu

case ${1:-} in
buf) package=github.com/bufbuild/buf/cmd/buf version=v1.75.0 ;;
golangci-lint) package=github.com/golangci/golangci-lint/v2/cmd/golangci-lint version=v2.15.0 ;;
mailpit) package=github.com/axllent/mailpit version=v1.33.1 ;;
*) echo "usage: scripts/tool.sh buf|golangci-lint|mailpit" >&2; exit 2 ;;
esac

dir=${XDG_CACHE_HOME:-$HOME/.cache}/handraise/$1-$version
if [ ! -x "$dir/$1" ]; then
	echo "building $1 $version, once" >&2
	GOBIN=$dir GOWORK=off CGO_ENABLED=0 go install "$package@$version" >&2
fi
echo "$dir/$1"
