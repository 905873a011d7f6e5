package poll

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"go.uber.org/zap"
	"google.golang.org/protobuf/proto"

	"github.com/handraise/handraise/pkg/post"
	"github.com/handraise/handraise/pkg/store"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// publishBatch is the most posts that are published at once.
const publishBatch = 500

// sighting is what one look at a thread showed.
type sighting struct {
	thread string
	posts  []*v1.Post
	// missing holds the ids of the posts that are known to be deleted.
	missing []string
	// read is set when the forum has said all that it will about the thread; the rest is then for its record.
	read           bool
	mark, unseen   string
	gone, unlisted bool
	// piecemeal is set where a forum gives every post as it comes, so that a new thread needs no reading.
	piecemeal bool
	// pushed is set for a webhook, which may be a replay.
	pushed bool
}

// take publishes what is new in a sighting. Versions are recorded as unsent
// first, so that after a kill they go out again with the same stamps, and the
// thread's mark moves last, once they are durable.
func (s *Source) take(ctx context.Context, l ledger, c cursor, seen sighting) error {
	posts, key := s.usable(&seen), threadKey+seen.thread
	var news []*v1.Post
	err := l.update(ctx, func(tx *store.Tx) {
		r, now := get[record](tx, key), time.Now()
		news = nil
		moved := r.adopt(tx, seen.thread, posts)
		for _, p := range slices.Concat(posts, r.deletions(s.Settings.Course, seen.missing)) {
			old := r.Posts[p.Id]
			p = proto.CloneOf(p)
			next, verdict := l.judge(old, p, c, now, seen.pushed)
			if verdict == doubtful || seen.pushed && p.Deleted {
				tx.Index(doubtedIndex, seen.thread, true)
			}
			if verdict != publish {
				continue
			}
			if old == nil && !p.Deleted {
				tx.Add(totalsKey, postsField, 1)
			}
			r.Posts[p.Id], r.Active, news = next, max(r.Active, next.Stamp), append(news, next.apply(p))
		}
		if len(news) > 0 || moved {
			tx.Index(threadsIndex, seen.thread, true)
			tx.PutJSON(key, r)
		}
	})
	if err != nil || len(news) == 0 && !seen.read {
		return err
	}
	for batch := range slices.Chunk(news, publishBatch) {
		if err := s.Publish(ctx, batch); err != nil {
			return fmt.Errorf("publishing the forum's posts: %w", err)
		}
		s.Metrics.posts.WithLabelValues(s.Name).Add(float64(len(batch)))
	}
	return l.update(ctx, func(tx *store.Tx) { settle(tx, seen, news) })
}

// adopt makes a thread the home of its new posts. One that was moved here, as when staff
// split a discussion, brings its version along, or leaving the other thread would delete it.
func (r *record) adopt(tx *store.Tx, thread string, posts []*v1.Post) (moved bool) {
	if r.Posts == nil {
		r.Posts = map[string]*version{}
	}
	var keys []string
	for _, p := range posts {
		if r.Posts[p.Id] == nil {
			keys = append(keys, homeKey+p.Id)
		}
	}
	tx.Load(keys...)
	left := map[string]*record{}
	for _, key := range keys {
		if home, id := string(tx.Get(key)), key[len(homeKey):]; home != "" && home != thread {
			if left[home] == nil {
				left[home] = get[record](tx, threadKey+home)
			}
			if v := left[home].Posts[id]; v != nil {
				r.Posts[id] = v
				delete(left[home].Posts, id)
			}
		}
		tx.Put(key, []byte(thread))
	}
	for home, former := range left {
		tx.PutJSON(threadKey+home, former)
	}
	return len(left) > 0
}

func (r *record) deletions(course string, ids []string) (posts []*v1.Post) {
	for _, id := range ids {
		if r.Posts[id] != nil {
			posts = append(posts, &v1.Post{Course: course, Id: id, Deleted: true})
		}
	}
	return posts
}

// settle records that posts are durable, and what was read.
func settle(tx *store.Tx, seen sighting, sent []*v1.Post) {
	r, now := get[record](tx, threadKey+seen.thread), time.Now().UnixMicro()
	for _, p := range sent {
		if v := r.Posts[p.Id]; v != nil && v.Stamp == micros(p.UpdatedAt) {
			v.Unsent = false
		}
	}
	if seen.piecemeal {
		r.Read = cmp.Or(r.Read, now)
	}
	if seen.read {
		for reason, n := range map[string]int64{r.Unseen: -1, seen.unseen: 1} {
			if reason != "" && r.Unseen != seen.unseen {
				tx.Add(unseenKey, reason, n)
			}
		}
		r.Read, r.Mark, r.Unseen = now, cmp.Or(seen.mark, r.Mark), seen.unseen
		r.Unlisted = seen.unlisted && len(sent) == 0
		if tx.Index(threadsIndex, seen.thread, !seen.gone); seen.gone {
			r.Read, r.Mark = 0, ""
		}
	}
	tx.PutJSON(threadKey+seen.thread, r)
}

// usable returns a sighting's posts, checked. One that is refused is reported, and is not taken to be deleted.
func (s *Source) usable(seen *sighting) (posts []*v1.Post) {
	for _, p := range seen.posts {
		p = proto.CloneOf(p)
		p.Course = s.Settings.Course
		if err := post.Check(p); err != nil {
			s.Log.Debug("post skipped", zap.String("source", s.Name), zap.String("id", post.Quote(p.Id)), zap.Error(err))
			seen.unseen = cmp.Or(seen.unseen, "a post has no text or is over a size limit, and is skipped")
			continue
		}
		posts = append(posts, p)
	}
	return posts
}
