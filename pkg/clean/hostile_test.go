package clean_test

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/handraise/handraise/pkg/clean"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

var hostile = []string{
	"<", "[", "*", ">", "> ", "_a", "`", "```\n", "~~~a\n", "&", "&a", "@", "a@", "@a.", "1", "1 ", "(1", "$", "$a ", "\\", "- ", "|", "\n",
	"[a](", "![", "[a](http://x", "[quote]", "[quote]a[/quote]", "<b>", "<a x=\"", "<a xx='", "<!--", "</", "<blockquote>", "<pre>a\n", "<code>",
	"<a href=\"x\">", "<span class=\"mention\">", "<redacted:", "http://", "www.", "http://a)", "www.a'", "Ã", "\x1b]", "\u0301", "**a ", "Will ", "'", "> a\n", "1234567, ",
	"call 1234567, ", "]:", "]: ", "[a]: http://x\n", "a|b\n-|-\n", "On a wrote:\n", "1. ", "@[A", "\"", "<img src=a>", "x*y",
}

func requireOneSafeLine(t interface{ Fatalf(string, ...any) }, s string) {
	unsafe := func(r rune) bool {
		return unicode.In(r, unicode.Cc, unicode.Cf) || unicode.IsSpace(r) && r != ' '
	}
	if !utf8.ValidString(s) || strings.ContainsFunc(s, unsafe) || strings.Contains(s, "  ") || strings.TrimSpace(s) != s {
		t.Fatalf("not one safe line: %q", s)
	}
}

func TestAPleaAfterAnyMarkupIsKept(t *testing.T) {
	const plea = "I am locked out of the exam, please help"
	rapid.Check(t, func(t *rapid.T) {
		noise := strings.Join(rapid.SliceOfN(rapid.SampledFrom(hostile), 0, 12).Draw(t, "noise"), "")
		got := clean.Text(&v1.Post{Body: noise + "\n\n" + plea, Format: rapid.SampledFrom(formats).Draw(t, "format")})
		if requireOneSafeLine(t, got); !strings.HasSuffix(got, plea) {
			t.Fatalf("got %q", got)
		}
	})
}

func TestAPleaAfterAFloodOfMarkupIsKept(t *testing.T) {
	for _, unit := range hostile {
		for _, format := range formats {
			body := strings.Repeat(unit, 20_000/len(unit)) + "\n\nplease help"
			if got := clean.Text(&v1.Post{Body: body, Format: format}); !strings.HasSuffix(got, "please help") {
				t.Errorf("format %q, a flood of %q: the plea is gone", format, unit)
			}
		}
	}
}

func FuzzText(f *testing.F) {
	for i, unit := range hostile {
		f.Add(unit+"a</b> "+unit, "Will Ito", uint8(i))
	}
	f.Fuzz(func(t *testing.T, body, name string, format uint8) {
		post := &v1.Post{Body: body, Format: formats[int(format)%len(formats)], Author: &v1.Author{Id: name, Name: name}}
		requireOneSafeLine(t, clean.Text(post))
		requireOneSafeLine(t, clean.Line(body))
	})
}

func BenchmarkText(b *testing.B) {
	const body = "I worked through problem 3 twice and still get 0.42 where the notes say 0.38. I used the sample variance, " +
		"then divided by the root of n. Is that the wrong formula for the standard error? The quiz closes tonight, so any hint would help."
	for format, body := range map[string]string{"": body, "markdown": body + "\n\n- **one**\n- `two`", "html": "<p>" + body + "</p><p><b>one</b></p>"} {
		post := &v1.Post{Title: "Quiz 2", Body: body, Format: format, Author: &v1.Author{Id: "u917", Name: "Ren Ito"}}
		b.Run("format="+format, func(b *testing.B) {
			for b.Loop() {
				clean.Text(post)
			}
		})
	}
}

// BenchmarkFlood cleans a post of the largest size for each hostile pattern.
func BenchmarkFlood(b *testing.B) {
	for _, unit := range hostile {
		body := strings.Repeat(unit, 1<<20/len(unit)) + "</b></blockquote></pre></code></a>"
		for _, format := range formats {
			b.Run(format+"/"+unit, func(b *testing.B) {
				for b.Loop() {
					clean.Text(&v1.Post{Body: body, Format: format, Author: &v1.Author{Name: "Will Ito"}})
				}
			})
		}
	}
}
