package policy

import (
	"strings"
	"unicode"

	"github.com/handraise/handraise/pkg/course"
)

// parts is a set of the parts of a course's platform that can break.
type parts uint

const (
	site parts = 1 << iota
	signIn
	video
	sound
	handIn
	grader
	files
	forum
)

// partOf gives one name to the words for one part, or 0 for any other word.
func partOf(word string) parts {
	switch strings.TrimSuffix(word, "s") {
	case "site", "website", "platform", "server", "courseware", "outage", "unavailable", "500", "502", "503", "504":
		return site
	case "login", "logon", "signin", "loggingin", "signingin", "loginto", "password":
		return signIn
	case "video", "player", "recording", "playback", "buffering", "livestream":
		return video
	case "audio", "sound":
		return sound
	case "submit", "submitting", "submitted", "submission", "upload", "uploading", "handin", "turnin":
		return handIn
	case "grader", "autograder", "quiz", "quizze", "exam":
		return grader
	case "download", "downloading", "pdf", "slide", "dataset":
		return files
	case "forum":
		return forum
	}
	return 0
}

// fault is a complaint as it is compared.
type fault struct {
	course.Item
	parts parts
}

func faultsOf(items []course.Item) []fault {
	faults := make([]fault, len(items))
	for i, item := range items {
		faults[i].Item = item
		previous := ""
		for word := range strings.FieldsFuncSeq(strings.ToLower(item.Text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
			faults[i].parts |= partOf(word) | partOf(previous+word) // As in "log in".
			previous = word
		}
	}
	return faults
}

// same tells whether two complaints may have one cause. An outage is described in
// many ways, so naming the same part will do as well as meaning much the same.
func (f fault) same(other fault) bool {
	return f.parts&other.parts != 0 || f.Text == other.Text || course.Same(f.Item, other.Item)
}
