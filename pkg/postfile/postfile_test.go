package postfile_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/handraise/handraise/pkg/post"
	"github.com/handraise/handraise/pkg/postfile"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

var morning = time.Date(2027, 1, 25, 9, 30, 0, 0, time.UTC)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func collect(rows *[]postfile.Row) func(postfile.Row) error {
	return func(r postfile.Row) error {
		*rows = append(*rows, r)
		return nil
	}
}

// save gives every format the same name, because only content may decide how a file is read.
func save(t testing.TB, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "bio.101.dat")
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func read(t *testing.T, content string, o postfile.Options) (rows []postfile.Row, err error) {
	t.Helper()
	err = postfile.Read(save(t, content), o, collect(&rows))
	return rows, err
}

func onlyPost(t *testing.T, content string) *v1.Post {
	t.Helper()
	rows, err := read(t, content, postfile.Options{})
	if err != nil || len(rows) != 1 || rows[0].Err != nil {
		t.Fatalf("%.200q: got %v, %v", content, rows, err)
	}
	return rows[0].Post
}

// expectRows compares each row, written as "line:body" or "line:!error", with the start that is wanted of it.
func expectRows(t *testing.T, rows []postfile.Row, err error, want ...string) {
	t.Helper()
	var got []string
	for _, r := range rows {
		text := r.Post.GetBody()
		if r.Err != nil {
			text = "!" + r.Err.Error()
		}
		got = append(got, fmt.Sprintf("%d:%.120s", r.Line, text))
	}
	if err != nil || !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Errorf("\n got %q, %v\nwant %q", got, err, want)
	}
}

func workbook(t *testing.T, from1904 bool, rows ...[]any) string {
	t.Helper()
	book := excelize.NewFile()
	must(t, book.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &from1904}))
	for i, row := range rows {
		must(t, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row))
	}
	var file strings.Builder
	must(t, book.Write(&file))
	return file.String()
}

func TestEveryFormatGivesTheSamePostAndId(t *testing.T) {
	const object = `{"threadId": 4, "author": "Zoë", "role": "TA", "created": 1800869400000, "private": true, "text": "a, b\nc"}`
	header, cells := []any{"thread", "author", "role", "created_at", "private", "text"}, []any{4, "Zoë", "TA", morning, true, "a, b\nc"}
	want := &v1.Post{
		Course: "bio.101", Id: "", Thread: "4", Author: &v1.Author{Id: "Zoë", Name: "Zoë", Role: "staff"},
		CreatedAt: timestamppb.New(morning), Private: true, Body: "a, b\nc",
	}
	for _, content := range []string{
		"thread,author,role,created_at,private,text\n4,Zoë,TA,2027-01-25T09:30:00Z,true,\"a, b\nc\"\n",
		"Export\r\n\r\nMessage;Thread ID;User;User Role;Date;Time;Is Private;Parent\r\n\"a, b\r\nc\";4.0;Zoe\u0308;Instructor;25.01.2027;9:30;Yes;NULL\r\n",
		object, "[" + object + ",]", "// export\n" + object + "\n\n", `{"count": 1, "message": "ok", "posts": [` + object + `], "next": null}`,
		"{\n\"tags\": [{\"a\": 1}],\n\"data\": {\"entries\": [\n" + strings.ReplaceAll(object, `, "`, ",\n  \"") + "\n]}}",
		`{"thread": {"id": 4}, "user": {"id": "Zoë", "name": "Zoë", "role": ["student", "ta"]}, "date": "Jan 25, 2027 9:30 AM", "visibility": "staff", "body": "a, b\nc"}`,
		workbook(t, false, header, cells), workbook(t, true, header, cells),
	} {
		got := onlyPost(t, content)
		if want.Id == "" {
			want.Id = got.Id
		}
		if !proto.Equal(got, want) {
			t.Errorf("%.200q\n got %v\nwant %v", content, got, want)
		}
	}
}

