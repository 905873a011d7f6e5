package forum

import (
	"github.com/tidwall/gjson"

	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Export reads the objects of one platform's export.
type Export struct {
	// Recognises reports whether an object is of this export.
	Recognises func(object gjson.Result) bool
	// Repair, if set, rewrites an object that is not valid JSON.
	Repair func(string) string
	// Person, if set, reads an entry of the users.json that comes with the export.
	Person func(user gjson.Result) (id string, person Person)
	// Posts passes on each post in an object, or why it is skipped. They need not have a course.
	Posts func(object gjson.Result, around Surroundings, emit Emit)
}

// Emit takes a post, or the reason for skipping one.
type Emit func(*v1.Post, error)

// Surroundings is what an export's objects do not say themselves.
type Surroundings struct {
	// Site starts the links to posts. With none, they have no links.
	Site string
	// People holds what is known of the authors, by id.
	People map[string]Person
}

// Person is an author.
type Person struct {
	Name  string
	Staff bool
}

// Has reports whether an object has every key.
func Has(object gjson.Result, keys ...string) bool {
	for _, key := range keys {
		if !object.Get(key).Exists() {
			return false
		}
	}
	return true
}
