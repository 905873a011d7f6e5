#!/bin/sh
# Provides the two native libraries that Handraise needs.
#
#   scripts/native.sh        build/native/libtokenizers.a and bin/lib/libonnxruntime.so (.dylib on macOS)
#   scripts/native.sh cuda   the same, and ONNX Runtime's CUDA build in bin/lib/cuda
#
# Both are pinned: the wheels by the hashes in scripts/native/, the tokenizer by go.sum and its own
# Cargo.lock. They are made once and kept in $XDG_CACHE_HOME/handraise (~/.cache/handraise).
# ONNXRUNTIME_DIR names a folder with your own build of ONNX Runtime, to use in place of the wheel's.
set -eu

cd "$(dirname "$0")/.."
cache=${XDG_CACHE_HOME:-${HOME:?set HOME or XDG_CACHE_HOME}/.cache}/handraise
platform=$(uname -s)-$(uname -m)
tokenizers=github.com/daulet/tokenizers

say() { echo "native: $*" >&2; }
fail() { say "$@"; exit 1; }
need() { command -v "$1" >/dev/null 2>&1 || fail "$1 is missing. $2"; }

work=
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM HUP

# cached NAME COMMAND... has COMMAND fill $work/out, unless the cache holds NAME. An entry appears by one
# rename, so a run that is interrupted or that races another never leaves half of one.
cached() {
	entry=$cache/$1
	shift
	[ -d "$entry" ] && return
	mkdir -p "$cache"
	work=$(mktemp -d "$cache/partial.XXXXXX")
	mkdir -p "$work/out/licenses"
	"$@"
	mv "$work/out" "$work/${entry##*/}"
	mv "$work/${entry##*/}" "$cache/" 2>/dev/null || [ -d "$entry" ] || fail "cannot write $entry"
	rm -rf "$work"
}

# install_entry DIR copies the last cache entry into DIR. Files are replaced by rename, because
# overwriting a library crashes the programs that have it loaded.
install_entry() {
	current=yes
	for file in "$entry"/lib*; do [ -f "$1/${file##*/}" ] || current=no; done
	[ "$current" = yes ] && [ "$(cat "$1/.source" 2>/dev/null)" = "${entry##*/}" ] && return
	mkdir -p "$1"
	for file in "$entry"/lib*; do
		cp "$file" "$1/.$$"
		mv -f "$1/.$$" "$1/${file##*/}"
	done
	cp -R "$entry/licenses" "$1/"
	echo "${entry##*/}" >"$1/.source"
}

check_compiler() {
	need "${CC:-cc}" "Install a C compiler: 'apt install build-essential', 'dnf install gcc gcc-c++' or 'xcode-select --install'."
	echo 'int main(void) { return 0; }' | "${CC:-cc}" -x c - -lstdc++ -o "$work/probe" 2>/dev/null ||
		fail "the C compiler cannot link the C++ library. Install it: 'apt install g++' or 'dnf install gcc-c++'."
}

build_tokenizers() {
	need go "Install Go 1.26 or later from https://go.dev/dl."
	need cargo "Install Rust from https://rustup.rs."
	check_compiler
	say "building the tokenizer library; this takes a minute or two, once"
	go mod download "$tokenizers"
	module=$(go list -m -f '{{.Dir}}' "$tokenizers")
	mkdir "$work/src"
	cp -R "$module/Cargo.lock" "$module/crates/tokenizers/src" "$work/src/"
	cp scripts/native/tokenizers.toml "$work/src/Cargo.toml"
	cp "$module/LICENSE" "$work/out/licenses/tokenizers-LICENSE"
	chmod -R u+w "$work"
	cargo build --quiet --release --manifest-path "$work/src/Cargo.toml" --target-dir "$work/target" ||
		fail "cargo could not build the tokenizer library. If Rust is old, run 'rustup update'."
	mv "$work/target/release/libtokenizers.a" "$work/out/"
	cargo tree --quiet --manifest-path "$work/src/Cargo.toml" --edges normal --prefix none --format '{p} {l}' |
		sed '1d; s/ (\*)$//' | sort -u >"$work/out/licenses/tokenizers-crates.txt"
}

