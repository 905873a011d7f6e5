package post

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// The roles of a checked post's author.
const (
	Learner = "learner"
	Staff   = "staff"
)

// Known roles, as errors list them.
const (
	staffRoles = "staff, instructor, teacher, TA, teaching assistant, community TA, head TA, GSI, tutor, professor, lecturer, faculty, " +
		"moderator, admin, administrator, mentor, facilitator, grader, manager, designer, editing teacher, non-editing teacher"
	learnerRoles = "learner, student, participant, member, user, pupil, auditor, observer, guest, anonymous"
)

var staffKeys, learnerKeys = strings.Split(squeeze(staffRoles), ","), strings.Split(squeeze(learnerRoles), ",")

// squeeze drops letter case, spaces and the punctuation within names.
func squeeze(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '_' || r == '-' || r == '.' {
			return -1
		}
		return unicode.ToLower(r)
	}, s)
}

// standardRole reads a role, or a list of them in which any staff role decides.
func standardRole(role string) (string, error) {
	if role == Learner || role == Staff {
		return role, nil
	}
	standard := Learner
	for key := range strings.FieldsFuncSeq(squeeze(role), func(r rune) bool { return strings.ContainsRune(",;|/", r) }) {
		// Canvas writes "TeacherEnrollment", and Open edX "Course Staff" and "Discussion Moderator".
		key = strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(key, "course"), "discussion"), "enrollment")
		switch key = strings.TrimSuffix(key, "s"); {
		case slices.Contains(staffKeys, key):
			standard = Staff
		case !slices.Contains(learnerKeys, key):
			return "", fmt.Errorf("role %s is unknown: for staff use one of %s; for learners, %s", Quote(role), staffRoles, learnerRoles)
		}
	}
	return standard, nil
}

func standardFormat(format string) (string, error) {
	switch squeeze(format) {
	case "":
		return "", nil
	case "text", "txt", "plain", "plaintext", "text/plain":
		return "text", nil
	case "markdown", "md", "text/markdown":
		return "markdown", nil
	case "html", "text/html":
		return "html", nil
	}
	return "", fmt.Errorf("format %s is unknown: use text, markdown or html", Quote(format))
}

// ParseBool reads true and false in their usual spellings, those of spreadsheets in other languages included.
func ParseBool(s string) (value, ok bool) {
	switch strings.ToLower(strings.TrimSpace(s)) {
	case "true", "t", "yes", "y", "1", "1.0", "on", "x", "✓", "✔", "checked", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar", "ja", "oui", "sí":
		return true, true
	case "false", "f", "no", "n", "0", "0.0", "off", "", "-", "unchecked", "falsch", "faux", "falso", "onwaar", "nein", "nee", "non":
		return false, true
	}
	return false, false
}

var floatSpelling = regexp.MustCompile(`^(\d+)(?:\.(\d+))?(?:[eE]\+?(\d{1,2}))?$`)

// WholeNumber rewrites an id that passed through a float, such as 12.0 or 1.01e2, as its digits. It reports false
// when digits were lost on the way, as in 1.23457E+17: different posts would then share an id.
func WholeNumber(number string) (digits string, exact bool) {
	if !strings.ContainsAny(number, ".eE") {
		return number, true
	}
	m := floatSpelling.FindStringSubmatch(number)
	if m == nil {
		return number, true
	}
	exponent, _ := strconv.Atoi(m[3])
	whole, fraction := m[1], m[2]
	// Spreadsheets show up to 11 digits in full, so a short number with an exponent has lost none.
	const shownInFull = 11
	if missing := exponent - len(fraction); missing > 0 {
		if len(whole)+exponent > shownInFull {
			return number, false
		}
		fraction += strings.Repeat("0", missing)
	}
	if strings.Trim(fraction[exponent:], "0") != "" {
		return number, true
	}
	return whole + fraction[:exponent], true
}