func TestRowsThatDifferGetDifferentIds(t *testing.T) {
	rows, err := read(t, "course,thread,author,date,title,text\n,,,,,a\nc,,,,,a\n,c,,,,a\n,,c,,,a\n,,,2027-01-05,,a\n,,,,c,a\n,,,,a,\n", postfile.Options{})
	must(t, err)
	ids := map[string]bool{}
	for _, r := range rows {
		must(t, r.Err)
		ids[r.Post.Id] = true
	}
	if len(ids) != 7 {
		t.Errorf("7 rows have %d ids", len(ids))
	}
}

func TestColumnsAreMatchedByName(t *testing.T) {
	learner := func(id, name string) *v1.Author { return &v1.Author{Id: id, Name: name, Role: post.Learner} }
	for content, want := range map[string]*v1.Post{
		"Text,Question(1/0),forum_post_id,course_display_name,forum_uid,post_type,anonymous,anonymous_to_peers,comment_thread_id\n" +
			"x,1,1,Arts/A1,F00,Comment,FALSE,TRUE,t": {Course: "Arts/A1", Thread: "t", Parent: "t", Author: learner("F00", ""), Anonymous: true},
		"id,text,author,user_id\n1,x,Ren,7":                           {Author: learner("7", "Ren")},
		"id,text,username,full name\n1,x,ri,Ren Ito":                  {Author: learner("ri", "Ren Ito")},
		"id,text,first name,last name,email\n1,x,Ren,Ito,r@x.example": {Author: learner("r@x.example", "Ren Ito")},
		"id,text,is_staff\n1,x,Y":                                     {Author: &v1.Author{Role: post.Staff}},
		"id,discussion,parent,subject,message,modified\n1,5,0,Hi,x,0": {Thread: "5", Title: "Hi"},
		"id,comment,text\n1,a coder's remark,x":                       {},
		"post_id,id,text\n9,1,x":                                      {},
		"id,question\n1,x":                                            {},
		"id,text,deleted_at\n1,x,2027-01-05":                          {Deleted: true},
		`{"course": "c", "posts": [{"id": 1, "text": "x"}]}`:          {Course: "c"},
		`{"attachments": [{"text": "no"}], "id": 1, "body": "x"}`:     {},
	} {
		if want.Id, want.Body = "1", "x"; want.Course == "" {
			want.Course = "bio.101"
		}
		if got := onlyPost(t, content); !proto.Equal(got, want) {
			t.Errorf("%q\n got %v\nwant %v", content, got, want)
		}
	}
}

func TestCourseOptionFillsOnlyRowsWithoutOne(t *testing.T) {
	rows, err := read(t, "course,text\n,a\nown,b\n", postfile.Options{Course: "given"})
	if err != nil || len(rows) != 2 || rows[0].Post.Course != "given" || rows[1].Post.Course != "own" {
		t.Errorf("got %v, %v", rows, err)
	}
}

func TestABadRowIsReportedAndTheRestGoOn(t *testing.T) {
	rows, err := read(t, "id,text,role,date,private\n1,,,,\n2,b,wizard,,\n3,c,,soon,\n4,d,,,perhaps\n1.23457E+17,e,,,\n6,f,,,\n", postfile.Options{})
	expectRows(t, rows, err, "2:!body is missing", `3:!role "wizard"`, `4:!created_at "soon" is not a date`, "5:!private must be",
		`6:!id "1.23457E+17" has lost digits`, "7:f")
}

func TestAFaultOfTheWholeFileComesBeforeAnyRow(t *testing.T) {
	for content, want := range map[string]string{
		"id,title,words\n1,a,b\n":                 `no text column: name the one that holds the posts "text" or "body"; the columns found are "id", "title", "words"`,
		"words,post_type\na,Comment\nb,Comment\n": `the columns found are "words", "post_type"`,
		",words,type,role\n0,a,Comment,student\n": `the columns found are "words", "type", "role"`,
		`[{"id": 1, "words": "a"}]`:               `the columns found are "id", "words"`,
		"":                                        "the file is empty",
		"text,date\na,03/03/2027\nb,01/02/2027\n": `line 3: the date "01/02/2027" could have the day or the month first, and no other date in the file settles it: pass --date-order`,
		"text,date\na,13/02/2027\nb,02/14/2027\n": `line 2: the date "13/02/2027" has the day first, but line 3`,
	} {
		rows, err := read(t, content, postfile.Options{})
		if len(rows) > 0 || err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "bio.101.dat") {
			t.Errorf("%q: got %v, %v", content, rows, err)
		}
	}
}

