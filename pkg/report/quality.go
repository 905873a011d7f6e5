package report

import (
	"fmt"
	"strconv"

	"github.com/handraise/handraise/pkg/quality"
)

// Quality shows how well a model's labels match the true ones.
func (p *Page) Quality(model string, r quality.Report) {
	p.Heading("%s on %s, with 95%% intervals", model, Count(r.Posts, "labelled post"))
	if r.Unscored > 0 {
		p.Say("The model could not read %d of them, which are in no figure.", r.Unscored)
	}
	var tasks, classes [][]string
	for _, t := range r.Tasks {
		tasks = append(tasks, []string{
			t.Name, strconv.Itoa(t.N), figure(t.AUC), figure(t.F1), figure(&t.Accuracy), figure(&t.MacroF1),
			number(&t.CalibrationError), number(&t.Majority.Accuracy),
		})
		for _, c := range t.Classes {
			classes = append(classes, []string{t.Name, Excerpt(c.Name, 40), strconv.Itoa(c.Support), number(c.Precision), number(c.Recall), number(c.F1)})
		}
	}
	p.Table([]string{"Task", ">Posts", "AUC", "F1", "Accuracy", "Macro-F1", ">Calibration error", ">Majority guess"}, tasks)
	p.Heading("By class")
	p.Table([]string{"Task", "Class", ">Posts", ">Precision", ">Recall", ">F1"}, classes)
}

func figure(f *quality.Figure) string {
	if f == nil {
		return "-"
	}
	return fmt.Sprintf("%.3f (%.2f-%.2f)", f.Value, f.Low, f.High)
}

func number(x *float64) string {
	if x == nil {
		return "-"
	}
	return fmt.Sprintf("%.3f", *x)
}
