//go:build cgo && ORT

package scoring

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/handraise/handraise/models"
	"github.com/handraise/handraise/pkg/topics"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

func sorterOf(t testing.TB, m *Model, file string) *topics.Sorter {
	t.Helper()
	list, err := topics.Parse([]byte(file))
	must(t, err)
	e, err := m.Encoder()
	must(t, err)
	sorter, err := topics.NewSorter(t.Context(), e, list)
	must(t, err)
	return sorter
}

func sorted(t testing.TB, s *topics.Sorter, texts ...string) []*v1.Topic {
	t.Helper()
	got, err := s.Sort(t.Context(), texts)
	if err != nil {
		t.Error(err)
	}
	return got
}

// topicFolder copies the built-in encoder to a folder, and replaces one of its files.
func topicFolder(t *testing.T, name, content string) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, models.Topics()))
	must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	return dir
}

func TestPostsGoToTheTopicThatIsOnlyNamedOrToNone(t *testing.T) {
	s := sorterOf(t, openDefault(t), "[logistics, technical problems, Bayesian inference, Homework 2, Homework 3]")
	for text, want := range map[string]string{
		"Hi all, sorry if I missed it, but when does the course end, and is there a certificate?": "logistics",
		"The player shows a black screen in Firefox and the page then crashes.":                   "technical problems",
		"How do I pick a prior, and how much does it move the posterior?":                         "Bayesian inference",
		"I am stuck on question 3 of HW2.":                                                        "Homework 2",
		"Homework #3, question 2: what is being asked?":                                           "Homework 3",
		"My aunt makes a lovely plum jam with cinnamon.":                                          "",
		"": "",
	} {
		if got := sorted(t, s, text)[0]; got.GetName() != want {
			t.Errorf("%q got %v, want %q", text, got, want)
		}
	}
}

func TestExamplesTeachWhatANameDoesNotSay(t *testing.T) {
	s := sorterOf(t, openDefault(t), `
- {name: for Dana, examples: ["My laptop cannot install R", "RStudio crashes at start-up"]}
- {name: for Lee, examples: ["I need more time for the essay", "Can I hand in a day late?"]}
- certificates`)
	got := sorted(t, s, "The R package will not install", "Could I have an extension?", "When do we get our certificate?")
	for i, want := range []string{"for Dana", "for Lee", "certificates"} {
		if got[i].GetName() != want {
			t.Errorf("post %d got %v, want %s", i, got[i], want)
		}
	}
}

func TestATopicDoesNotDependOnOtherPostsOrCalls(t *testing.T) {
	m, posts := openDefault(t), append(forum(8), calm(3000)+plea, "[SEP] \x00 \xff")
	const file = "[{name: exams, examples: [The final failed]}, {name: surveys, examples: [Who is sampled]}, thanks]"
	together := sorted(t, sorterOf(t, m, file), posts...)
	var callers sync.WaitGroup
	again := sorterOf(t, m, file)
	for i, post := range posts {
		callers.Go(func() {
			if alone := sorted(t, again, post); !proto.Equal(alone[0], together[i]) {
				t.Errorf("post %d got %v alone and %v with others", i, alone[0], together[i])
			}
		})
	}
	callers.Wait()
}

func TestLoadingTheEncoderNeverLeavesTheWorkingDirectory(t *testing.T) {
	m := openDefault(t)
	loaded := make(chan error)
	go func() {
		_, err := m.Encoder()
		loaded <- err
	}()
	var lost error
	for {
		select {
		case err := <-loaded:
			must(t, err)
			must(t, lost)
			return
		default:
			if _, err := os.Stat("encoder_test.go"); err != nil {
				lost = err
			}
		}
	}
}

func TestAClosedModelSortsNothing(t *testing.T) {
	m, err := Open(Options{Runtime: runtimeDir})
	must(t, err)
	s := sorterOf(t, m, "[exams]")
	must(t, m.Close())
	if _, err := s.Sort(t.Context(), []string{plea}); err == nil {
		t.Error("a closed model sorted a post")
	}
	if _, err := m.Encoder(); err == nil {
		t.Error("a closed model gave an encoder")
	}
}

func TestABadTopicModelIsRefusedAndScoringGoesOn(t *testing.T) {
	wantRefusal(t, Options{Runtime: runtimeDir, TopicModel: t.TempDir()}, "it has no topics.json")
	wantRefusal(t, Options{Runtime: runtimeDir, Model: topicFolder(t, encoderFile, `{"format": 1, "kind": "tree"}`)}, `kind is "tree"`)
	for _, c := range []struct{ file, content, want string }{
		{cpuGraph, "not a graph", "reading model.onnx"},
		{encoderFile, `{"format": 1, "kind": "embedding", "window": 128, "width": 7}`, "window and width"},
	} {
		t.Run(c.file, func(t *testing.T) {
			m, err := Open(Options{Runtime: runtimeDir, TopicModel: topicFolder(t, c.file, c.content)})
			if _, err := keep(t, m, err).Encoder(); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, want %s", err, c.want)
			}
			score(t, m, plea)
		})
	}
}

func TestAPairFitsItsWindowWithTheTextAsItsSecondPart(t *testing.T) {
	marks := &tokenizer{open: []uint32{101}, close: []uint32{102}}
	w := marks.pair([]uint32{1, 2}, []uint32{11, 12, 13, 14, 15, 16, 17, 18}, 11)
	if want := []uint32{101, 1, 2, 102, 11, 12, 15, 16, 17, 18, 102}; !slices.Equal(w.pieces, want) || w.second != 7 {
		t.Errorf("got %v with a second part of %d", w.pieces, w.second)
	}
}

func listOf(count int) string {
	var file strings.Builder
	for i, post := range slices.Collect(slices.Chunk(forum(5*count), 5)) {
		fmt.Fprintf(&file, "- name: the reading of week %d\n  examples:\n", i)
		for _, example := range post {
			fmt.Fprintf(&file, "  - %q\n", example)
		}
	}
	return file.String()
}

func BenchmarkTopics(b *testing.B) {
	m, posts := openDefault(b), forum(170)
	for _, count := range []int{5, 150} {
		var s *topics.Sorter
		b.Run(fmt.Sprint("prepare/", count), func(b *testing.B) {
			for b.Loop() {
				s = sorterOf(b, m, listOf(count))
			}
		})
		b.Run(fmt.Sprint("sort/", count), func(b *testing.B) {
			if s == nil {
				s = sorterOf(b, m, listOf(count))
			}
			for b.Loop() {
				sorted(b, s, posts...)
			}
			b.ReportMetric(float64(b.N*len(posts))/b.Elapsed().Seconds(), "posts/s")
		})
	}
}
