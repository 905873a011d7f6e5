package postfile

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/handraise/handraise/pkg/post"
)

// Labels are the ratings that a file gives its posts, for training and evaluation. Those it lacks are nil.
type Labels struct {
	// Urgency, Confusion and Sentiment run from 1 to 7.
	Urgency   *float64 `json:"urgency,omitempty"`
	Confusion *float64 `json:"confusion,omitempty"`
	Sentiment *float64 `json:"sentiment,omitempty"`
	// Question, Blocked and Distress run from 0 to 1.
	Question *float64 `json:"question,omitempty"`
	Blocked  *float64 `json:"blocked,omitempty"`
	Distress *float64 `json:"distress,omitempty"`
	Topic    string   `json:"topic,omitempty"`
}

func readLabels(v *values) (Labels, error) {
	l := Labels{Topic: v[topic]}
	for _, label := range [...]struct {
		column    column
		value     **float64
		low, high float64
	}{
		{urgency, &l.Urgency, 1, 7}, {confusion, &l.Confusion, 1, 7}, {sentiment, &l.Sentiment, 1, 7},
		{question, &l.Question, 0, 1}, {blocked, &l.Blocked, 0, 1}, {distress, &l.Distress, 0, 1},
	} {
		spelling := v[label.column]
		if spelling == "" {
			continue
		}
		n, err := parseNumber(spelling)
		if yes, ok := post.ParseBool(spelling); ok && label.high == 1 {
			if n, err = 0, nil; yes {
				n = 1
			}
		}
		if inRange := n >= label.low && n <= label.high; err != nil || !inRange {
			return Labels{}, fmt.Errorf("%s must be a number from %g to %g, not %s", columns[label.column].field, label.low, label.high, post.Quote(spelling))
		}
		*label.value = &n
	}
	return l, nil
}

// parseNumber takes a decimal comma too. No rating or date has thousands, so that is never ambiguous.
func parseNumber(s string) (float64, error) {
	return strconv.ParseFloat(strings.Replace(s, ",", ".", 1), 64)
}
