package web

import (
	"net/url"
	"strings"
	"time"
)

// localPath returns an address if it is on this site, and otherwise the home page.
func localPath(address string) string {
	if u, err := url.Parse(address); err != nil || !strings.HasPrefix(address, "/") || strings.HasPrefix(u.Path, "//") || u.Host != "" || strings.Contains(address, `\`) {
		return "/"
	}
	return address
}

// coursePath is the address of a course's page.
func coursePath(course string, parts ...string) string {
	address := "/courses/" + url.PathEscape(course)
	for _, part := range parts {
		address += "/" + url.PathEscape(part)
	}
	return address
}

// postsPath is the address of the posts that names and values select. An empty value is left out.
func postsPath(course string, pairs ...string) string {
	query := url.Values{}
	for i := 0; i+1 < len(pairs); i += 2 {
		if pairs[i+1] != "" {
			query.Set(pairs[i], pairs[i+1])
		}
	}
	return strings.TrimSuffix(coursePath(course, "posts")+"?"+query.Encode(), "?")
}

func conceptPath(name, concept string) string {
	return coursePath(name, "concepts") + "?concept=" + url.QueryEscape(concept)
}

// weekPath is the address of a week's posts, narrowed by names and values.
func weekPath(name, monday string, pairs ...string) string {
	return postsPath(name, append(pairs, "from", monday, "to", weekAfter(monday))...)
}

func weekAfter(monday string) string {
	start, _ := time.Parse(time.DateOnly, monday) // The course wrote it.
	return start.AddDate(0, 0, 7).Format(time.DateOnly)
}
