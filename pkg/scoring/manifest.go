package scoring

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

const (
	manifestFile = "handraise.json"
	topicPrefix  = "topic:"
	absent       = -1

	minWindow, maxWindow = 16, 8192
	maxWidth             = 65536
)

// manifest says what a graph's output means. A row holds the named columns, then the features, then
// the embedding.
type manifest struct {
	Format          int      `json:"format"`
	Name            string   `json:"name"`
	Window          int      `json:"window"` // the most word pieces in one pass, with the opening and closing marks
	UrgentThreshold float64  `json:"urgent_threshold"`
	Features        int      `json:"features"`
	Embedding       int      `json:"embedding"`
	Columns         []string `json:"columns"`
	Multilingual    bool     `json:"multilingual"` // posts in other languages than English are scored too

	at columns
}

// columns are positions in a row.
type columns struct {
	urgencyRating, urgent                          int
	confusionRating, unconfused, neutral, confused int
	sentimentRating, negative, question            int
	blocked, distress                              int // may be absent
	topics                                         []int
}

func (m *manifest) width() int { return len(m.Columns) + m.Features + m.Embedding }

func readManifest(files fs.FS) (*manifest, error) {
	var m manifest
	if err := readJSON(files, manifestFile, &m); err != nil {
		return nil, err
	}
	if err := m.check(); err != nil {
		return nil, fmt.Errorf("%s: %w", manifestFile, err)
	}
	return &m, nil
}

func readJSON(files fs.FS, name string, into any) error {
	data, err := fs.ReadFile(files, name)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("it has no %s, so it is not a Handraise model", name)
	}
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, into); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func (m *manifest) check() error {
	switch {
	case m.Format != 1:
		return fmt.Errorf("format is %d, and this version of Handraise reads format 1", m.Format)
	case m.Name == "":
		return errors.New("name is missing")
	case m.Window < minWindow || m.Window > maxWindow:
		return fmt.Errorf("window is %d, and must be from %d to %d", m.Window, minWindow, maxWindow)
	case m.UrgentThreshold <= 0 || m.UrgentThreshold >= 1:
		return fmt.Errorf("urgent_threshold is %g, and must be between 0 and 1", m.UrgentThreshold)
	case min(m.Features, m.Embedding) < 0 || max(m.Features, m.Embedding) > maxWidth:
		return fmt.Errorf("features and embedding must be from 0 to %d", maxWidth)
	}
	return m.locateColumns()
}

func (m *manifest) locateColumns() error {
	var missing []string
	required := func(name string) int {
		i := slices.Index(m.Columns, name)
		if i == absent {
			missing = append(missing, name)
		}
		return i
	}
	m.at = columns{
		urgencyRating: required("urgency_rating"), urgent: required("urgent"),
		confusionRating: required("confusion_rating"),
		unconfused:      required("unconfused"), neutral: required("neutral"), confused: required("confused"),
		sentimentRating: required("sentiment_rating"), negative: required("negative"), question: required("question"),
		blocked: slices.Index(m.Columns, "blocked"), distress: slices.Index(m.Columns, "distress"),
	}
	if len(missing) > 0 {
		return fmt.Errorf("columns lacks %s", strings.Join(missing, ", "))
	}
	for i, name := range m.Columns {
		if strings.HasPrefix(name, topicPrefix) {
			m.at.topics = append(m.at.topics, i)
		}
	}
	return nil
}
