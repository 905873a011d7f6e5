package clean

import "strings"

var (
	inlineTags = newVocabulary(`a abbr b bdi bdo big cite code del em font i ins kbd mark q s samp small span strike strong sub sup
		time tt u var wbr`)
	otherTags = newVocabulary(`address article aside audio blockquote body br button caption center col colgroup dd details div dl dt
		embed figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hr html iframe img input label li link main math meta nav
		noscript object ol p picture pre script section source style summary svg table tbody td textarea tfoot th thead title tr ul video`)
	// These are markup even with no attribute and no end tag.
	loneTags = newVocabulary("br hr li p td tr wbr")
	// Attributes that need no value. Any other bare word means that "<b and c>" is mathematics.
	bareAttributes = newVocabulary("allowfullscreen alt async autoplay checked controls defer disabled download hidden loop muted nowrap open selected")
)

// escapeStrays escapes each "<" that does not start real markup, so that a parser cannot swallow `a<b`, `List<int>`
// or the rest of the post. In Markdown, where code and autolinks follow other rules, it uses the shield.
func (c *converter) escapeStrays(s string, inMarkdown bool) string {
	if !strings.Contains(s, "<") {
		return s
	}
	// An element counts as closed only by an end tag that comes after it.
	lastEnd := map[string]int{"!--": strings.LastIndex(s, "-->")}
	for i := strings.Index(s, "</"); i >= 0; i = indexFrom(s, "</", i+2) {
		if name := tagName(s[i+2:]); byteAt(s, i+2+len(name)) == '>' {
			lastEnd[strings.ToLower(name)] = i
		}
	}
	e := editor{src: s}
	for i := strings.IndexByte(s, '<'); i >= 0; i = indexFrom(s, "<", i+1) {
		switch n := c.markupLength(s, i, lastEnd); {
		case n > 0:
			i += n - 1
		case !inMarkdown:
			e.replace(i, i+1, "&lt;")
		case !strings.HasPrefix(s[i:], "<http"):
			e.replace(i, i+1, shield("<"))
		}
	}
	return e.String()
}

// markupLength returns how many bytes from s[at], a "<", are sure to be markup, or zero.
func (c *converter) markupLength(s string, at int, lastEnd map[string]int) int {
	s = s[at:]
	if strings.HasPrefix(s, "<!--") && lastEnd["!--"] > at || hasPrefixFold(s, "<!doctype html") && strings.Contains(s[:min(len(s), 200)], ">") {
		return 1
	}
	start := 1
	if byteAt(s, 1) == '/' {
		start = 2
	}
	name := strings.ToLower(tagName(s[start:]))
	if name == "" {
		return 0
	}
	n, valued := attributesLength(s[start+len(name):])
	if n == 0 {
		return 0
	}
	known, closed := inlineTags[name] || otherTags[name], lastEnd[name] >= at
	var isTag bool
	switch {
	case name == "script" || name == "style":
		isTag = closed
	case known:
		isTag = closed || valued || loneTags[name] || c.format == "html" && (name == "html" || name == "body")
	case c.format == "html":
		isTag = closed || valued || s[start+len(name)+n-2] == '/'
	}
	if !isTag {
		return 0
	}
	return start + len(name) + n
}

func tagName(s string) string {
	n := 0
	for isLetter(byteAt(s, n)) || n > 0 && (isDigit(byteAt(s, n)) || oneOf(byteAt(s, n), "-:_")) {
		n++
	}
	return s[:n]
}

// attributesLength measures what follows a tag's name up to its ">", or returns zero if that is not well formed.
func attributesLength(s string) (n int, valued bool) {
	const maxAttributes, space = 40, " \t\n"
	rest := s
	for range maxAttributes {
		rest = strings.TrimLeft(rest, space)
		if after, ok := strings.CutPrefix(strings.TrimPrefix(rest, "/"), ">"); ok {
			return len(s) - len(after), valued
		}
		name := tagName(rest)
		rest = strings.TrimLeft(rest[len(name):], space)
		value, hasValue := strings.CutPrefix(rest, "=")
		if !hasValue && (bareAttributes.has(name) || strings.HasPrefix(name, "data-")) {
			continue
		}
		// One letter before "=" is a variable: "if a<b x=1 else x>2".
		if !hasValue || len(name) < 2 && !oneOf(byteAt(value, 0), `"'`) || name == "" {
			break
		}
		value, valued = strings.TrimLeft(value, space), true
		end := 0
		if oneOf(byteAt(value, 0), `"'`) {
			end = indexFrom(value, value[:1], 1) + 1
		} else {
			end = strings.IndexAny(value, space+"<>")
		}
		if end <= 0 {
			break
		}
		rest = value[end:]
	}
	return 0, false
}

// escapeAmpersands leaves only entities that end in ";", because a parser also finds "&not" in "this&nothing".
func escapeAmpersands(s string) string {
	e := editor{src: s}
	for i := strings.IndexByte(s, '&'); i >= 0; i = indexFrom(s, "&", i+1) {
		end := i + 1
		for isAlnum(byteAt(s, end)) || byteAt(s, end) == '#' {
			end++
		}
		if byteAt(s, end) != ';' {
			e.replace(i, i+1, "&amp;")
		}
	}
	return e.String()
}
