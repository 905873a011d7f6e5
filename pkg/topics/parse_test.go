package topics_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/handraise/handraise/pkg/topics"
)

const designFile = `topics:
  - name: logistics
    description: deadlines, grades and certificates
    examples: ["When is homework 3 due?"]
  - café
`

func named(names ...string) *topics.List {
	list := &topics.List{}
	for _, name := range names {
		list.Topics = append(list.Topics, topics.Topic{Name: name})
	}
	return list
}

func TestAFileReadsTheSameHoweverItIsSaved(t *testing.T) {
	want := &topics.List{Topics: []topics.Topic{
		{Name: "logistics", Description: "deadlines, grades and certificates", Examples: []string{"When is homework 3 due?"}},
		{Name: "café"},
	}}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(designFile)
	for name, file := range map[string]string{
		"as designed":          designFile,
		"Windows line ends":    strings.ReplaceAll(designFile, "\n", "\r\n"),
		"byte-order mark":      "\ufeff" + designFile,
		"UTF-16":               utf16,
		"decomposed accents":   strings.ReplaceAll(designFile, "é", "e\u0301"),
		"no-break spaces":      strings.ReplaceAll(designFile, " ", "\u00a0"),
		"without the key":      strings.TrimPrefix(designFile, "topics:\n"),
		"one example, no list": strings.NewReplacer("[", "", "]", "").Replace(designFile),
		"a folded description": strings.Replace(designFile, "deadlines, ", "|\n      deadlines,\n      ", 1),
		"a comment":            strings.Replace(designFile, "logistics", "logistics # 1 of 2", 1),
	} {
		path := filepath.Join(t.TempDir(), "topics.yaml")
		if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
			t.Fatal(err)
		}
		if got, err := topics.Read(path); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestNamesThatLookLikeOtherValuesStayAsWritten(t *testing.T) {
	got, err := topics.Parse([]byte("[no, null, 3.10, 007, 2027-01-05, C#]"))
	if want := named("no", "null", "3.10", "007", "2027-01-05", "C#"); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAMistakeIsRefusedWithItsCause(t *testing.T) {
	var many strings.Builder
	for i := range 1001 {
		fmt.Fprintf(&many, "- week %d\n", i)
	}
	for file, want := range map[string]string{
		"":                                      "no topics",
		"topics:":                               "no topics",
		"exams\nlabs":                           `"- " before each topic`,
		"topic: [exams]":                        `line 1: unknown key "topic"`,
		"- name: exams\n  example: [When]":      `line 2: unknown key "example"`,
		"- Week 1: limits":                      "colon in it needs quotes",
		"- name: exams\n  name: labs":           `line 2: the key "name" is given twice`,
		"[Exams, labs, exams]":                  `"exams" twice`,
		"- description: dates":                  "has no name",
		"- {name: a, examples: ['?']}":          "no letter or digit",
		"- homework #3":                         `"#3" would be dropped`,
		"- name: a\n  examples:\n  - Help: now": "line 3: an example must be plain text",
		"- &a exams\n- *a":                      "must be plain text",
		"- !important dates":                    "must be plain text",
		`- "\e[2J"`:                             "control character",
		"- exams\n---\n- labs":                  "more than one YAML document",
		"- caf\xe9\n":                           "UTF-8",
		"topics:\n\t- exams":                    "indented with spaces",
		"- " + strings.Repeat("a", 101):         "over 100 characters",
		many.String():                           "the limit is 1000",
		strings.Repeat("[", 1<<20+1):            "limit of 1 MiB",
		"[{name: a, examples: [" + strings.Repeat("b,", 5001) + "]}]": "the limit is 5000",
		"[{name: a, examples: [Why]}, {name: b, examples: [Why]}]":    `example of both "a" and "b"`,
	} {
		if _, err := topics.Parse([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", file, err, want)
		}
	}
}

func FuzzAListThatParsesSurvivesTheStore(f *testing.F) {
	for _, seed := range []string{designFile, "[a, b]", "- {name: a, examples: b}", "- &a [*a]"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		list, err := topics.Parse(data)
		if err != nil {
			return
		}
		var back topics.List
		stored, _ := json.Marshal(list)
		if err := json.Unmarshal(stored, &back); err != nil || !reflect.DeepEqual(&back, list) {
			t.Errorf("%+v came back as %+v, %v", list, back, err)
		}
	})
}
