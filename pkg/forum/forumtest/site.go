// Package forumtest is the contract of a live source: an invented forum behind a
// local server, and one suite that every platform passes against it.
package forumtest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// PageSize is the most rows that a site puts on a page, whatever is asked for.
const PageSize = 4

// The people of every site.
const (
	LearnerID   = 50177
	LearnerName = "Pell Arden"
	StaffID     = 90412
	StaffName   = "Imre Castellane"
)

// Thread is a thread of the invented forum. Threads and replies are both numbered from 1, so their ids collide.
type Thread struct {
	ID     int
	Posts  []*Post
	Pinned bool
	// Deleted threads are gone. Omitted ones exist, and a faulty listing leaves them out.
	Deleted, Omitted bool
	// Failing threads are listed, and every request for their replies fails.
	Failing bool
	// Activity orders threads by their latest post.
	Activity int
}

// Post is an opener or a reply.
type Post struct {
	Thread *Thread
	Parent *Post
	// Reply counts replies alone, Serial all posts, and Number those of the thread.
	Reply, Serial, Number int
	Body                  string

	Staff, Anonymous, Private, Accepted, Deleted bool
	Created, Updated                             time.Time
}

// Title is the thread's title.
func (t *Thread) Title() string { return fmt.Sprintf("Problem set %d", t.ID) }

// Opener is the thread's first post.
func (t *Thread) Opener() *Post { return t.Posts[0] }

// Standing returns the posts that are not deleted and that keep, if not nil, accepts.
func (t *Thread) Standing(keep func(*Post) bool) []*Post {
	return slices.DeleteFunc(slices.Clone(t.Posts), func(p *Post) bool { return p.Deleted || keep != nil && !keep(p) })
}

// Answered reports whether the thread has an accepted answer.
func (t *Thread) Answered() bool {
	return len(t.Standing(func(p *Post) bool { return p.Accepted })) > 0
}

// Replies returns the direct replies that are not deleted.
func (p *Post) Replies() []*Post {
	return p.Thread.Standing(func(reply *Post) bool { return reply.Parent == p })
}

// Author returns who wrote the post.
func (p *Post) Author() (id int, name string) {
	if p.Staff {
		return StaffID, StaffName
	}
	return LearnerID, LearnerName
}

// Site is the forum. A platform's server is called with it locked.
type Site struct {
	sync.Mutex
	Threads []*Thread
	// Token is the one credential that the site takes, and Grants counts those that it has given out.
	Token  string
	Grants int
	// Requests counts the requests so far.
	Requests int
	// Intercept, if set, may answer a request in the platform's place.
	Intercept func(http.ResponseWriter, *http.Request) (answered bool)
	// Elsewhere is another server, which links to next pages name and which must never be called.
	Elsewhere string
	// Gap is how many ids the next post skips, as after a run of personal messages.
	Gap int

	serial, replies int
}

// Do changes the site between requests.
func (s *Site) Do(change func()) {
	s.Lock()
	defer s.Unlock()
	change()
}

// Ask starts a thread.
func (s *Site) Ask(at time.Time) *Post {
	t := &Thread{ID: len(s.Threads) + 1}
	s.Threads = append(s.Threads, t)
	return s.add(&Post{Thread: t}, at)
}

// Answer replies to a post.
func (s *Site) Answer(parent *Post, at time.Time) *Post {
	s.replies++
	return s.add(&Post{Thread: parent.Thread, Parent: parent, Reply: s.replies}, at)
}

func (s *Site) add(p *Post, at time.Time) *Post {
	s.serial, s.Gap = s.serial+1+s.Gap, 0
	t := p.Thread
	p.Serial, p.Number, p.Body = s.serial, len(t.Posts)+1, fmt.Sprintf("Which residual plot belongs to model %d?", s.serial)
	p.Created = at.UTC().Truncate(time.Second)
	p.Updated, t.Posts, t.Activity = p.Created, append(t.Posts, p), s.serial
	return p
}

// Listed returns the threads as listings order them: pinned ones first, then by activity.
func (s *Site) Listed() []*Thread {
	listed := slices.DeleteFunc(slices.Clone(s.Threads), func(t *Thread) bool { return t.Deleted || t.Omitted })
	rank := map[bool]int{true: 1}
	slices.SortFunc(listed, func(a, b *Thread) int { return cmp.Or(rank[b.Pinned]-rank[a.Pinned], b.Activity-a.Activity) })
	return listed
}

// Thread returns the thread with an id, or answers for one that is gone or failing and returns nil.
func (s *Site) Thread(w http.ResponseWriter, id int, gone func()) *Thread {
	switch {
	case id < 1 || id > len(s.Threads) || s.Threads[id-1].Deleted:
		gone()
	case s.Threads[id-1].Failing:
		w.WriteHeader(http.StatusInternalServerError)
	default:
		return s.Threads[id-1]
	}
	return nil
}

// AsksFor reports whether a request is for a thread itself, by its address or by Moodle's parameter.
func (s *Site) AsksFor(r *http.Request, t *Thread) bool {
	return cmp.Or(r.FormValue("discussionid"), strings.TrimSuffix(path.Base(r.URL.Path), ".json")) == strconv.Itoa(t.ID)
}

// Grant gives out an OAuth token, which ends the one before.
func (s *Site) Grant(w http.ResponseWriter) {
	s.Grants++
	s.Token = fmt.Sprintf("granted-secret-%d", s.Grants)
	JSON(w, http.StatusOK, Object{"access_token": s.Token, "token_type": "Bearer", "expires_in": 3600})
}

// Object is a JSON object.
type Object = map[string]any

// JSON answers with a value.
func JSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // The poller may have been killed.
}

// Slice returns a page's worth of items from an offset, and whether more follow.
func Slice[T any](items []T, offset int) (page []T, more bool) {
	from := min(offset, len(items))
	to := min(from+PageSize, len(items))
	return items[from:to], to < len(items)
}

// Each maps items to JSON, giving an empty array for none.
func Each[T any](items []T, render func(T) Object) []Object {
	objects := []Object{}
	for _, item := range items {
		objects = append(objects, render(item))
	}
	return objects
}
