package e2e_test

import (
	"encoding/csv"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"
	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/e2e/forum"
	h "github.com/handraise/handraise/e2e/harness"
)

func scanned(t *testing.T, posts []h.Row) []h.Row {
	t.Helper()
	return h.Rows(t, h.Run(t, "scan", h.File(t, "forum.jsonl", h.Lines(t, posts...)), "--format", "jsonl"))
}

func TestScanReportsUnansweredUrgentPostsWithTheirLinks(t *testing.T) {
	file := h.File(t, "forum.csv", "id,parent,author,url,text\n"+
		`1,,sam,https://forum.example/1,"`+forum.Plea+"\"\n"+
		`2,,kim,https://forum.example/2,"`+forum.Puzzle+"\"\n"+
		`3,2,lee,https://forum.example/3,"Because averages vary less than single values do."`+"\n"+
		`4,,joe,https://forum.example/4,"`+forum.Thanks+"\"\n")
	report := h.Run(t, "scan", file)
	require.Regexp(t, `(?s)4 posts, from 4 learners.*No staff were found.*--staff.*forum.example/1.*forum.example/2`, report)
	require.NotContains(t, report, "forum.example/4")

	report = h.Run(t, "scan", file, "--staff", "lee,nobody")
	require.Contains(t, report, "forum.example/1")
	require.Contains(t, report, `"nobody", but no post has that author id`)
	require.NotContains(t, report, "forum.example/2")
	require.NotContains(t, report, "No staff were found")
}

func TestScanGivesEachSurvivingPostOnceInInputOrder(t *testing.T) {
	rows := scanned(t, []h.Row{
		{"course": "b", "id": "z", "body": "second wording", "updated_at": "2027-01-02T00:00:00Z"},
		{"course": "a", "id": "z", "body": forum.Plea},
		{"course": "b", "id": "gone", "body": forum.Plea},
		{"course": "b", "id": "z", "body": "first wording", "created_at": "2027-01-01T00:00:00Z"},
		{"course": "b", "id": "a", "title": "Quiz 2", "body": "Is p<0.05 and n>30 enough? Write to me at sam@example.org"},
		{"course": "b", "id": "gone", "deleted": true},
	})
	require.Equal(t, []any{"b", "a", "b"}, h.Column(rows, "course"))
	require.Equal(t, []any{"second wording", forum.Plea, "Quiz 2 Is p<0.05 and n>30 enough? Write to me at [email]"}, h.Column(rows, "text"))
	require.Equal(t, []any{false, true}, h.Column(rows[:2], "urgency.urgent"))
}

func TestLabelsAgreeWithTheirRatingsAndIgnoreBatchMates(t *testing.T) {
	all := h.Rows(t, h.Run(t, "scan", forum.Example(), "--format", "jsonl"))
	for _, row := range all {
		if row["unscored"] != nil {
			require.Nil(t, row["urgency"])
			continue
		}
		require.Equal(t, h.Field(row, "urgency.rating").(float64) >= 4, h.Field(row, "urgency.urgent"))
		rating := h.Field(row, "confusion.rating").(float64)
		require.True(t, map[any]bool{"confused": rating > 4, "neutral": rating == 4, "unconfused": rating < 4}[h.Field(row, "confusion.level")], row)
	}
	alone := scanned(t, []h.Row{{"id": "x", "body": all[200]["text"], "format": "text"}})[0]
	for _, label := range []string{"urgency", "confusion", "sentiment", "question"} {
		require.Equal(t, all[200][label], alone[label])
	}
}

func TestAPleaAtTheEndOfALongPostIsFound(t *testing.T) {
	calm := strings.Repeat("The lectures on sampling were clear, and I enjoyed working through the examples with my study group. ", 120)
	rows := scanned(t, []h.Row{{"id": "calm", "body": calm}, {"id": "plea", "body": calm + forum.Plea}})
	require.Equal(t, []any{false, true}, h.Column(rows, "urgency.urgent"))
}

func TestAPostThatTheModelCannotReadIsShownToStaff(t *testing.T) {
	file := h.File(t, "forum.jsonl", h.Lines(t,
		h.Row{"id": "zh", "body": "我无法提交期末考试，请帮帮我"}, h.Row{"id": "image", "body": `<img src="a.png">`, "format": "html"}))
	require.Regexp(t, `(?s)2 unscored.*post (zh|image).*post (zh|image)`, h.Run(t, "scan", file))
}

func TestABadRowIsReportedAndTheRestGoOn(t *testing.T) {
	file := h.File(t, "forum.jsonl", `{"id":"1","body":"fine"}`+"\n"+`{"id":"2","body":`+"\n"+
		`{"id":"3","body":"`+strings.Repeat("x", 2<<20)+`"}`+"\n"+`{"id":"4","body":"fine too"}`+"\n")
	result := h.Try(t, "scan", file, filepath.Join(t.TempDir(), "missing.csv"), "--format", "jsonl")
	require.Equal(t, 1, result.Status)
	require.Equal(t, []any{"1", "4"}, h.Column(h.Rows(t, result.Stdout), "id"))
	require.Regexp(t, `(?s)line 2: .*line 3: .*missing.csv.*1 file and 2 rows could not be used`, result.Stderr)
}

