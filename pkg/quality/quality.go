// Package quality measures a model's labels against the truth.
package quality

import v1 "github.com/handraise/handraise/proto/handraise/v1"

// Truth is what is known about a post. Anything may be missing.
type Truth struct {
	// Ratings from 1 to 7. Urgent is 4 or more, neutral confusion is exactly 4, negative is below 4.
	Urgency, Confusion, Sentiment *float64
	Question, Blocked, Distress   *bool
	Topic                         string
}

// Pair is a post's true labels beside the model's.
type Pair struct {
	Truth Truth
	Post  *v1.LabeledPost
}

// Report is a model's quality on a set of posts. A figure that the posts leave undefined is nil.
type Report struct {
	Posts int `json:"posts"`
	// Unscored counts the posts that the model could not read. They are in no task.
	Unscored int `json:"unscored"`
	// Tasks are those for which some post has both a true label and the model's, in the order
	// urgency, confusion, sentiment, question, blocked, distress, topic.
	Tasks []Task `json:"tasks"`
}

// Task is the quality of one label.
type Task struct {
	Name     string `json:"name"`
	N        int    `json:"n"`
	Accuracy Figure `json:"accuracy"`
	// AUC is the area under the ROC curve; for confusion, the mean of each level against the rest.
	// Topics have none, since only the likeliest is given.
	AUC *Figure `json:"auc,omitempty"`
	// F1 is that of the positive class, such as urgent, in a task that has one.
	F1 *Figure `json:"f1,omitempty"`
	// MacroF1 is the mean F1 of the classes that are true of, or given to, some post.
	MacroF1 Figure `json:"macro_f1"`
	// CalibrationError is the mean gap between probability and outcome, over ten bins of equal width.
	// The probability is that of the positive class, or without one, of the class that was given.
	CalibrationError float64  `json:"calibration_error"`
	Classes          []Class  `json:"classes"`
	Majority         Majority `json:"majority"`
}

// Figure is a measure with its 95% interval, from a seeded bootstrap over the posts.
type Figure struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Class is the quality of one value of a label.
type Class struct {
	Name      string   `json:"name"`
	Precision *float64 `json:"precision,omitempty"`
	Recall    *float64 `json:"recall,omitempty"`
	F1        *float64 `json:"f1,omitempty"`
	// Support is how many posts are truly of the class.
	Support int `json:"support"`
}

// Majority is what always guessing the commonest class would score.
type Majority struct {
	Class    string  `json:"class"`
	Accuracy float64 `json:"accuracy"`
	MacroF1  float64 `json:"macro_f1"`
}

// Measure compares the labels of posts with the truth. The same pairs always give the same report.
func Measure(pairs []Pair) Report {
	report := Report{Posts: len(pairs), Tasks: []Task{}}
	tasks := newTasks()
	for _, p := range pairs {
		if p.Post.GetUnscored() != "" {
			report.Unscored++
		} else if p.Post != nil {
			tasks.add(p.Truth, p.Post)
		}
	}
	for _, t := range tasks.all() {
		if len(t.answers) > 0 {
			report.Tasks = append(report.Tasks, t.measure())
		}
	}
	return report
}
