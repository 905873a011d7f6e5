package discourse_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/forum"
	. "github.com/handraise/handraise/pkg/forum/forumtest" //nolint:revive // The invented forum is this file's vocabulary.
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

func delivery(w *World, p *Post, changes Object) []byte {
	w.Lock()
	defer w.Unlock()
	o := listed(p)
	o["topic_archetype"] = "regular"
	maps.Copy(o, changes)
	body, err := json.Marshal(Object{"post": o})
	require.NoError(w.T, err)
	return body
}

func signed(secret string, body []byte) http.Header {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write(body)
	return http.Header{"X-Discourse-Event-Signature": {fmt.Sprintf("sha256=%x", mac.Sum(nil))}}
}

// deliver hands a body to a worker that does not poll, and returns what that published.
func deliver(w *World, body []byte) []*v1.Post {
	source := w.Source()
	event, err := source.Forum.(forum.Receiver).Receive(w.T.Context(), signed("webhook-secret", body), body)
	require.NoError(w.T, err)
	require.NoError(w.T, source.Push(w.T.Context(), event))
	return w.Published()
}

func withPushedPost(t *testing.T, test func(*World, *Post)) {
	(&release{}).platform().Run(t, func(w *World) {
		w.Fill(2)
		w.Settle()
		var reply *Post
		w.Do(func() { reply = w.Answer(w.Threads[0].Posts[1], time.Now()) })
		require.Len(t, deliver(w, delivery(w, reply, nil)), 1)
		w.RequireMirrored()
		test(w, reply)
	})
}

func TestAPushedPostIsLiveAndIsNotPublishedAgain(t *testing.T) {
	withPushedPost(t, func(w *World, reply *Post) {
		require.False(t, w.Latest(reply).Backfill)
		require.Empty(t, deliver(w, delivery(w, reply, nil)))
		w.Pass(2 * Review)
		require.Empty(t, w.Published())
	})
}

func TestAReplayUndoesNoEditDeletionOrRecovery(t *testing.T) {
	withPushedPost(t, func(w *World, reply *Post) {
		created := delivery(w, reply, nil)
		w.Pass(time.Second)
		w.Do(func() { reply.Body, reply.Updated = "The residual plot, I mean.", time.Now().UTC() })
		edited := delivery(w, reply, nil)
		require.Len(t, deliver(w, edited), 1)
		require.Empty(t, deliver(w, created))

		w.Do(func() { reply.Deleted = true })
		destroyed := delivery(w, reply, Object{"deleted_at": time.Now()})
		require.Len(t, deliver(w, destroyed), 1)
		require.Empty(t, deliver(w, edited))
		w.RequireMirrored()

		w.Do(func() { reply.Deleted = false })
		deliver(w, edited)
		w.Pass(Interval)
		w.RequireMirrored()
		w.Published()
		require.Empty(t, deliver(w, destroyed))
	})
}

func TestAnEventOfATopicMakesThePollerReadIt(t *testing.T) {
	(&release{}).platform().Run(t, func(w *World) {
		w.Fill(8)
		w.Settle()
		w.Do(func() { w.Threads[0].Deleted, w.Threads[1].Posts[1].Accepted = true, true })
		deliver(w, []byte(`{"topic": {"id": 1}}`))
		deliver(w, []byte(`{"solved": {"topic_id": 2}}`))
		w.Pass(Interval)
		w.RequireMirrored()
	})
}

func TestWhispersMessagesPingsAndOtherCoursesAreIgnored(t *testing.T) {
	withPushedPost(t, func(w *World, reply *Post) {
		for _, other := range []Object{{"post_type": 4}, {"topic_archetype": "private_message"}, {"topic_archetype": nil}, {"category_id": 9}} {
			other["post_number"] = 77
			require.Empty(t, deliver(w, delivery(w, reply, other)), other)
		}
		require.Empty(t, deliver(w, []byte(`{"ping": "OK"}`)))
	})
}

func TestAPostInACategoryThatTheKeyCannotListIsNotPublished(t *testing.T) {
	wholeSite := (&release{}).platform()
	wholeSite.Settings.ForumCourse = ""
	wholeSite.Run(t, func(w *World) {
		w.Fill(2)
		for category, published := range map[int]bool{9: true, 99: false} {
			body := delivery(w, w.Threads[0].Posts[0], Object{"category_id": category})
			require.Equal(t, published, pushed(w, w.Source().Forum, body) != nil, category)
		}
	})
}

// listing makes the site answer for its categories with a status and a body.
func listing(w *World, status int, body Object) {
	w.Do(func() {
		w.Intercept = func(rw http.ResponseWriter, r *http.Request) bool {
			asked := r.URL.Path == "/categories.json"
			if asked {
				JSON(rw, status, body)
			}
			return asked
		}
	})
}

// pushed returns the post that a source takes from a delivery, if any.
func pushed(w *World, f forum.Forum, body []byte) *v1.Post {
	event, err := f.(forum.Receiver).Receive(w.T.Context(), signed("webhook-secret", body), body)
	require.NoError(w.T, err)
	return event.Post
}

func TestAPostInANewSubcategoryIsTakenAtOnceAndAClosedOneIsSoughtOnce(t *testing.T) {
	(&release{}).platform().Run(t, func(w *World) {
		listing(w, http.StatusOK, Object{"category_list": Object{"categories": []Object{{"id": 7}}}})
		receiver := w.Source().Forum
		_, err := receiver.Advice(w.T.Context())
		require.NoError(t, err)
		w.Settle()

		var opener *Post
		w.Do(func() { w.Intercept, opener = nil, w.Ask(time.Now()) })
		require.Equal(t, "Week 2", pushed(w, receiver, delivery(w, opener, nil)).GetCategory())
		w.Sent()
		for range 3 {
			require.Nil(t, pushed(w, receiver, delivery(w, opener, Object{"category_id": 99})))
		}
		require.Equal(t, 1, w.Sent())

		w.Pass(Interval)
		w.RequireMirrored()
	})
}

func TestAKeyThatMayNotListCategoriesTakesOnlyPostsOfTopicsThatItMayRead(t *testing.T) {
	p := (&release{}).platform()
	p.Settings.ForumCourse = ""
	p.Run(t, func(w *World) {
		w.Fill(1)
		listing(w, http.StatusForbidden, Object{"errors": []string{"Not permitted"}})
		receiver, reply := w.Source().Forum, w.Threads[0].Posts[1]
		require.Equal(t, "1/2", pushed(w, receiver, delivery(w, reply, nil)).GetId())
		require.Nil(t, pushed(w, receiver, delivery(w, reply, Object{"topic_id": 500})), "the key does not find the topic")
		require.Nil(t, pushed(w, receiver, delivery(w, reply, Object{"category_id": 99})), "the topic has moved since")
	})
}

func TestAWrongOrMissingSignatureIsRefused(t *testing.T) {
	withPushedPost(t, func(w *World, reply *Post) {
		body := delivery(w, reply, nil)
		for _, header := range []http.Header{{}, signed("", body), signed("another-secret", body), signed("webhook-secret", append(body, '\n'))} {
			_, err := w.Source().Forum.(forum.Receiver).Receive(w.T.Context(), header, body)
			require.True(t, forum.Is(err, forum.Unauthorized), header)
		}
	})
}