func TestAnIDThatIsUsedTwiceIsNamed(t *testing.T) {
	result := h.Try(t, "scan", "--course", "c", h.File(t, "week1.csv", "id,author,text\n1,sam,hello\n2,sam,same\n"), h.File(t, "week2.csv", "id,author,text\n2,sam,same\n1,kim,help\n"))
	require.Equal(t, 1, result.Status)
	require.Regexp(t, `^\S+week2.csv: line 3: the id "1" is that of another author's post, first seen at line 2`, result.Stderr)

	result = h.Try(t, "scan", h.File(t, "c.csv", "id,text\n1,hello\n1,help\n"))
	require.Zero(t, result.Status)
	require.Contains(t, result.Stderr, "only one of them counts")
}

func TestAFileThatCannotBeReadNamesTheCauseAndLeavesTheOutputAlone(t *testing.T) {
	output := h.File(t, "labelled.csv", "an earlier result")
	for content, cause := range map[string]string{
		"id,score\n1,2\n":                     `"score"`,
		"text,created_at\nhello,01/02/2027\n": "--date-order",
	} {
		result := h.Try(t, "scan", h.File(t, "forum.csv", content), "--output", output)
		require.Equal(t, 1, result.Status)
		require.Contains(t, result.Stderr, cause)
	}
	require.Contains(t, h.Try(t, "scan", output, "--output", output).Stderr, "would overwrite the input")
	kept, err := os.ReadFile(output)
	require.NoError(t, err)
	require.Equal(t, "an earlier result", string(kept))
}

func TestPostTextStaysTextInATerminalAndASpreadsheet(t *testing.T) {
	file := h.File(t, "forum.jsonl", h.Lines(t, h.Row{
		"id": "=1+1", "category": "@SUM(A1)", "url": "https://forum.example/\u009b2J",
		"author": h.Row{"id": "u", "name": "-Eve\x1b]0;owned\x07"}, "body": "=HYPERLINK(1) \x1b[2J\u202e " + forum.Plea,
	}))
	d := h.Embedded(t)
	report := h.Try(t, "scan", file, "--data", d.Data)
	require.Contains(t, report.Stdout, "HYPERLINK")
	require.NotRegexp(t, "[\x1b\x07\u009b\u202e]", report.Stdout+report.Stderr+d.Run("report", "learners"))

	for _, table := range []string{h.Run(t, "scan", file, "--format", "csv"), d.Run("report", "queue", "--format", "csv"), d.Run("report", "learners", "--format", "csv")} {
		cells, err := csv.NewReader(strings.NewReader(table)).ReadAll()
		require.NoError(t, err)
		require.Len(t, cells, 2)
		for _, cell := range cells[1] {
			require.NotRegexp(t, "^[-=+@]|\x1b", cell)
		}
	}
}

func TestParquetHoldsWhatJSONLinesDoes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "labelled.parquet")
	h.Run(t, "scan", forum.Example(), "--ontology", "statistics", "--output", path)
	type post struct {
		ID       string   `parquet:"id"`
		Rating   *float64 `parquet:"urgency_rating"`
		Concepts []string `parquet:"concepts,list"`
	}
	posts, err := parquet.ReadFile[post](path)
	require.NoError(t, err)
	rows := h.Rows(t, h.Run(t, "scan", forum.Example(), "--ontology", "statistics", "--format", "jsonl"))
	require.Len(t, posts, len(rows))
	for i, p := range posts {
		require.Equal(t, rows[i]["id"], p.ID)
		require.Len(t, rows[i]["concepts"], len(p.Concepts))
		if p.Rating == nil {
			require.NotNil(t, rows[i]["unscored"])
		} else {
			require.Equal(t, h.Field(rows[i], "urgency.rating"), *p.Rating)
		}
	}
}

func TestScanReadsAPipeAndLeavesNoFiles(t *testing.T) {
	cmd := h.Command(t, "scan", "-", "--format", "jsonl", "--course", "piped")
	cmd.Stdin, cmd.Env = strings.NewReader("text\nhello\n"), append(cmd.Env, "TMPDIR="+cmd.Dir)
	require.Equal(t, []any{"piped"}, h.Column(h.Rows(t, h.Finish(t, cmd).Stdout), "course"))
	left, err := os.ReadDir(cmd.Dir)
	require.NoError(t, err)
	require.Empty(t, left)
}

func TestABinaryWithoutItsRuntimeSaysHowToFixThat(t *testing.T) {
	program, err := os.ReadFile(h.Binary(t))
	require.NoError(t, err)
	alone := filepath.Join(t.TempDir(), "handraise")
	require.NoError(t, os.WriteFile(alone, program, 0o700))
	cmd := exec.Command(alone, "scan", forum.Example())
	cmd.Env = []string{}
	result := h.Finish(t, cmd)
	require.Equal(t, 1, result.Status)
	require.Regexp(t, `libonnxruntime.*scripts/native.sh`, strings.ReplaceAll(result.Stderr, "\n", " "))
}

func TestEvalComparesTheModelWithAFilesLabels(t *testing.T) {
	file := h.File(t, "labelled.csv", "text,urgency\n\""+forum.Plea+"\",7\n\""+forum.Thanks+"\",1\n\""+forum.Thanks+" Bye.\",6\n")
	urgency := h.Rows(t, h.Run(t, "eval", file, "--format", "json"))[0]["tasks"].([]any)[0].(h.Row)
	require.InDelta(t, 2.0/3, h.Field(urgency, "accuracy.value"), 1e-9)
	require.Contains(t, h.Run(t, "eval", file), "0.667")
	require.Contains(t, h.Try(t, "eval", forum.Example()).Stderr, "no post has a label")
}
