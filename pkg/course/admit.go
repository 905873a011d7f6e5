package course

import (
	"bytes"
	"cmp"
	"context"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/handraise/handraise/pkg/clean"
	"github.com/handraise/handraise/pkg/stream"
	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Arrival is a checked post, and when it was published.
type Arrival struct {
	Post *v1.Post
	Sent time.Time
}

// Admit keeps the winning version of each post with what only staff may see, and
// returns, cleaned and pseudonymous, those that still need labels. Stale
// versions, repeats of labelled ones and erased posts stop here.
func (c Course) Admit(ctx context.Context, arrivals []Arrival) ([]stream.Envelope, error) {
	if err := c.list(ctx); err != nil {
		return nil, err
	}
	everywhere, err := c.all.erasures(ctx, arrivals)
	if err != nil {
		return nil, err
	}
	var admitted []stream.Envelope
	err = c.update(ctx, func(l *ledger) (err error) {
		admitted, err = l.admitAll(ctx, arrivals, everywhere)
		return err
	})
	if err != nil {
		return nil, err
	}
	// A reply that came with its private parent, in any order, leaves here as private.
	pending, err := c.spread(ctx)
	for _, e := range admitted {
		if p := pending[e.Post.Id]; p.GetVersion() == e.Post.GetVersion() {
			e.Post.Private = p.Private
		}
	}
	return admitted, err
}

// admitAll is Admit's update. everywhere holds, for each arrival, when its author was erased from all courses.
func (l *ledger) admitAll(ctx context.Context, arrivals []Arrival, everywhere []int64) (admitted []stream.Envelope, err error) {
	owners := make([]string, len(arrivals))
	keys := []string{settingsKey, privateKey}
	var branches []string
	for i, a := range arrivals {
		keys, branches = append(keys, postKey+a.Post.Id), append(branches, branchesAround(a.Post)...)
		if author := authorOf(a.Post.Author); author != "" && !a.Post.Deleted {
			owners[i] = l.course.Owner(author)
			keys = append(keys, forgottenKey+owners[i])
		}
		if mayOpen(a.Post) {
			keys = append(keys, repliesKey+a.Post.Thread)
		}
	}
	l.tx.Load(keys...)
	rules, err := l.rules(ctx)
	if err != nil {
		return nil, err
	}
	was, place := l.hiding(branches), map[string]int{}
	for i, a := range arrivals {
		if l.forgotten(a, owners[i], everywhere[i]) {
			// An erased learner's question still hides the replies to it.
			if l.settings.get("").Forgotten == 0 {
				l.markPrivate(a.Post)
			}
			continue
		}
		l.start(a.Post)
		l.attach(a.Post, true)
		l.markPrivate(a.Post)
		pending := l.admit(a, owners[i], rules)
		if pending == nil {
			continue
		}
		if _, seen := place[pending.Id]; !seen {
			place[pending.Id] = len(admitted)
			admitted = append(admitted, stream.Envelope{})
		}
		admitted[place[pending.Id]] = stream.Envelope{Post: pending, Sent: a.Sent}
	}
	for _, a := range arrivals {
		l.inherit(a.Post.Id)
	}
	l.unsettleBranches(branches, was)
	return admitted, nil
}

// authorOf is the key of an author: their id, or their name in a forum that has no ids.
func authorOf(a *v1.Author) string { return cmp.Or(a.GetId(), a.GetName()) }

// admit returns the post to send for labels, or nil.
func (l *ledger) admit(a Arrival, owner string, rules rules) *v1.LabeledPost {
	written, digest, err := content(a.Post)
	l.tx.Fail(err)
	r := l.posts.get(written.Id)
	// An edit of a known post is as old as the edit; a post seen for the first time, as old as itself.
	age, order := postedAt(written), 1
	if known := winner(r); known != nil {
		age, order = changedAt(written), cmp.Or(compareVersions(written, known), bytes.Compare(digest, r.Digest))
	}
	// Age is taken at publication, so that an outage of the workers silences nothing.
	quiet := a.Post.Backfill || before(age, a.Sent.Add(-History))
	switch {
	case order < 0:
		return nil
	case order == 0:
		// The first copy may never have left preprocess. If either copy is live, the post is.
		if r.Pending.GetBackfill() && !quiet {
			l.posts.edit(written.Id).Pending.Backfill = false
			r.History = r.History && (r.Labeled != nil || before(postedAt(written), a.Sent.Add(-History)))
		}
		return r.Pending
	}

	r = l.posts.edit(written.Id)
	r.History = r.History || winner(r) == nil && quiet
	l.file(written.Id, r, owner)
	r.Written, r.Digest, r.Pending = written, digest, l.course.draft(written, digest)
	r.Pending.Backfill = quiet
	if written.Anonymous && written.Author != nil {
		written.Author = &v1.Author{Role: written.Author.Role}
	}
	rules.apply(r, r.Pending)
	return r.Pending
}

// draft is a version as the roles after preprocess see it, before the course's settings apply.
func (c Course) draft(p *v1.Post, digest []byte) *v1.LabeledPost {
	d := &v1.LabeledPost{
		Course: c.Name, Id: p.Id, Thread: p.Thread, Parent: p.Parent, Category: clean.Category(p),
		CreatedAt: p.CreatedAt, UpdatedAt: p.UpdatedAt,
		Private: p.Private, Resolved: p.Resolved, Accepted: p.Accepted, Deleted: p.Deleted,
		Version: proto.String(c.all.secret.Version(c.Name, digest)),
	}
	if !p.Deleted {
		d.Text = proto.String(clean.Text(p))
	}
	if author := authorOf(p.Author); author != "" && !p.Anonymous {
		d.Learner = proto.String(c.all.secret.Learner(c.Name, author))
	}
	return d
}

// file lists a post under its owner and, when it is new, under its time of receipt.
func (l *ledger) file(id string, r *storev1.Post, owner string) {
	if r.Received == 0 {
		r.Received = l.course.all.now().Unix()
		l.tx.Index(receivedIndex, receivedMember(r.Received, id), true)
	}
	l.own(id, r, owner)
}

func (l *ledger) own(id string, r *storev1.Post, owner string) {
	if r.Owner == owner {
		return
	}
	if r.Owner != "" {
		l.tx.Index(ownersIndex, r.Owner+"\x00"+id, false)
	}
	if r.Owner = owner; owner != "" {
		l.tx.Index(ownersIndex, owner+"\x00"+id, true)
	}
}

func receivedMember(received int64, id string) string { return earliestFirst(received) + "\x00" + id }
