package post_test

import (
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"
	"pgregory.net/rapid"

	"github.com/handraise/handraise/pkg/post"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

const sample = `{"course": "stats101", "id": "p17", "thread": "t4", "parent": "p12",
 "author": {"id": "u9", "name": "Sam", "role": "learner"}, "anonymous": false, "private": true,
 "category": "Week 2", "title": "Quiz 2", "body": "Why divide by n-1?", "format": "markdown", "url": "https://forum.example/t/4",
 "created_at": "2027-01-05T09:30:00Z", "updated_at": "2027-01-05T09:31:00Z", "resolved": false, "deleted": false}`

func TestDecodeAgreesWithTheSchemasJSONMapping(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := func() string { return rapid.String().Draw(t, "text") }
		flag := func() bool { return rapid.Bool().Draw(t, "flag") }
		stamp := func() *timestamppb.Timestamp { return timestamppb.New(time.Unix(0, rapid.Int64Min(0).Draw(t, "time"))) }
		want := &v1.Post{
			Course: text(), Id: text(), Thread: text(), Parent: text(), Author: &v1.Author{Id: "u" + text(), Name: text(), Role: text()},
			Category: text(), Title: text(), Body: text(), Format: text(), Url: text(), CreatedAt: stamp(), UpdatedAt: stamp(),
			Anonymous: flag(), Private: flag(), Resolved: flag(), Deleted: flag(), Backfill: flag(), Accepted: flag(),
		}
		data, err := protojson.MarshalOptions{UseProtoNames: flag(), EmitUnpopulated: flag()}.Marshal(want)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := post.Decode(data); err != nil || !proto.Equal(got, want) {
			t.Fatalf("%s: got %v, %v", data, got, err)
		}
	})
}

func TestDecodeKnowsEveryFieldOfTheSchema(t *testing.T) {
	fields := (&v1.Post{}).ProtoReflect().Descriptor().Fields()
	for i := range fields.Len() {
		name := string(fields.Get(i).Name())
		if _, err := post.Decode([]byte(`{"` + name + `": []}`)); err == nil || !strings.HasPrefix(err.Error(), name+" must be") {
			t.Errorf("an array for %s: got %v", name, err)
		}
	}
}

func TestDecodeTakesWhatCrawlersReallyWrite(t *testing.T) {
	for data, want := range map[string]*v1.Post{
		`{"id": 9007199254740993, "thread": 12.0, "parent": null}`: {Id: "9007199254740993", Thread: "12"},
		`{"text": "hi", "votes": {"up": [1]}}`:                     {Body: "hi"},
		`{"text": "short", "body": "full"}`:                        {Body: "full"},
		`{"role": "TA", "author": "Ren Ito"}`:                      {Author: &v1.Author{Id: "Ren Ito", Name: "Ren Ito", Role: "TA"}},
		`{"author": "Ren", "author_id": 7}`:                        {Author: &v1.Author{Id: "7", Name: "Ren"}},
		`{"private": 1, "is_private": false, "resolved": "yes"}`:   {Private: true, Resolved: true},
		"\ufeff {\"b\\u006fdy\": \"\\ud83d\\ude00\"}\n":            {Body: "😀"},
	} {
		if got, err := post.Decode([]byte(data)); err != nil || !proto.Equal(got, want) {
			t.Errorf("%s: got %v, %v", data, got, err)
		}
	}
}

func TestDecodeReadsEachSpellingOfATime(t *testing.T) {
	want := time.Date(2027, 1, 5, 9, 30, 0, 0, time.UTC)
	for _, spelling := range []string{
		`"2027-01-05T09:30:00Z"`, `"2027-01-05t09:30:00z"`, `"2027-01-05T09:30"`, `"2027-01-05 09:30:00.000"`, `"2027-01-05T15:00:00+0530"`,
		`"2027-01-05 04:30:00 -05"`, `"2027-01-05 09:30:00 UTC"`, `1799141400`, `1799141400.0`, `1799141400000`, `"1799141400"`, `1799141400000000000`,
	} {
		if p, err := post.Decode([]byte(`{"createdAt": ` + spelling + `}`)); err != nil || !p.GetCreatedAt().AsTime().Equal(want) {
			t.Errorf("%s: got %v, %v", spelling, p, err)
		}
	}
}

