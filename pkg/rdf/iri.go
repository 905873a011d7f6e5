package rdf

import "strings"

func hasScheme(iri string) bool {
	for i := range len(iri) {
		switch c := iri[i]; {
		case isLetter(c):
		case i > 0 && (isDigit(c) || c == '+' || c == '-' || c == '.'):
		default:
			return i > 0 && c == ':'
		}
	}
	return false
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// resolve follows RFC 3986 section 5.2 for a reference without a scheme.
// net/url will not do: it percent-encodes letters outside ASCII and drops an
// empty fragment, and either makes a different IRI.
func resolve(base, reference string) string {
	base, _, _ = strings.Cut(base, "#")
	if reference == "" || reference[0] == '#' {
		return base + reference
	}
	base, _, _ = strings.Cut(base, "?")
	if reference[0] == '?' {
		return base + reference
	}
	scheme := base[:strings.IndexByte(base, ':')+1]
	if strings.HasPrefix(reference, "//") {
		return scheme + reference
	}

	root, folder := scheme, base[len(scheme):]
	if rest, ok := strings.CutPrefix(folder, "//"); ok {
		authority, path, _ := strings.Cut(rest, "/")
		root, folder = scheme+"//"+authority, "/"+path
	}
	path, tail := reference, ""
	if i := strings.IndexAny(reference, "?#"); i >= 0 {
		path, tail = reference[:i], reference[i:]
	}
	if path[0] != '/' {
		path = folder[:strings.LastIndexByte(folder, '/')+1] + path
	}
	return root + removeDotSegments(path) + tail
}

func removeDotSegments(path string) string {
	segments := strings.Split(path, "/")
	var kept []string
	for i, segment := range segments {
		if segment != "." && segment != ".." {
			kept = append(kept, segment)
			continue
		}
		if segment == ".." && len(kept) > 1 {
			kept = kept[:len(kept)-1]
		}
		if i == len(segments)-1 {
			kept = append(kept, "")
		}
	}
	return strings.Join(kept, "/")
}
