package alert

import (
	"net/url"
	"regexp"
	"strings"

	"github.com/handraise/handraise/pkg/clean"
	"github.com/handraise/handraise/pkg/course"
)

// Links is the dashboard's address, from which it makes the links in messages.
type Links string

func (l Links) home() string { return sealLink(strings.TrimRight(string(l), "/")) }

func (l Links) page(course, page string) string {
	return l.home() + "/courses/" + url.PathEscape(course) + "/" + page
}

func (l Links) inDashboard(item course.Item) string {
	return l.page(item.Course, "posts/"+url.PathEscape(item.ID))
}

// longestLink, in bytes, leaves room in a chat message for the rest.
const longestLink = 600

// post is the post's address in its forum, if that is an ordinary web address, or else in the dashboard.
func (l Links) post(item course.Item) string {
	address, err := url.Parse(item.URL)
	if err != nil || address.Scheme != "https" && address.Scheme != "http" || address.Host == "" || address.User != nil ||
		len(item.URL) > longestLink || clean.Line(item.URL) != item.URL {
		return l.inDashboard(item)
	}
	return sealLink(address.String())
}

// discreet is like post, but avoids an address that spells out the thread's title, as Discourse's do.
func (l Links) discreet(item course.Item) string {
	if slug, _ := regexp.MatchString(`/t/[^/]*[^/\d-][^/]*/\d|[A-Za-z]+-[A-Za-z]+-[A-Za-z]+`, item.URL); slug { // The pattern is valid.
		return l.inDashboard(item)
	}
	return l.post(item)
}

// sealLink encodes what would end a link, or start another, in some service's markup.
func sealLink(address string) string {
	return strings.NewReplacer(" ", "%20", `"`, "%22", "(", "%28", ")", "%29", "<", "%3C", ">", "%3E", `\`, "%5C", "`", "%60", "|", "%7C").Replace(address)
}
