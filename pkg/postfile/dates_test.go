package postfile_test

import (
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/handraise/handraise/pkg/postfile"
)

func TestEachSpellingOfATimeIsTheSameInstant(t *testing.T) {
	for _, spelling := range []string{
		"2027-01-25T09:30", "2027-01-25 10:30:00+01:00", "2027-01-25 09:30:00 +0000 UTC", "2027/1/25 9:30", "2027-01-25 1:30 AM PST", "2027年1月25日 09:30",
		"25/01/2027 09:30", "1/25/27 9:30 AM", "25.01.2027, 09:30:00", "25-Jan-27 9:30", "25-01-2027 09:30", "9:30 25/1/2027",
		"January 25th, 2027 at 9:30am", "Monday, 25 January 2027, 9:30\u202fAM", "Jan. 25, 2027, 9:30 a.m.", "Jan 24 2027 11:30 PM -10:00", "25 Jan 2027 3pm +05:30",
		"Mon, 25 Jan 2027 09:30:00 GMT", "Mon Jan 25 04:30:00 EST 2027", "Mon Jan 25 09:30:00 +0000 2027", "Mon Jan 25 2027 10:30:00 GMT+0100 (Central European Time)",
		"1800869400", "1800869400000", "1.8008694E+09", "46412.395833333", "46412,39583333", "20270125093000", "20270125T093000Z",
	} {
		if got := onlyPost(t, "text\tcreated_at\nx\t"+spelling).GetCreatedAt().AsTime(); !got.Equal(morning) {
			t.Errorf("%s: got %v", spelling, got)
		}
	}
}

func TestWhatIsNoCertainTimeRefusesItsRow(t *testing.T) {
	for _, spelling := range []string{"2027-02-30", "31/31/2027", "3 days ago", "2027", "Jan 25", "25 Jan 2027 25:00", "25 Jan 2027 9:30 IST", "25 Jan 2027 9:30 Europe/Paris", "9:30", "NAN", "-5"} {
		rows, err := read(t, "text\tcreated_at\nx\t"+spelling, postfile.Options{})
		expectRows(t, rows, err, "2:!created_at \""+spelling)
	}
}

func TestDateOrderIsSettledByAnyRowOrByTheOption(t *testing.T) {
	for _, c := range []struct {
		content, order string
		want           time.Month
	}{
		{"text,date\na,01/02/2027\nb,13/02/2027\n", "", time.February},
		{"text,date,updated\na,01/02/2027,\nb,,02/13/2027\n", "", time.January},
		{`[{"text": "a", "date": "01/02/2027"}, {"text": "b", "date": "13/02/2027"}]`, "", time.February},
		{"text,date\na,03/03/2027\n", "", time.March},
		{"text,date\na,01/02/2027\n", "dmy", time.February},
		{"text,date\na,01/02/2027\n", "mdy", time.January},
	} {
		if rows, err := read(t, c.content, postfile.Options{DateOrder: c.order}); err != nil || rows[0].Post.GetCreatedAt().AsTime().Month() != c.want {
			t.Errorf("%q: got %v, %v", c.content, rows, err)
		}
	}
	rows, err := read(t, "text,date\na,13/02/2027\n", postfile.Options{DateOrder: "mdy"})
	expectRows(t, rows, err, `2:!created_at "13/02/2027" is not a date with the month first`)
	if _, err := read(t, "text\na\n", postfile.Options{DateOrder: "ymd"}); err == nil || !strings.Contains(err.Error(), "dmy or mdy") {
		t.Errorf("an unknown order: got %v", err)
	}
}

func TestAnyTimeSurvivesAnyUsualLayout(t *testing.T) {
	layouts := []string{time.RFC3339, time.RFC1123Z, time.RubyDate, "2/1/2006 3:04:05 PM -0700", "Jan 2, 2006 15:04:05 -07:00", "02.01.06 15:04:05Z07:00"}
	rapid.Check(t, func(r *rapid.T) {
		zone := time.FixedZone("", 1800*rapid.IntRange(-24, 26).Draw(r, "half hours"))
		want := time.Unix(rapid.Int64Range(1e9, 3e9).Draw(r, "seconds"), 0).In(zone)
		spelling := want.Format(rapid.SampledFrom(layouts).Draw(r, "layout"))
		rows, err := read(t, "text\tdate\nx\t"+spelling, postfile.Options{DateOrder: "dmy"})
		if err != nil || !rows[0].Post.GetCreatedAt().AsTime().Equal(want) {
			r.Fatalf("%s: got %v, %v", spelling, rows, err)
		}
	})
}