func TestLabelsAreReadOnlyWhenAskedFor(t *testing.T) {
	const content = "text;Urgency(1-7);confusion;question;blocked;topic\na;4,5;NA;yes;0;content\nb;9;;;;\n"
	rows, err := read(t, content, postfile.Options{})
	expectRows(t, rows, err, "2:a", "3:b")
	rows, err = read(t, content, postfile.Options{Labels: true})
	expectRows(t, rows, err, "2:a", "3:!urgency must be a number from 1 to 7")
	if got, _ := json.Marshal(rows[0].Labels); string(got) != `{"urgency":4.5,"question":1,"blocked":0,"topic":"content"}` {
		t.Errorf("got %s", got)
	}
	rows, err = read(t, `{"text": "a", "labels": {"urgency": 2, "distress": true}}`, postfile.Options{Labels: true})
	must(t, err)
	if got, _ := json.Marshal(rows[0].Labels); string(got) != `{"urgency":2,"distress":1}` {
		t.Errorf("got %s", got)
	}
}

func TestStandardInputReadsLikeAFile(t *testing.T) {
	for _, content := range []string{"text,date\na,01/02/2027\nb,13/02/2027\n", workbook(t, false, []any{"text"}, []any{"a"}, []any{"b"})} {
		r, w, err := os.Pipe()
		must(t, err)
		go func() {
			defer w.Close()
			_, _ = w.WriteString(content)
		}()
		stdin := os.Stdin
		os.Stdin = r
		var rows []postfile.Row
		err = postfile.Read("-", postfile.Options{}, collect(&rows))
		os.Stdin = stdin
		must(t, r.Close())
		expectRows(t, rows, err, "2:a", "3:b")
	}
}

func TestProgressRisesToTheFilesSize(t *testing.T) {
	content := "text\n" + strings.Repeat("a post of ordinary length\n", 10_000)
	var steps []int64
	_, err := read(t, content, postfile.Options{Progress: func(done, total int64) {
		if steps = append(steps, done); total != int64(len(content)) {
			t.Errorf("the total is %d", total)
		}
	}})
	if err != nil || len(steps) < 3 || !slices.IsSorted(steps) || steps[len(steps)-1] != int64(len(content)) {
		t.Errorf("got %v, %v", steps, err)
	}
}

func TestYieldsErrorIsReturnedAsItIs(t *testing.T) {
	stop := errors.New("stop")
	for _, content := range []string{"text\na\nb\n", `[{"text": "a"}, {"text": "b"}]`, workbook(t, false, []any{"text"}, []any{"a"}, []any{"b"})} {
		calls := 0
		err := postfile.Read(save(t, content), postfile.Options{}, func(postfile.Row) error {
			calls++
			return stop
		})
		if !errors.Is(err, stop) || err.Error() != "stop" || calls != 1 {
			t.Errorf("got %v after %d rows", err, calls)
		}
	}
}

func FuzzEveryRowIsACheckedPostOrAnError(f *testing.F) {
	for _, seed := range []string{
		"id,text,date,time\n1,a,1/2/27,9:30 pm EST\n2,b,13/2/27,0.5", `{"a":{"posts":[{"text":"a","user":{"id":1}},3]},"b":[]}`, "{\"body\":\"a\n{\"body\":\"b\"}\n[]",
	} {
		f.Add(seed)
	}
	path := save(f, "")
	f.Fuzz(func(t *testing.T, content string) {
		check := func(r postfile.Row) error {
			if r.Line < 1 || (r.Err == nil) == (r.Post == nil) || r.Err == nil && post.Check(r.Post) != nil {
				t.Fatalf("got %v", r)
			}
			return nil
		}
		must(t, os.WriteFile(path, []byte(content), 0o600))
		_ = postfile.Read(path, postfile.Options{Labels: true}, check)
		_ = postfile.ReadJSON(strings.NewReader(content), check)
	})
}
