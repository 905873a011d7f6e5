package course

import (
	"fmt"
	"slices"

	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// countConcepts counts a post in the concepts that it names or, when it names none, in those of its thread's opener.
func (l *ledger) countConcepts(p *v1.LabeledPost, level string, n int32) {
	concepts := p.Concepts
	if thread := threadOf(p); len(concepts) == 0 && thread != p.Id {
		r := l.replies.edit(thread)
		r.Untagged = editDay(r.Untagged, dayOf(p), func(d *storev1.Day) { addLevel(d, level, n) })
		concepts = r.Concepts
		l.unsettledThreads[thread] = true
	}
	l.credit(concepts, dayOf(p), level, n)
	if level == Confused {
		doubt := int(10000 * min(max(1-p.Confusion.Confused, 0), 1))
		for _, concept := range p.Concepts {
			l.tx.Index(confusedIndex, fmt.Sprintf("%s\x00%04x\x00%s", concept, doubt, p.Id), n > 0)
		}
	}
}

func (l *ledger) credit(concepts []string, d day, level string, n int32) {
	for _, concept := range concepts {
		l.tx.Add(conceptsKey, level+":"+concept, int64(n))
		l.tx.Add(conceptKey+concept, d.field(level), int64(n))
	}
}

// settleConcepts moves a thread's untagged posts to the concepts that its opener now has.
func (l *ledger) settleConcepts(thread string) {
	r := l.replies.get(thread)
	var concepts []string
	if len(r.Untagged) > 0 {
		if opener := l.opener(thread); opener != "" {
			concepts = counted(l.posts.get(opener)).GetConcepts()
		}
	}
	if slices.Equal(concepts, r.Concepts) {
		return
	}
	for _, d := range r.Untagged {
		for level, n := range map[string]int32{Confused: d.Confused, Neutral: d.Neutral, Unconfused: d.Unconfused} {
			l.credit(r.Concepts, day(d.Day), level, -n)
			l.credit(concepts, day(d.Day), level, n)
		}
	}
	for _, concept := range r.Concepts {
		l.tx.Index(lendersIndex, concept+"\x00"+thread, false)
	}
	for _, concept := range concepts {
		l.tx.Index(lendersIndex, concept+"\x00"+thread, true)
	}
	l.replies.edit(thread).Concepts = concepts
}
