package course

import (
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
)

// ErrCursor means that a caller asked for a page after something that no page gave.
var ErrCursor = errors.New("that is not the cursor of a page")

// A cursor is a place in an index, safe to put in a link.
func encodeCursor(place string) string { return base64.RawURLEncoding.EncodeToString([]byte(place)) }

func decodeCursor(cursor string) (string, error) {
	place, err := base64.RawURLEncoding.DecodeString(cursor)
	if err != nil {
		return "", ErrCursor
	}
	return string(place), nil
}

// postHash stands for a post of a course, in fewer bytes than its id may have.
type postHash [8]byte

func hashOf(course, id string) (h postHash) {
	binary.BigEndian.PutUint64(h[:], hash(course+"\x00"+id))
	return h
}

// queuePlace is where a page of the queue starts.
type queuePlace struct {
	backlog bool
	from    waiter
	// folded holds the posts from there on that an earlier page has listed as repeats.
	folded map[postHash]bool
}

// maxFolded keeps a cursor short enough for a link. Repeats past it are listed a second time.
const maxFolded = 400

type queueCursor struct {
	Backlog bool   `json:"b,omitempty"`
	Rank    string `json:"r"`
	Course  string `json:"c"`
	Folded  []byte `json:"f,omitempty"`
}

func (p queuePlace) cursor(ahead []waiter) string {
	c := queueCursor{Backlog: p.backlog, Rank: p.from.rank, Course: p.from.course}
	for i := 0; i < len(ahead) && len(p.folded) > 0; i++ {
		if h := hashOf(ahead[i].course, ahead[i].id); p.folded[h] && len(c.Folded) < maxFolded*len(h) {
			c.Folded = append(c.Folded, h[:]...)
		}
	}
	encoded, _ := json.Marshal(c) // Strings and bytes always encode.
	return encodeCursor(string(encoded))
}

func parseQueuePlace(cursor string) (queuePlace, error) {
	var c queueCursor
	if text, err := decodeCursor(cursor); err != nil || cursor != "" && json.Unmarshal([]byte(text), &c) != nil {
		return queuePlace{}, ErrCursor
	}
	p := queuePlace{c.Backlog, waiter{course: c.Course, rank: c.Rank}, map[postHash]bool{}}
	for rest := c.Folded; len(rest) >= len(postHash{}); rest = rest[len(postHash{}):] {
		p.folded[postHash(rest)] = true
	}
	return p, nil
}
