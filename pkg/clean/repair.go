package clean

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// repair undoes what exporting and redacting did to a text.
func repair(s string) string {
	if strings.Contains(s, "\b") {
		s = restoreLaTeX.Replace(s)
	}
	return stripRedactions(restoreQuotes(restoreAccents(dropControls(s))))
}

// restoreLaTeX puts back commands whose \b an exporter read as a backspace.
var restoreLaTeX = strings.NewReplacer("\beta", `\beta`, "\bar", `\bar`, "\begin", `\begin`, "\binom", `\binom`)

// restoreQuotes undoes the damage in the Stanford posts, where `a "b" c` became `a \b\" c"`.
// The whole pattern must fit, so backslashes in LaTeX, paths and code stay.
func restoreQuotes(s string) string {
	// Long posts were cut short, and lost the stray quote at their end.
	inner, whole := strings.CutSuffix(s, `"`)
	before, after, ok := strings.Cut(inner, `\`)
	escaped := strings.Count(after, `\"`)
	if !ok || strings.Contains(before, `"`) || strings.Count(after, `"`) != escaped {
		return s
	}
	if escaped == 0 && (!whole || strings.ContainsAny(after, `\{$`)) || strings.HasPrefix(after, `"`) {
		return s
	}
	return before + `"` + strings.ReplaceAll(after, `\"`, `"`)
}

var redaction = regexp.MustCompile(
	`<(?:nameRedac_<[a-z_]*>|[a-z]+Redac|(?:anon_screen_name_)?redacted(?::[^<>\n]*)?)>|<redacted: \[[^<>\[\]\n]*\]|\[(?:REDACTED[\]\[]?|[Rr]edacted\])|REDACTED\]`)

// stripRedactions removes redaction marks. None becomes a placeholder: those for phones and postcodes mostly stand for
// digits of ordinary numbers and links.
func stripRedactions(s string) string {
	if !strings.Contains(s, "edac") && !strings.Contains(s, "REDACTED") {
		return s
	}
	e := editor{src: s}
	for _, m := range redaction.FindAllStringIndex(s, -1) {
		gap := ""
		if s[m[0]] == '[' && isLetter(byteAt(s, m[0]-1)) && isLetter(byteAt(s, m[1])) {
			gap = " "
		}
		e.replace(m[0], m[1], gap)
	}
	return e.String()
}

// lostPunctuation is what remains of curly quotes and dashes that were misread twice and lost a byte.
var lostPunctuation = strings.NewReplacer("?€™", "’", "?€˜", "‘", "?€œ", "“", "?€?", `"`, "?€“", "–", "?€”", "—", "?€¦", "…")

// restoreAccents undoes up to three rounds of UTF-8 being read as Windows-1252 ("donâ€™t").
func restoreAccents(s string) string {
	for range 3 {
		e := editor{src: s}
		// Each misread lead byte is a Latin-1 letter, which UTF-8 starts with 0xC3.
		for i := strings.IndexByte(s, 0xC3); i >= 0; i = indexFrom(s, "\xC3", max(i+1, e.done)) {
			if r, n := misreadRune(s[i:]); n > 0 {
				e.replace(i, i+n, string(r))
			}
		}
		if e.done == 0 {
			break
		}
		s = e.String()
		if strings.Contains(s, "?€") {
			s = lostPunctuation.Replace(s)
		}
	}
	return s
}

// misreadRune returns the character whose misread bytes start s, and how much of s they take, or zero.
func misreadRune(s string) (rune, int) {
	// Other leads are left alone: "É" before a no-break space is French, not damage.
	if !strings.ContainsRune("ÂÃÄÅÆËÎÏÐÑâãäåæçèéïð", firstRune(s)) {
		return 0, 0
	}
	raw := make([]byte, 0, utf8.UTFMax)
	for i, r := range s {
		b, ok := charmap.Windows1252.EncodeRune(r)
		// The five bytes that Windows-1252 lacks turn up as controls or as private-use characters.
		if r >= 0x80 && r < 0xA0 || r >= 0xF180 && r < 0xF1A0 {
			b, ok = byte(r), true
		}
		if !ok {
			break
		}
		if raw = append(raw, b); utf8.FullRune(raw) {
			if decoded, size := utf8.DecodeRune(raw); size > 1 {
				return decoded, i + utf8.RuneLen(r)
			}
			break
		}
	}
	return 0, 0
}
