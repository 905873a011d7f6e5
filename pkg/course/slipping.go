package course

import (
	"fmt"
	"math"

	storev1 "github.com/handraise/handraise/proto/handraise/store/v1"
)

// Most learners post once, so every sign of slipping takes repeated evidence.
const (
	// recentDays is how far back confusion and unanswered questions count.
	recentDays = 21
	// repeatedConfusion is the fewest confused posts that are a sign, when they are at least half of the recent ones.
	repeatedConfusion = 3
	// repeatedUnanswered is the fewest unanswered posts that are a sign.
	repeatedUnanswered = 2
	// regularDays is the number of days with a post that makes a regular.
	regularDays = 4
	// A regular has gone quiet after quietDays, and quietGaps times their usual gap
	// between posts. After goneDays it is too late for the prompt to be of use.
	quietDays, quietGaps, goneDays = 10, 3, 42
)

// slipping weighs the signs that a learner is slipping, and says them in words.
func slipping(days []*storev1.Day, today day) (concern float64, reasons []string) {
	reasons = []string{}
	var (
		recent               Vector
		unanswered, distress int
		first, last          day
		active               int
	)
	for _, d := range days {
		if day(d.Day).since(today - recentDays + 1) {
			recent.add(vectorOf(d))
			unanswered += int(d.Unanswered)
			distress += int(d.Distress)
		}
		if day(d.Day) != undated {
			if active++; active == 1 {
				first = day(d.Day)
			}
			last = day(d.Day)
		}
	}
	if recent.Confused >= repeatedConfusion && 2*recent.Confused >= recent.Total() {
		concern += float64(recent.Confused*recent.Confused) / float64(recent.Total())
		reasons = append(reasons, fmt.Sprintf("confused in %d of %d recent posts", recent.Confused, recent.Total()))
	}
	if unanswered >= repeatedUnanswered {
		concern += float64(unanswered)
		reasons = append(reasons, fmt.Sprintf("%d recent questions unanswered", unanswered))
	}
	// Silence follows calm posts as often as confused ones, so what came before it adds nothing.
	if silence := int(today - last); active >= regularDays && silence >= quietDays && silence <= goneDays &&
		silence*(active-1) >= quietGaps*int(last-first) {
		concern += 1 + math.Log2(float64(active))
		reasons = append(reasons, fmt.Sprintf("went quiet: posted on %d days, then nothing for %d", active, silence))
	}
	// One post in distress is the queue's business. It marks the learner along with other evidence.
	if distress > 0 && (concern > 0 || distress > 1 || recent.Confused >= 2) {
		concern += 3
		reasons = append(reasons, "wrote in distress")
	}
	return math.Round(100*concern) / 100, reasons
}
