package clean_test

import (
	"strings"
	"testing"

	"github.com/handraise/handraise/pkg/clean"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

var formats = []string{"", "text", "markdown", "html"}

// cases maps a body to its cleaned text. An empty value means that the body stays as it is.
type cases map[string]string

func (c cases) check(t *testing.T, author *v1.Author, formats ...string) {
	t.Helper()
	for body, want := range c {
		if want == "" {
			want = body
		}
		for _, format := range formats {
			if got := clean.Text(&v1.Post{Body: body, Format: format, Author: author}); got != want {
				t.Errorf("format %q: %q\n got %q\nwant %q", format, body, got, want)
			}
		}
	}
}

func TestTitleComesFirstUnlessItIsAReplysCopy(t *testing.T) {
	for _, c := range []struct {
		post *v1.Post
		want string
	}{
		{&v1.Post{Title: "Quiz 2", Body: "Why divide by n-1?"}, "Quiz 2 Why divide by n-1?"},
		{&v1.Post{Title: "Quiz 2"}, "Quiz 2"},
		{&v1.Post{Title: "RE: Why n-1?", Body: "It removes bias."}, "It removes bias."},
		{&v1.Post{Title: "Re: locked out"}, "Re: locked out"},
		{&v1.Post{Id: "1", Thread: "1", Title: "Re: my extension", Body: "Any news?"}, "Re: my extension Any news?"},
		{&v1.Post{Title: "Regression: help", Body: "Stuck."}, "Regression: help Stuck."},
		{&v1.Post{Title: "Video is down", Body: "Video is down since noon"}, "Video is down since noon"},
		{&v1.Post{Title: "1. a*b &amp; c", Body: "why", Format: "markdown"}, "1. a*b & c why"},
		{nil, ""},
	} {
		if got := clean.Text(c.post); got != c.want {
			t.Errorf("%v: got %q, want %q", c.post, got, c.want)
		}
	}
}

func TestMathematicsAndCodeSurviveInEveryFormat(t *testing.T) {
	cases{
		"p<0.05 and n>30": "", "a<b": "", "if a<b and c>d then stop": "", "i<p or q>3": "", "if a<b x=1 else x>2": "",
		"x*y*z": "", "2*3 and 4*5": "", "a * b * c": "", "x**2 + y**2": "", "(a+b)*(c+d)*(e)": "",
		"List<int>": "", "Map<String, List<Object>>": "", "Pair<A> and Box<B>": "", "#include <stdio.h>": "",
		"my_var_name and other_var_": "", "x <- c(1, 2)": "", "m[i][j]": "", "R&D, this&nothing": "",
		`$\frac{a_1}{b_2} * c_{3} * d$`: "", `\(x_i\) and \[ \sum_{i} y_i \] \{1\}`: "", `$$a \\ b$$`: "",
		`see C:\new\table`: "", `print("say \"hi\"")`: "", "A @ B, A@B and X@w.T": "", "<3 this course": "",
		"where does the <script> tag go? I am lost": "", "#3 is wrong": "", "#help": "",
	}.check(t, nil, formats...)
}

func TestHTMLBecomesText(t *testing.T) {
	cases{
		"<p>One</p><p>two<br>three</p>":                           "One two three",
		"un<b>believ</b>able&nbsp;&amp; x<sup>2</sup> &lt;b&gt;":  "unbelievable & x^2 <b>",
		"<p>if a<b then stop</p><p>help</p>":                      "if a<b then stop help",
		"a<script>alert('<b>')</script><style>p{}</style> b":      "a b",
		"a<!-- hidden <b>x</b> --> b":                             "a b",
		"a <!-- never closed, help":                               "",
		`<a href="https://x.example/a?b>c">the notes</a>`:         "the notes [link]",
		`<a href="https://x.example">https://x.example</a>`:       "[link]",
		`<a href="/big.png"><img src="a.png" alt="a.png"></a>`:    "[image]",
		`<img src="data:image/png;base64,AA" alt="QQ plot">`:      "[image] QQ plot",
		`<a class="mention" href="/u/ren">@ren</a> yes`:           "[name] yes",
		`<span class="mention"><span>Ren</span> Ito</span> yes`:   "[name] yes",
		`<a href="https://m.example/user/view.php?id=3">Ren</a>!`: "[name]!",
		"<code>@cache x@y</code> fails":                           "@cache x@y fails",
		"<textarea><b>bold</b></textarea>":                        "bold",
		"a&#x202e;b&#27;cd":                                       "abcd",
	}.check(t, nil, "", "markdown", "html")
	cases{"<o:p>Hi</o:p><paragraph>there</paragraph>": "Hi there", "<html><head><title>x</title></head><body>Hi": "Hi"}.check(t, nil, "html")
	cases{"<b>bold</b> &amp; **more**": ""}.check(t, nil, "text")
}

func TestMarkdownBecomesText(t *testing.T) {
	cases{
		"this is **very** odd":                                              "this is very odd",
		"see [the notes](https://x.example/a_(b)).":                         "see the notes [link].",
		"![enter image description here][1]\n\n[1]: http://x.example/a.png": "[image]",
		"![residuals|690x388](upload://abc.png) why?":                       "[image] residuals why?",
		"use `<b>x</b> @ y` here":                                           "use <b>x</b> @ y here",
		"```r\nx <- a*b*c\n```\nfails":                                      "x <- a*b*c fails",
		"```\nplease help, I never closed this":                             "please help, I never closed this",
		"write to <ren@uni.example>":                                        "write to <[email]>",
	}.check(t, nil, "", "markdown")
	cases{
		"# Week 2\n\n- *one*\n- _two_":      "Week 2 one two",
		"a | b\n--|--\n1 | 2":               "a b 1 2",
		"Hello\n\n    I indent my writing":  "Hello I indent my writing",
		"`List<int>` and `a\\*b` and `a*b`": "List<int> and a\\*b and a*b",
		"<https://x.example/a> is down":     "[link] is down",
		"[deadline]: tonight":               "",
	}.check(t, nil, "markdown")
	cases{"# of rows is *odd*": "", "don`t and can`t": "", "f[i](x)": ""}.check(t, nil, "")
}

func TestQuotedRepliesGoButNeverTheAuthorsOwnWords(t *testing.T) {
	cases{
		"> Why n-1?\n\nIt removes bias.":                               "It removes bias.",
		"> Is it due today?\nI am locked out, help":                    "I am locked out, help",
		"On Monday, Ren wrote:\n> Why?\nBecause.":                      "Because.",
		"On the board she wrote:\nx = 2":                               "On the board she wrote: x = 2",
		"> I cannot log in":                                            "I cannot log in",
		"> I cannot log in\n\nSame here!":                              "I cannot log in Same here!",
		"[quote=\"ren, post:2\"]Why? [quote]x[/quote][/quote]Because.": "Because.",
		"[quote]never closed. I need help":                             "never closed. I need help",
		"> x <- mean(y)\nWhy NA?":                                      "> x <- mean(y) Why NA?",
		">>> import numpy\nfails":                                      ">>> import numpy fails",
		"> 30 rows\nis enough":                                         "> 30 rows is enough",
		"I get\n> Error: no such file\nwhat now?":                      "I get Error: no such file what now?",
	}.check(t, nil, "", "text", "markdown")
	cases{
		"<blockquote>Why?<blockquote>x</blockquote></blockquote>Because.": "Because.",
		"<blockquote>I am locked out</blockquote>":                        "I am locked out",
		"Hi <blockquote class=\"q\">never closed. Help!":                  "Hi never closed. Help!",
		"<p>&gt; Why n-1?</p><p>It removes bias.</p>":                     "It removes bias.",
	}.check(t, nil, "html")
}

func TestLongCodeShrinksToItsErrorAndItsAuthorsWords(t *testing.T) {
	code := strings.Repeat("total = total + weights[i] * x  # add the next term\n", 40) +
		"# please help, this is due in an hour\nValueError: shapes (3,) and (4,) not aligned\n"
	const want = "See: [code] # please help, this is due in an hour ValueError: shapes (3,) and (4,) not aligned Why?"
	cases{"See:\n```python\n" + code + "```\nWhy?": want}.check(t, nil, "", "text", "markdown")
	cases{"See:<pre><code>" + code + "</code></pre>Why?": want}.check(t, nil, "", "html")
}

func TestExportDamageIsUndone(t *testing.T) {
	cases{
		"I am <nameRedac_<anon_screen_name_redacted>> from <redacted> near <redacted: [a town]> now": "I am from near now",
		"got 1<zipRedac>5 and 0.<phoneRedac>7, write <emailRedac> soon":                              "got 15 and 0.7, write soon",
		"Hi[REDACTED]and [Redacted] all":                                                             "Hi and all",
		"one\a\atwo":                                                                                 "one two",
		`the word \mode\" and \"mean\" differ"`:                                                      `the word "mode" and "mean" differ`,
		"donâ€™t say â€œnoâ€\uf19d,Ã‚Â\u00a0cafÃ©":                                                   "don’t say “no”, café",
		"São Paulo, âge, CAFÉ\u00a0!":                                                                "São Paulo, âge, CAFÉ !",
		"\x1b[31mred\x1b[0m \u202eab\u200bc\x00 cafe\u0301":                                          "red abc café",
	}.check(t, nil, formats...)
}

func TestContactDetailsAreMasked(t *testing.T) {
	cases{
		"mail ren.ito+x@mail.uni.example.":                  "mail [email].",
		"mail re\u200bn@uni.example":                        "mail [email]",
		"see https://x.example/a?b=c, or (www.x.example/d)": "see [link], or ([link])",
		"https://x.example/plot.PNG":                        "[image]",
		"@ren_ito: thanks, and @Ana.":                       "[name]: thanks, and [name].",
		"I am on (415) 555-0132.":                           "I am on [phone].",
		"415-555-0132 9am to 5pm":                           "[phone] 9am to 5pm",
		"1.415.555.0132 or 415 555 0132":                    "[phone] or [phone]",
		"+44 20 7946 0958 or +919876543210":                 "[phone] or [phone]",
		"07700 900123 or 06 12 34 56 78":                    "[phone] or [phone]",
		"WhatsApp: 9876543210, call 555-0132":               "WhatsApp: [phone], call [phone]",
		"Ren, 415-555-0132/415-555-0133":                    "Ren, [phone]/[phone]",
	}.check(t, nil, formats...)
	cases{"```\nuser = 'ren@uni.example' # 415-555-0132\n```": "user = '[email]' # [phone]"}.check(t, nil, "", "markdown")
}

func TestOtherNumbersAndAtSignsStay(t *testing.T) {
	cases{
		"3.14159265358 and 0.0123456789": "", "call it on 2027-01-05 or 05.01.2027 10": "", "1990-2020 and 1000-2000": "",
		"120 130 1400": "", "cell counts 12 15 18 22 31 40": "", "500-250-1000 = -750": "", "x = 123456789 +987654321": "",
		"n is 1234567890": "", "ip 192.168.100.200": "", "0101100101": "", "ISBN 978-0-306-40615-7": "", "p = .0123456789": "",
		"@staff help @ 3:15, @1:20": "", "@property and @app.route(x)": "", "I call set.seed(12345678)": "",
	}.check(t, nil, formats...)
	cases{"```\n@timed\ny = X@self.weights\n```": "@timed y = X@self.weights"}.check(t, nil, "", "markdown")
}

func TestAuthorsNameIsMasked(t *testing.T) {
	cases{
		"I'm Zoë O'Neil-Park, or ZOË, or zoe\u0308.": "I'm [name], or [name], or [name].",
		"O'Neil-Park, Zoë (zop_42) and Zoë's plot":   "[name], [name] ([name]) and [name]'s plot",
		"Zoëtrope in the park":                       "",
	}.check(t, &v1.Author{Id: "zop_42", Name: "Zoë O'Neil-Park"}, formats...)
	cases{"我是王小明，请帮忙": "我是[name]，请帮忙"}.check(t, &v1.Author{Name: "王小明"}, "")
	cases{"student 20270042 here, in 2027": "student [name] here, in 2027"}.check(t, &v1.Author{Id: "20270042"}, "")
	post := &v1.Post{Body: "Ren here", Category: "Ren's \x1b[1mgroup", Anonymous: true, Author: &v1.Author{Name: "Ren Ito"}}
	if text, category := clean.Text(post), clean.Category(post); text != "[name] here" || category != "[name]'s group" {
		t.Errorf("anonymous post: text %q, category %q", text, category)
	}
}

func TestANameIsMaskedWithoutItsAccentsOrSpaces(t *testing.T) {
	p := &v1.Post{Author: &v1.Author{Name: "José Núñez"}, Body: "Jose here, or Nunez, José_Núñez online"}
	if got, want := clean.Text(p), "[name] here, or [name], [name] online"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNamesThatAreAlsoWordsAreMaskedOnlyAsNames(t *testing.T) {
	cases{
		"Will this be graded? I will fail. May I resit in May": "",
		"I'm Will and I will fail":                             "I'm [name] and I will fail",
		"Will here. Any news? Thanks, Will":                    "[name] here. Any news? Thanks, [name]",
		"From Will May: it is due in May.":                     "From [name]: it is due in May.",
	}.check(t, &v1.Author{Name: "Will May"}, "")
	cases{"A mark of 7 for a student? Mark it again": ""}.check(t, &v1.Author{Id: "7", Name: "Mark A"}, "")
	cases{"A student needs a hand": ""}.check(t, &v1.Author{Id: "student", Name: "A Student"}, "")
	cases{"Please help, I am stuck. Help!": "", "Help me": ""}.check(t, &v1.Author{Name: "Help"}, "")
	cases{"see http://x.example": "see [link]"}.check(t, &v1.Author{Name: "Link"}, "")
}

func TestLineIsSafeOnATerminal(t *testing.T) {
	for in, want := range map[string]string{
		"plain <b> é 你":                      "plain <b> é 你",
		" a\r\nb\tc\u2028d ":                 "a b c d",
		"\x1b]0;title\aa\x1b[2Jb\u009b\x7f":  "ab",
		"a\u202eb\u2066c\ufeff\x0e\xffd\x1b": "abcd",
	} {
		if got := clean.Line(in); got != want {
			t.Errorf("Line(%q) = %q, want %q", in, got, want)
		}
	}
}
