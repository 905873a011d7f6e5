package forum

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"
	"unicode"

	"github.com/handraise/handraise/pkg/endpoint"
	"github.com/handraise/handraise/pkg/post"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Settings is one entry under sources in the config.
type Settings struct {
	// Type names the platform.
	Type string `yaml:"type"`
	// URL is the site, and the only place that the credential is sent to.
	URL string `yaml:"url"`
	// Course is Handraise's name for the course, and ForumCourse the platform's id, where they differ.
	Course      string `yaml:"course"`
	ForumCourse string `yaml:"forum_course"`

	// Token is the API key or access token; each platform's page says which.
	Token string `yaml:"token"`
	// Username is the Discourse user that the key is for.
	Username string `yaml:"username"`
	// ClientID and ClientSecret are those of an OAuth application, for Open edX and Canvas.
	ClientID     string `yaml:"client_id"`
	ClientSecret string `yaml:"client_secret"`
	// RefreshToken is the one that Canvas issued to that application.
	RefreshToken string `yaml:"refresh_token"`
	// WebhookSecret is the secret with which Discourse signs its webhooks.
	WebhookSecret string `yaml:"webhook_secret"`

	// LinkURL starts the links to posts, where people read the forum at another address than url.
	LinkURL string `yaml:"link_url"`
	// StaffGroups names the Discourse groups or Moodle roles that are staff, beside the usual ones.
	StaffGroups []string `yaml:"staff_groups"`

	// Interval is the time between looks for new posts, and Review that between looks for edits and deletions.
	Interval time.Duration `yaml:"interval"`
	Review   time.Duration `yaml:"review"`
	// RequestsPerMinute is the source's own limit on its requests.
	RequestsPerMinute int `yaml:"requests_per_minute"`
}

// complete checks what every platform needs, and fills in the defaults.
func (s *Settings) complete() error {
	const pollsPerReview = 20
	s.Interval = cmp.Or(s.Interval, 30*time.Second)
	s.Review = cmp.Or(s.Review, pollsPerReview*s.Interval)
	s.RequestsPerMinute = cmp.Or(s.RequestsPerMinute, 300)
	if s.Interval < 100*time.Millisecond || s.Review < s.Interval || s.RequestsPerMinute < 0 {
		return errors.New("interval must be at least 100ms, review at least the interval, and requests_per_minute above 0")
	}
	sample := &v1.Post{Course: s.Course, Id: "1", Deleted: true}
	if err := post.Check(sample); err != nil {
		return err
	}
	s.Course = sample.Course
	// A secret that was read from a file often ends in a line break.
	for _, secret := range []*string{&s.Token, &s.Username, &s.ClientID, &s.ClientSecret, &s.RefreshToken, &s.WebhookSecret} {
		if *secret = strings.TrimSpace(*secret); strings.ContainsFunc(*secret, unicode.IsControl) {
			return errors.New("a credential holds a line break or another control character: copy it again")
		}
	}
	s.URL, s.LinkURL = strings.TrimRight(s.URL, "/"), strings.TrimRight(s.LinkURL, "/")
	if s.LinkURL != "" {
		if _, err := ParseSite(s.LinkURL); err != nil {
			return fmt.Errorf("link_url %w", err)
		}
	}
	site, err := ParseSite(s.URL)
	if err != nil {
		return fmt.Errorf("url %w", err)
	}
	if site.Scheme == "http" && !endpoint.Loopback(site.Hostname()) {
		return errors.New("url must start with https://, or the credential would travel in the clear; http:// is for loopback only")
	}
	return nil
}

// ParseSite reads a site's address. Its errors do not repeat it, since it may hold a password.
func ParseSite(address string) (*url.URL, error) {
	site, err := url.Parse(address)
	if err != nil || site.Hostname() == "" || site.Scheme != "https" && site.Scheme != "http" {
		return nil, errors.New("must be the site's address, such as https://forum.example.edu")
	}
	if site.User != nil || strings.ContainsAny(address, "?#") {
		return nil, errors.New("must be the site's address alone, with no user, password, ? or #")
	}
	return site, nil
}

// CourseNumber returns the platform's id of the course, where that is a number in an address such as example.
func (s Settings) CourseNumber(example string) (string, error) {
	id := cmp.Or(s.ForumCourse, s.Course)
	if !IsNumber(id) {
		return "", fmt.Errorf("forum_course must be the number in the course's address, such as 310 in %s", example)
	}
	return id, nil
}

// Links returns the start of the links to posts.
func (s Settings) Links() string { return cmp.Or(s.LinkURL, s.URL) }
