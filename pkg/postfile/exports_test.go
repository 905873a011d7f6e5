package postfile_test

import (
	"archive/zip"
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"

	"github.com/handraise/handraise/pkg/forum"
	"github.com/handraise/handraise/pkg/forum/platforms"
	"github.com/handraise/handraise/pkg/post"
	"github.com/handraise/handraise/pkg/postfile"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

func export(t testing.TB, name string) string {
	content, err := os.ReadFile(filepath.Join("testdata", "exports", name))
	require.NoError(t, err)
	return string(content)
}

// placed says where a post is, who wrote it and when.
func placed(p *v1.Post) string {
	line := fmt.Sprintf("%s in %s under %s by %s (%s) at %s", p.Id, p.Thread, p.Parent, p.Author.GetId(), p.Author.GetName(), p.CreatedAt.AsTime().Format("01-02 15:04:05.999"))
	for _, flag := range []struct {
		name string
		set  bool
	}{
		{"staff", p.Author.GetRole() == post.Staff}, {"anonymous", p.Anonymous}, {"private", p.Private},
		{"accepted", p.Accepted}, {"resolved", p.Resolved}, {"deleted", p.Deleted}, {p.Url, p.Url != ""},
	} {
		if flag.set {
			line += " " + flag.name
		}
	}
	return line
}

func described(t *testing.T, path string, o postfile.Options, describe func(*v1.Post) string) (lines []string) {
	require.NoError(t, postfile.Read(path, o, func(row postfile.Row) error {
		require.NoError(t, row.Err)
		lines = append(lines, describe(row.Post))
		return nil
	}))
	return lines
}

func TestEachPlatformsExportGivesItsPosts(t *testing.T) {
	moodle := []string{
		"30 in discussion-31 under  by 71 (Pell Arden) at 01-25 09:30:00 | moodle /  / Gel lanes / html <p>Lane four is smeared, again.</p>",
		"31 in discussion-31 under 30 by 72 (Imre Castellane) at 01-25 09:40:00 private | moodle /  /  / text Load less.",
		"32 in discussion-31 under 31 by 73 (Wren Okoro) at 01-25 09:50:00 deleted | moodle /  /  / html ",
	}
	for name, want := range map[string][]string{
		"moodle.csv": moodle, "moodle.json": moodle,
		"openedx.mongo": {
			`#3 in #1 under #2 by wren_o (wren_o) at 01-25 09:50:00.5 | BIO210 /  /  / markdown Why does ISODate("x") appear here?`,
			"#1 in #1 under  by pell_a (pell_a) at 01-25 09:30:00 anonymous | BIO210 / labs / Gel lanes / markdown Lane **four** is smeared.",
			"#2 in #1 under #1 by 72 () at 01-25 09:40:00 accepted | BIO210 /  /  / markdown Load less, as in NumberInt(5).",
			"thread-1 in thread-1 under  by retired_user_9 (retired_user_9) at 01-25 09:55:00 deleted | BIO210 /  / [deleted] / markdown [deleted]",
			"comment-1 in thread-1 under thread-1 by wren_o (wren_o) at 01-01 00:00:00 | BIO210 /  /  / markdown Same here.",
		},
		"ed.json": {
			"ed-thread-7 in ed-thread-7 under  by pell@example.edu (Pell Arden) at 01-25 09:30:00.123 anonymous private ED/7 | ed / Labs / Week 3 / Gel lanes / text Lane four is smeared.",
			"ed-comment-7 in ed-thread-7 under ed-thread-7 by imre@example.edu (Imre Castellane) at 01-25 09:40:00 staff private accepted ED/7?answer=7 | ed / Labs / Week 3 /  / text Load less.",
			`ED/7#c9 in ed-thread-7 under ed-comment-7 by  () at 01-25 09:50:00 private ED/7#c9 | ed / Labs / Week 3 /  / html <document version="2.0"><img src="gel.png"/></document>`,
		},
		"piazza-nested.json": {
			"kq1 in kq1 under  by u71 (Pell Arden) at 01-25 09:30:00 anonymous private | piazza-nested / labs / Gel & lanes / html <p>Lane four is smeared.</p>",
			"kq3 in kq1 under kq1 by u73 () at 01-25 09:50:00 private resolved | piazza-nested / labs /  / html <p>Mine too.</p>",
			"kq4 in kq1 under kq3 by u72 (Imre Castellane) at 01-25 09:55:00 staff private | piazza-nested / labs /  / html Same cure.",
			"kq2 in kq1 under kq1 by u72 (Imre Castellane) at 01-25 09:40:00 staff private | piazza-nested / labs /  / html <p>Load less.</p>",
			"kq5 in kq5 under  by  () at 01-25 10:00:00 deleted | piazza-nested /  / Oops / html ",
		},
		"piazza-flat.json": {
			"kq3 in kq1 under kq1 by  () at 01-25 09:50:00 anonymous | piazza-flat /  /  / html <p>Mine too.</p>",
			"kq1 in kq1 under  by u71 (Pell Arden) at 01-25 09:30:00 | piazza-flat /  / Gel lanes / html <p>Lane four is smeared.</p>",
		},
	} {
		short := strings.NewReplacer("70b1c0de0000000000000c0", "#", "course-v1:Northgate+BIO210+2027", "BIO210", "https://edstem.org/eu/courses/52/discussion", "ED")
		require.Equal(t, want, described(t, filepath.Join("testdata", "exports", name), postfile.Options{}, func(p *v1.Post) string {
			return short.Replace(fmt.Sprintf("%s | %s / %s / %s / %s %s", placed(p), p.Course, p.Category, p.Title, p.Format, p.Body))
		}), name)
	}
}

func TestASiteGivesLinksAndACourseReplacesThePlatformsID(t *testing.T) {
	for name, link := range map[string]string{
		"moodle.csv": "/mod/forum/discuss.php?d=31#p30", "piazza-nested.json": "?cid=3",
		"openedx.mongo": "/courses/course-v1:Northgate+BIO210+2027/discussion/forum/course/threads/70b1c0de0000000000000c01",
	} {
		rows, err := read(t, export(t, name), postfile.Options{Course: "bio210", Site: "https://example.edu/x/"})
		require.NoError(t, err)
		require.Equal(t, []string{"bio210", "https://example.edu/x" + link}, []string{rows[0].Post.Course, rows[0].Post.Url})
	}
	_, err := read(t, export(t, "moodle.csv"), postfile.Options{Site: "moodle.example.edu"})
	require.ErrorContains(t, err, "the site must be")
}

func TestWhatAnExportSkipsIsReportedAndTheRestIsRead(t *testing.T) {
	for _, c := range []struct {
		content, cause string
		posts          int
	}{
		{"connected to: db\n" + export(t, "openedx.mongo"), "JSON object", 5},
		{`{"_id": 5, "_type": "Comment", "bo` + "\n" + export(t, "openedx.mongo"), "never closed", 5},
		{export(t, "openedx.mongo") + `{"_id": 2, "_type": "Comment", "body": "Whose?"}`, "comment_thread_id", 5},
		{export(t, "openedx.mongo") + `{"_id": 2, "_type": "Subscription"}`, "not a post", 5},
		{strings.Replace(export(t, "moodle.csv"), "1800870000", `"lundi 25 janvier 2027, 09:40"`, 1), "Human-readable dates", 2},
		{strings.Replace(export(t, "moodle.csv"), "Load less", "Charg\xe9", 1), "UTF-8", 2},
		{export(t, "moodle.csv") + "Total,93,61\n", "not a number", 3},
		{strings.Replace(export(t, "ed.json"), "2027-01-25T20:40:00+11:00", "yesterday", 1), "not a time", 2},
		{strings.Replace(export(t, "piazza-nested.json"), `"id": "kq4", `, "", 1), "id is missing", 4},
	} {
		rows, err := read(t, c.content, postfile.Options{})
		require.NoError(t, err)
		require.Len(t, rows, c.posts+1, c.cause)
		var causes []string
		for _, row := range rows {
			if row.Err != nil {
				causes = append(causes, row.Err.Error())
			}
		}
		require.Len(t, causes, 1)
		require.Contains(t, causes[0], c.cause)
	}
}

func TestALongChainOfRepliesIsRead(t *testing.T) {
	const depth = 100
	var thread strings.Builder
	thread.WriteString(`[{"url": "https://edstem.org/us/courses/1/discussion/1", "document": "<document/>", "text": "Start"`)
	for i := range depth {
		fmt.Fprintf(&thread, `, "comments": [{"url": "https://edstem.org/us/courses/1/discussion/1?comment=%d", "text": "And then"`, i)
	}
	require.Len(t, described(t, save(t, thread.String()+strings.Repeat("}]", depth+1)), postfile.Options{}, placed), depth+1)
}

func zipped(t testing.TB, namesAndContents ...string) string {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for i := 0; i < len(namesAndContents); i += 2 {
		member, err := archive.Create(namesAndContents[i])
		require.NoError(t, err)
		_, err = io.WriteString(member, namesAndContents[i+1])
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return file.String()
}

func TestAZippedExportGivesWhatTheUnpackedOneDoes(t *testing.T) {
	for _, name := range []string{"piazza-nested.json", "piazza-flat.json", "moodle.csv", "openedx.mongo", "ed.json"} {
		archive := zipped(t, "export/"+name, export(t, name), "export/users.json", export(t, "users.json"), "__MACOSX/export/._"+name, "\x00\x05", "export/notes.txt", "Notes")
		require.Equal(t, described(t, filepath.Join("testdata", "exports", name), postfile.Options{}, placed), described(t, save(t, archive), postfile.Options{}, placed))
	}
	both := zipped(t, "class_content_flat.json", export(t, "piazza-flat.json"), "class_content.json", export(t, "piazza-nested.json"), "dump", export(t, "openedx.mongo"))
	require.Len(t, described(t, save(t, both), postfile.Options{}, placed), 5+5)
}

func TestAnArchivesFaultsAreNamed(t *testing.T) {
	rows, err := read(t, zipped(t, "grades.csv", "name,score\nPell,3\n", "moodle.json", export(t, "moodle.json")), postfile.Options{})
	require.Len(t, rows, 3)
	require.ErrorContains(t, err, `"grades.csv" was not read`)
	_, err = read(t, zipped(t, "photo.png", "PNG"), postfile.Options{})
	require.ErrorContains(t, err, "holds no forum export")

	var bomb bytes.Buffer
	archive := zip.NewWriter(&bomb)
	_, err = archive.CreateRaw(&zip.FileHeader{Name: "posts.json", Method: zip.Deflate, UncompressedSize64: 1 << 30})
	require.NoError(t, err)
	require.NoError(t, archive.Close())
	_, err = read(t, bomb.String(), postfile.Options{})
	require.ErrorContains(t, err, "unpack it first")
}

// The samples of the platforms' shapes lie beside the labelled data, and are no part of the repository.
func TestThePlatformsSamplesGiveTheirPosts(t *testing.T) {
	samples := filepath.Join(os.Getenv("SHARED_DATA"), "..", "platforms", "samples")
	if _, err := os.Stat(samples); os.Getenv("SHARED_DATA") == "" || err != nil {
		t.Skip("SHARED_DATA has no platforms/samples beside it")
	}
	// Each post's parent by position, whether it is staff's, its time and the end of its link.
	moodle := []string{"-1 false 09:15 d=88#p1041", "0 false 09:40 d=88#p1044"}
	for name, want := range map[string][]string{
		"moodle-export.csv": moodle, "moodle-export.json": moodle,
		"openedx-dump.mongo":             {"-1 false 09:15 0000000001", "0 false 09:40 0000000001", "1 false 09:55 0000000001"},
		"ed-export.json":                 {"-1 false 09:15 cussion/88", "0 true 09:40 answer=901", "1 false 09:55 omment=903"},
		"piazza-class_content.json":      {"-1 false 09:15 edu?cid=14", "0 true 09:40 edu?cid=14", "0 false 09:55 edu?cid=14"},
		"piazza-class_content_flat.json": {"-1 false 09:15 1aaaa00001", "0 false 09:55 1aaaa00001"},
	} {
		position := map[string]int{}
		require.Equal(t, want, described(t, filepath.Join(samples, name), postfile.Options{Site: "https://example.edu"}, func(p *v1.Post) string {
			position[p.Id] = len(position) + 1
			return fmt.Sprint(position[p.Parent]-1, p.Author.GetRole() == post.Staff, " ", p.CreatedAt.AsTime().Format("15:04 "), p.Url[len(p.Url)-10:])
		}), name)
	}
}

func exportNames() []string {
	return []string{"openedx.mongo", "moodle.csv", "moodle.json", "ed.json", "piazza-nested.json", "piazza-flat.json"}
}

func FuzzAnExportGivesCheckedPostsOrCauses(f *testing.F) {
	for _, name := range exportNames() {
		f.Add(export(f, name))
	}
	f.Add(zipped(f, "a/ed.json", export(f, "ed.json")))
	path := filepath.Join(f.TempDir(), "export")
	f.Fuzz(func(t *testing.T, content string) {
		require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
		_ = postfile.Read(path, postfile.Options{Site: "https://example.edu"}, func(row postfile.Row) error {
			require.NotEqual(t, row.Err == nil, row.Post == nil)
			if row.Post != nil {
				require.NoError(t, post.Check(proto.CloneOf(row.Post)))
			}
			return nil
		})
	})
}

func FuzzEveryExportTakesAnyObject(f *testing.F) {
	for _, name := range exportNames() {
		f.Add(strings.Trim(strings.SplitAfter(export(f, name), "}\n")[0], "[]\n "))
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, export := range platforms.Exports() {
			if export.Repair != nil && forum.ParseJSON(text).Exists() {
				require.Equal(t, text, export.Repair(text), "valid JSON needs no repair")
			}
			export.Posts(forum.ParseJSON(text), forum.Surroundings{}, func(p *v1.Post, skipped error) { require.True(t, p != nil || skipped != nil) })
		}
	})
}

// BenchmarkDumpOfOneGigabyte reports the process's peak memory, so run it alone.
func BenchmarkDumpOfOneGigabyte(b *testing.B) {
	file, err := os.Create(filepath.Join(b.TempDir(), "dump.mongo"))
	require.NoError(b, err)
	out, size, written := bufio.NewWriter(file), 0, 0
	document := strings.Replace(strings.SplitAfter(export(b, "openedx.mongo"), "\n")[0], "Why", strings.Repeat("A few words. ", 30), 1)
	for ; size < 1e9; written++ {
		n, _ := out.WriteString(strings.Replace(document, "0000000000000c03", fmt.Sprintf("%016x", written), 1)) // Flush reports a failure.
		size += n
	}
	require.NoError(b, out.Flush())
	require.NoError(b, file.Close())
	b.SetBytes(int64(size))
	for b.Loop() {
		read := 0
		require.NoError(b, postfile.Read(file.Name(), postfile.Options{}, func(row postfile.Row) error {
			read++
			return row.Err
		}))
		require.Equal(b, written, read)
	}
	var usage syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	b.ReportMetric(float64(usage.Maxrss)/1024, "peak-MiB")
	b.ReportMetric(float64(written), "posts")
}