# fetch_runtime REQUIREMENTS unpacks the C library from ONNX Runtime's wheel. No Python code in the wheel
# is used, so pip is asked for one fixed Python version, whichever one runs it.
fetch_runtime() {
	need python3 "Install Python 3 and pip: 'apt install python3-pip', 'dnf install python3-pip' or 'brew install python'."
	python3 -m pip --version >/dev/null 2>&1 ||
		fail "pip is missing. Install it: 'apt install python3-pip', 'dnf install python3-pip' or 'python3 -m ensurepip'."
	say "fetching $(sed -n 's/ *\\$//p' "$1" | head -n 1)"
	python3 -m pip download --quiet --disable-pip-version-check --no-deps --only-binary=:all: --require-hashes \
		--python-version 3.12 --implementation cp --platform "$wheel_platform" --platform "manylinux_2_34_$(uname -m)" \
		--requirement "$1" --dest "$work" ||
		fail "pip could not fetch the wheel pinned in $1 for $platform."
	python3 -m zipfile --extract "$work"/*.whl "$work/wheel"
	wheel=$work/wheel/onnxruntime
	for file in "$wheel"/capi/libonnxruntime.*; do mv "$file" "$work/out/libonnxruntime.$suffix"; done
	for provider in shared cuda; do
		file=$wheel/capi/libonnxruntime_providers_$provider.so
		[ ! -f "$file" ] || mv "$file" "$work/out/"
	done
	mv "$wheel/LICENSE" "$work/out/licenses/onnxruntime-LICENSE"
	mv "$wheel/ThirdPartyNotices.txt" "$work/out/licenses/onnxruntime-ThirdPartyNotices.txt"
}

# fingerprint names a cache entry after the pins that it was made from.
fingerprint() { cksum | cut -d ' ' -f 1; }

runtime() {
	pins=scripts/native/$1.txt
	cached "$1-$platform-$(fingerprint <"$pins")" fetch_runtime "$pins"
	install_entry "$2"
}

case $platform in
Linux-x86_64) wheel_platform=manylinux_2_28_x86_64 suffix=so ;;
Linux-aarch64) wheel_platform=manylinux_2_28_aarch64 suffix=so ;;
Darwin-arm64) wheel_platform=macosx_14_0_arm64 suffix=dylib ;;
Darwin-x86_64) suffix=dylib
	[ -n "${ONNXRUNTIME_DIR:-}" ] || fail "ONNX Runtime publishes no build for Intel Macs. Build one, and set ONNXRUNTIME_DIR to its folder." ;;
*) fail "Handraise builds on Linux and macOS, on x86-64 and Arm. On Windows, use WSL." ;;
esac

case ${1:-cpu}-$suffix in
cpu-*) ;;
cuda-so) runtime onnxruntime-gpu bin/lib/cuda ;;
cuda-*) fail "the CUDA runtime needs Linux." ;;
*) fail "usage: scripts/native.sh [cuda]" ;;
esac

if [ -n "${ONNXRUNTIME_DIR:-}" ]; then
	mkdir -p bin/lib/licenses
	rm -f "bin/lib/libonnxruntime.$suffix" bin/lib/.source
	cp -L "$ONNXRUNTIME_DIR/libonnxruntime.$suffix" bin/lib/
else
	runtime onnxruntime bin/lib
fi

pins=$(grep "^$tokenizers v[^/]* " go.sum) || fail "go.sum does not list $tokenizers."
cached "tokenizers-$platform-$({ echo "$pins"; cat scripts/native/tokenizers.toml; } | fingerprint)" build_tokenizers
install_entry build/native
