package course

import (
	"cmp"
	"crypto/sha256"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// History is the age past which a post that is received for the first time pages nobody.
const History = 24 * time.Hour

// version is a post as written or as labelled.
type version interface {
	GetCreatedAt() *timestamppb.Timestamp
	GetUpdatedAt() *timestamppb.Timestamp
	GetDeleted() bool
	GetResolved() bool
	GetAccepted() bool
}

// compareVersions orders two versions of a post by what they say, never by when
// they arrived. A hash of their content breaks what ties remain.
func compareVersions(a, b version) int {
	return cmp.Or(
		// A bare {"id": ..., "deleted": true} means to delete, and would lose to every dated version.
		compareFlags(a.GetDeleted() && changedAt(a) == nil, b.GetDeleted() && changedAt(b) == nil),
		compareFlags(changedAt(a) != nil, changedAt(b) != nil),
		changedAt(a).AsTime().Compare(changedAt(b).AsTime()),
		compareFlags(a.GetDeleted(), b.GetDeleted()),
		compareFlags(a.GetResolved(), b.GetResolved()),
		compareFlags(a.GetAccepted(), b.GetAccepted()),
	)
}

func compareFlags(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

// changedAt is when a version was made, or nil.
func changedAt(v version) *timestamppb.Timestamp { return cmp.Or(v.GetUpdatedAt(), v.GetCreatedAt()) }

// postedAt is when a post was first made, or nil.
func postedAt(v version) *timestamppb.Timestamp { return cmp.Or(v.GetCreatedAt(), v.GetUpdatedAt()) }

func before(t *timestamppb.Timestamp, limit time.Time) bool {
	return t != nil && t.AsTime().Before(limit)
}

// content returns what is kept of a version, and its hash. How the version
// travelled is no part of it, and a deletion keeps only its times.
func content(p *v1.Post) (*v1.Post, []byte, error) {
	if p.Deleted {
		p = &v1.Post{Id: p.Id, CreatedAt: p.CreatedAt, UpdatedAt: p.UpdatedAt, Deleted: true}
	} else {
		p = proto.CloneOf(p)
		p.Backfill = false
	}
	// Which version wins must not turn on what the course is called.
	p.Course = ""
	encoded, err := proto.MarshalOptions{Deterministic: true}.Marshal(p)
	sum := sha256.Sum256(encoded)
	// Of two versions that tie in all else, the one that hides more wins.
	var hidden byte
	if p.Private {
		hidden += 2
	}
	if p.Anonymous {
		hidden++
	}
	return p, append([]byte{hidden}, sum[:15]...), err
}
