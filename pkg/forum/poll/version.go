package poll

import (
	"cmp"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/handraise/handraise/pkg/post"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// version is what is remembered of the latest version of a post. Times are Unix microseconds.
type version struct {
	// Sum is a keyed hash of the post without its time of change, and Text one of its words.
	Sum  string `json:"sum,omitempty"`
	Text string `json:"text,omitempty"`
	// Created and Dated are the forum's own times, and Stamp is the updated_at that was published.
	Created int64 `json:"created,omitempty"`
	Dated   int64 `json:"dated,omitempty"`
	Stamp   int64 `json:"stamp,omitempty"`

	Staff    bool `json:"staff,omitempty"`
	Quiet    bool `json:"quiet,omitempty"`
	Deleted  bool `json:"deleted,omitempty"`
	Restored bool `json:"restored,omitempty"`
	Unsent   bool `json:"unsent,omitempty"`
}

// fresh is how long after it was made a post can still be news.
const fresh = 24 * time.Hour

type verdict int

const (
	ignore verdict = iota
	publish
	// doubtful is a pushed change that a replay would look the same as. The forum is asked.
	doubtful
)

// judge compares a post with the version before it, if any.
func (l ledger) judge(old *version, p *v1.Post, c cursor, now time.Time, pushed bool) (*version, verdict) {
	if old == nil {
		return l.first(p, c, now), publish
	}
	// Staff leave a course, and what they wrote stays a staff post.
	if old.Staff {
		p.Author = &v1.Author{Id: p.Author.GetId(), Name: p.Author.GetName(), Role: post.Staff}
	}
	next := l.describe(p)
	switch {
	case next.Sum == old.Sum && old.Unsent:
		return old, publish
	case next.Sum == old.Sum:
		return nil, ignore
	case !p.Deleted && next.Dated != 0 && next.Dated < old.Dated && (pushed || next.Text != old.Text && !old.Deleted):
		// A lagging cache or a late delivery.
		return nil, ignore
	case pushed && p.Deleted && old.Restored, pushed && !p.Deleted && (old.Deleted || next.Dated == old.Dated):
		return nil, doubtful
	}
	if p.Deleted {
		next.Text, next.Created, next.Dated, next.Staff = old.Text, old.Created, old.Dated, old.Staff
	}
	if next.Stamp = next.Dated; next.Dated <= old.Stamp {
		next.Stamp = max(now.UnixMicro(), old.Stamp+1)
	}
	next.Restored = old.Restored || old.Deleted
	// A new role, link or category makes an old post no more pressing than it was.
	next.Quiet = next.Text == old.Text && (old.Quiet || next.Created != 0 && now.Sub(time.UnixMicro(next.Created)) > fresh)
	next.Quiet = next.Quiet && !p.Deleted
	return next, publish
}

func (l ledger) first(p *v1.Post, c cursor, now time.Time) *version {
	v := l.describe(p)
	if v.Stamp = v.Dated; p.Deleted || v.Dated == 0 {
		v.Stamp = max(now.UnixMicro(), v.Dated+1)
	}
	v.Quiet = !c.Filled && v.Created < c.Started.UnixMicro()
	return v
}

func (l ledger) describe(p *v1.Post) *version {
	return &version{
		Sum: l.digest(p), Text: l.hash(p.Title, p.Body), Created: micros(p.CreatedAt), Dated: micros(cmp.Or(p.UpdatedAt, p.CreatedAt)),
		Staff: p.Author.GetRole() == post.Staff, Deleted: p.Deleted, Unsent: true,
	}
}

// digest leaves out the time of change, which some forums move for a vote. All deletions are alike.
func (l ledger) digest(p *v1.Post) string {
	if p.Deleted {
		return ""
	}
	p = proto.CloneOf(p)
	p.UpdatedAt = nil
	encoded, _ := proto.MarshalOptions{Deterministic: true}.Marshal(p) // Only bad UTF-8 fails, and post.Check refuses that.
	return l.hash(string(encoded))
}

// apply returns a post as this version of it is published.
func (v *version) apply(p *v1.Post) *v1.Post {
	if v.Deleted {
		p = &v1.Post{Course: p.Course, Id: p.Id, Deleted: true}
		if v.Created != 0 {
			p.CreatedAt = timestamppb.New(time.UnixMicro(v.Created))
		}
	}
	p.UpdatedAt, p.Backfill = timestamppb.New(time.UnixMicro(v.Stamp)), v.Quiet
	return p
}

func micros(t *timestamppb.Timestamp) int64 { return t.AsTime().UnixMicro() }