func TestDecodeNamesTheCauseAndNeverQuotesThePost(t *testing.T) {
	for data, want := range map[string]string{
		`{"body": ["secret"]}`:        "body must be a string, not an array",
		`{"body": 5}`:                 "body must be a string, not a number",
		`{"id": true}`:                "id must be a string, not true",
		`{"id": 1.23457e17}`:          "has lost digits",
		`{"author": {"role": {}}}`:    "author.role must be a string",
		`{"private": "maybe"}`:        "private must be true or false",
		`{"created_at": "01/02/27"}`:  "created_at must be a time",
		`{"body": secret}`:            "not valid at byte 10",
		`{"body": "a"} {"body": "b"}`: "not valid",
		`"secret"`:                    "must be a JSON object",
		``:                            "must be a JSON object",
		`{"created_at": "` + strings.Repeat("secret ", 9) + `"}`:          "63 bytes of text",
		`{"x": ` + strings.Repeat("[", 1<<20):                             "nests deeper",
		`{"body": "` + strings.Repeat("secret", post.MaxJSONBytes) + `"}`: "over the limit",
	} {
		if _, err := post.Decode([]byte(data)); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%.40s: got %v, want %q", data, err, want)
		}
	}
	if _, err := post.Decode([]byte(`{"body": "\"` + strings.Repeat("[", 1000) + `"}`)); err != nil {
		t.Errorf("brackets inside a string are not nesting: %v", err)
	}
}

func TestCheckNormalises(t *testing.T) {
	p := &v1.Post{
		Course: " cafe\u0301 ", Id: "7\n", Parent: "7", Body: " hi ", Format: "HTML",
		Author: &v1.Author{Name: "Ren\x00"}, UpdatedAt: timestamppb.New(time.Time{}),
	}
	want := &v1.Post{Course: "café", Id: "7", Body: " hi ", Format: "html", Author: &v1.Author{Name: "Ren", Role: "learner"}}
	if err := post.Check(p); err != nil || !proto.Equal(p, want) {
		t.Errorf("got %v, %v", p, err)
	}
	for want, roles := range map[string][]string{
		post.Staff:   {"Instructor", "TA", "T.A.", "teaching_assistant", "TeacherEnrollment", "Course Staff", "Student, Community TA", "editingteacher"},
		post.Learner: {"", "Student", "students", " LEARNER ", "StudentEnrollment"},
	} {
		for _, role := range roles {
			p := &v1.Post{Course: "c", Id: "1", Deleted: true, Author: &v1.Author{Role: role}}
			if err := post.Check(p); err != nil || p.Author.Role != want {
				t.Errorf("role %q: got %q, %v", role, p.Author.Role, err)
			}
		}
	}
}

func TestCheckRefusesAPostThatCannotBeUsed(t *testing.T) {
	for want, damage := range map[string]func(*v1.Post){
		"course is missing":               func(p *v1.Post) { p.Course = " " },
		"id is missing":                   func(p *v1.Post) { p.Id = "" },
		"has no text":                     func(p *v1.Post) { p.Body = " \n" },
		"over the limit of 1 MiB":         func(p *v1.Post) { p.Title = "x" },
		"thread is 513 bytes":             func(p *v1.Post) { p.Thread = strings.Repeat("x", post.MaxIDBytes+1) },
		"body is not valid UTF-8":         func(p *v1.Post) { p.Body = "caf\xe9" },
		"url is not valid UTF-8":          func(p *v1.Post) { p.Url = "\xff" },
		"id contains a control":           func(p *v1.Post) { p.Id = "a\x00b" },
		"course contains a control":       func(p *v1.Post) { p.Course = "a\u202eb" },
		`format "rtf" is unknown`:         func(p *v1.Post) { p.Format = "rtf" },
		"one of staff, instructor":        func(p *v1.Post) { p.Author = &v1.Author{Role: "wizard"} },
		"created_at is not a valid time":  func(p *v1.Post) { p.CreatedAt = &timestamppb.Timestamp{Nanos: -1} },
		"updated_at is in the year 5138,": func(p *v1.Post) { p.UpdatedAt = &timestamppb.Timestamp{Seconds: 1e11} },
	} {
		p := &v1.Post{Course: "c", Id: "1", Body: strings.Repeat("x", post.MaxBytes)}
		if err := post.Check(p); err != nil {
			t.Fatal(err)
		}
		damage(p)
		if err := post.Check(p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzCheckedPostsAreStableAndEncodable(f *testing.F) {
	f.Add([]byte(sample))
	f.Add([]byte(`{"course":" e\u0301","id":1e2,"text":"x","author":"a\tb","role":"TA","updatedAt":1799141400000}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := post.Decode(data)
		if err != nil || post.Check(p) != nil {
			return
		}
		encoded, err := protojson.Marshal(p)
		if err != nil {
			t.Fatal(err)
		}
		again, err := post.Decode(encoded)
		if err != nil || post.Check(again) != nil || !proto.Equal(p, again) {
			t.Fatalf("%v became %v, %v", p, again, err)
		}
	})
}

func BenchmarkDecodeAndCheck(b *testing.B) {
	data := []byte(sample)
	for b.Loop() {
		if p, err := post.Decode(data); err != nil || post.Check(p) != nil {
			b.Fatal("the sample was refused")
		}
	}
}
