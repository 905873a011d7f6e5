package postfile

import (
	"slices"
	"strings"

	"github.com/handraise/handraise/pkg/post"
	"github.com/handraise/handraise/pkg/table"
)

// column is something that an export can say about a post.
type column int

const (
	course column = iota
	id
	thread
	parent
	author
	authorID
	authorName
	firstName
	lastName
	email
	role
	isStaff
	category
	title
	body
	bodyFormat
	url
	createdAt
	day
	clock
	updatedAt
	deletedAt
	postType
	visibility
	anonymous
	anonymousToPeers
	private
	resolved
	deleted
	backfill
	accepted
	urgency
	confusion
	sentiment
	question
	blocked
	distress
	topic
	columnCount
)

// values holds a record's text by column.
type values [columnCount]string

// columns gives each column's field and its names in table.Key form. Of several in one file, the first listed wins.
var columns = [columnCount]struct {
	field post.Field
	names string
}{
	course: {post.Course, "course courseid coursekey coursecode courseshortname coursename coursedisplayname coursetitle"},
	// In a table of comments, post_id is shared by many rows, so it comes last.
	id:     {post.ID, "id forumpostid commentid messageid entryid uuid postid"},
	thread: {post.Thread, "thread threadid commentthreadid discussionid discussion discussiontopicid topicid conversationid"},
	parent: {post.Parent, "parent parentid parentpostid parentpost parentcommentid replyto replytoid inreplyto inreplytoid"},

	author:     {"author", "author user username authorusername userusername poster postedby createdby student learner sender"},
	authorID:   {post.AuthorID, "authorid userid forumuid uid studentid learnerid posterid anonscreenname"},
	authorName: {post.AuthorName, "authorname userfullname fullname displayname authordisplayname userdisplayname studentname learnername name"},
	firstName:  {post.AuthorName, "firstname givenname authorfirstname userfirstname"},
	lastName:   {post.AuthorName, "lastname surname familyname authorlastname userlastname"},
	email:      {post.AuthorID, "authoremail useremail studentemail email emailaddress"},
	role:       {post.Role, "role authorrole userrole courserole roles usertype authortype authorlabel"},
	isStaff:    {"staff", "isstaff staff isinstructor authorisstaff"},

	category:   {post.Category, "category categoryname forum forumname folder folders subforum board channel"},
	title:      {post.Title, "title posttitle subject threadtitle topictitle discussiontitle heading"},
	body:       {post.Body, "body text posttext postbody postcontent messagetext messagebody commenttext commentbody bodytext questiontext message content raw bodyhtml cooked comment post"},
	bodyFormat: {post.Format, "format bodyformat textformat"},
	url:        {post.URL, "url posturl permalink link htmlurl"},

	createdAt: {post.CreatedAt, "createdat created createdon createddate datecreated createdtime timecreated creationdate creationtime createdutc " +
		"postedat posted postedon postdate posttime dateposted publishedat timestamp datetime"},
	day:       {post.CreatedAt, "date"},
	clock:     {post.CreatedAt, "time"},
	updatedAt: {post.UpdatedAt, "updatedat updated updatedon modified modifiedat lastmodified timemodified datemodified editedat lastedited lastupdated"},
	deletedAt: {"deleted_at", "deletedat"},

	postType:         {"post_type", "posttype"},
	visibility:       {"visibility", "visibility"},
	anonymous:        {post.Anonymous, "anonymous isanonymous anon"},
	anonymousToPeers: {post.Anonymous, "anonymoustopeers"},
	private:          {post.Private, "private isprivate"},
	resolved:         {post.Resolved, "resolved isresolved solved issolved"},
	deleted:          {post.Deleted, "deleted isdeleted"},
	backfill:         {post.Backfill, "backfill"},
	accepted:         {post.Accepted, "accepted isaccepted acceptedanswer"},

	urgency:   {"urgency", "urgency labelsurgency"},
	confusion: {"confusion", "confusion labelsconfusion"},
	sentiment: {"sentiment", "sentiment labelssentiment"},
	question:  {"question", "question isquestion labelsquestion"},
	blocked:   {"blocked", "blocked labelsblocked"},
	distress:  {"distress", "distress labelsdistress"},
	topic:     {"topic", "topic labelstopic"},
}

// match is a column and the place of a name in its list, counted from 1. The zero match is an unknown name.
type match struct {
	column column
	rank   int
}

var matches = func() map[string]match {
	all := map[string]match{}
	for c, spec := range columns {
		for i, name := range strings.Fields(spec.names) {
			all[name] = match{column(c), i + 1}
		}
	}
	return all
}()

func matchName(name string) match {
	if m, ok := matches[name]; ok {
		return m
	}
	return matches[table.Key(name)]
}

func among(name string, names ...string) bool { return slices.Contains(names, name) }

// chooser fills a record's values from names in any order.
type chooser struct {
	values *values
	ranks  [columnCount]int
}

// offer keeps the value if its name is the column's best so far. Text and flags are taken from whichever of their
// columns has some, while ids never mix two columns.
func (c *chooser) offer(m match, value string) {
	held := c.values[m.column]
	take := c.ranks[m.column] == 0 || m.rank < c.ranks[m.column]
	switch m.column {
	case body:
		take = value != "" && (take || held == "")
	case anonymous, private:
		set, _ := post.ParseBool(held)
		take = !set && value != ""
	}
	if take {
		c.values[m.column], c.ranks[m.column] = value, m.rank
	}
}
