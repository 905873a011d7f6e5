package tagger_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/handraise/handraise/pkg/ontology"
	"github.com/handraise/handraise/pkg/tagger"
)

func bundled(t testing.TB) *ontology.Ontology {
	t.Helper()
	o, err := ontology.Load(t.Context(), ontology.Source{Location: ontology.Bundled})
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func named(names ...string) *ontology.Ontology {
	o := new(ontology.Ontology)
	for _, name := range names {
		o.Concepts = append(o.Concepts, ontology.Concept{Name: name})
	}
	return o
}

// expect takes each text's concepts joined by "+".
func expect(t *testing.T, o *ontology.Ontology, cases map[string]string) {
	t.Helper()
	tags := tagger.New(o)
	for text, want := range cases {
		if got := strings.Join(tags.Tag(text), "+"); got != want {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}

func TestSpellingAndInflectionDoNotMatter(t *testing.T) {
	expect(t, bundled(t), map[string]string{
		"P-VALUES, p values and pvalues":      "p-value",
		"we got p<.05":                        "p-value",
		"Quiz 2 Why divide by n-1?":           "sample variance",
		"why are we dividing by (n − 1) here": "sample variance",
		"two boxplots":                        "box plot",
		"non-parametric tests":                "nonparametric test",
		"both null hypotheses":                "null hypothesis",
		"hypothesis testing is hard":          "hypothesis test",
		"a randomised controlled trial":       "randomized controlled trial",
		"Bayes’s theorem":                     "Bayes' theorem",
		"the standard\ndeviation's units":     "standard deviation",
		"do the CIs overlap":                  "confidence interval",
		"the OR is 2.1":                       "odds ratio",
	})
	expect(t, named("Schrödinger equation", "C++", "the bootstrap", "Markov chain Monte Carlo (MCMC)", "solving equations", "matrices", "标准差"), map[string]string{
		"the schrodinger equations": "Schrödinger equation",
		"c++ or C#?":                "C++",
		"try bootstrapping":         "the bootstrap",
		"mcmc is slow":              "Markov chain Monte Carlo (MCMC)",
		"I can't solve equations":   "solving equations",
		"a matrix":                  "matrices",
		"为什么标准差这么大":                 "标准差",
	})
}

func TestOnlyWholeAndLongestPhrasesCount(t *testing.T) {
	expect(t, bundled(t), map[string]string{
		"It is probably a comedian.":              "",
		"That is the standard. Error messages...": "",
		"see https://example.org/median/variance": "",
		"the sample variance":                     "sample variance",
		"logistic regression":                     "logistic regression",
		"a random sample size":                    "random sampling+sample size",
		"an odd number":                           "",
	})
}

func TestEverydaySensesDoNotCount(t *testing.T) {
	spreadsheet := named("mean", "power", "function", "range", "mode", "normal", "set", "sample", "average", "OR")
	for _, text := range []string{
		"What do you mean?", "I mean, it is late.", "Does this mean I fail?", "That means a lot.", "By all means ask.",
		"It was meant kindly, and the meaning is clear.", "Don't be mean.", "That was a mean trick.", "What does the red cross mean?",
		"The power went out at home.", "My power cable broke.", "Where are the power point slides?", "You have the power to change this.",
		"The search function is broken.", "I can't function without coffee.", "I don't understand the function of this button.",
		"We cover a wide range of topics.", "Ages range from 9 to 90.", "My laptop was in sleep mode.", "Is dark mode available?",
		"Is that normal?", "It is normal to feel lost.", "Things are back to normal.", "I set an alarm.", "When is problem set 3 due?",
		"Call set.seed first.", "Could you post a sample answer?", "On average I study at night.", "Is it pass OR fail, this or that?",
	} {
		expect(t, spreadsheet, map[string]string{text: ""})
		expect(t, bundled(t), map[string]string{text: ""})
	}
	expect(t, bundled(t), map[string]string{
		"What does the p-value mean?":                  "p-value",
		"What do you mean by variance?":                "variance",
		"A larger sample means a smaller variance.":    "variance",
		"Does a high variance mean trouble?":           "variance",
		"I lost power during the quiz on the median.":  "median",
		"The video on variance is in full screen mode": "variance",
	})
}

func TestTechnicalSensesOfEverydayWordsCount(t *testing.T) {
	expect(t, named("mean", "median", "power", "function", "range", "mode", "set", "cell", "force"), map[string]string{
		"Why is the mean so large?":         "mean",
		"What does the mean mean?":          "mean",
		"I get mean = 4.2":                  "mean",
		"Mean, median and mode all differ.": "mean+median+mode",
		"Should I use mean or median?":      "mean+median",
		"How do I find the mode?":           "mode",
		"How is this? Calculate the power.": "power",
		"What does power mean?":             "power",
		"What do you mean by power?":        "power",
		"I am confused about sets.":         "set",
		"I don't understand functions":      "function",
		"Is the range of a function a set?": "function+range+set",
		"What is a cell?":                   "cell",
		"the formula for force":             "force",
	})
}

func TestALabelWinsOverAnIdiom(t *testing.T) {
	expect(t, named("power", "purchasing power"), map[string]string{"purchasing power fell": "purchasing power"})
}

func TestAnyLabelIsFoundInAnyCaseAndHyphenation(t *testing.T) {
	o := bundled(t)
	tags := tagger.New(o)
	rapid.Check(t, func(t *rapid.T) {
		c := rapid.SampledFrom(o.Concepts).Draw(t, "concept")
		label := rapid.SampledFrom(append([]string{c.Name}, c.Synonyms...)).Draw(t, "label")
		gap := rapid.SampledFrom([]string{" ", "-", "–", "  ", "\u00a0"}).Draw(t, "gap")
		label = strings.NewReplacer(" ", gap, "-", gap).Replace(label)
		if rapid.Bool().Draw(t, "capitals") {
			label = strings.ToUpper(label)
		}
		if got := tags.Tag("Please define the " + label + "."); !slices.Equal(got, []string{c.Name}) {
			t.Fatalf("%q gave %q, want %q", label, got, c.Name)
		}
	})
}

func TestOneTaggerServesManyGoroutines(t *testing.T) {
	tags := tagger.New(bundled(t))
	var group sync.WaitGroup
	for _, name := range []string{"median", "variance", "histogram", "odds ratio"} {
		group.Go(func() {
			for range 2000 {
				if got := tags.Tag("about the " + name); !slices.Equal(got, []string{name}) {
					t.Errorf("got %q, want %q", got, name)
					return
				}
			}
		})
	}
	group.Wait()
}

func FuzzTagGivesSortedKnownNames(f *testing.F) {
	f.Add("kernel (K)", "Isn't the kernel's p<.05, e.g. x_y C++ 标准差 www.example.org")
	f.Fuzz(func(t *testing.T, label, text string) {
		got := tagger.New(named(label, "mean")).Tag(text + " " + label)
		if !slices.IsSorted(got) || slices.ContainsFunc(got, func(name string) bool { return name != label && name != "mean" }) {
			t.Fatalf("got %q", got)
		}
	})
}

// benchmarkPost is as long as an average real post, and names more concepts than most.
const benchmarkPost = "Hi all, I have watched the second video twice and I still don't see what the standard error means. " +
	"If the sample is large, why are we dividing by n-1, and does that change the mean or only the confidence intervals? " +
	"I got a p-value of 0.03 but the grader marked it wrong. Thanks for any help!"

// padded fills the bundled ontology up with phrases made from its own words and
// the post's, so that the post keeps starting down paths that lead nowhere.
func padded(b *testing.B, size int) *ontology.Ontology {
	o := bundled(b)
	o.Concepts = o.Concepts[:min(size, len(o.Concepts))]
	words := strings.Fields(benchmarkPost)
	for _, c := range o.Concepts {
		words = append(words, strings.Fields(c.Name)...)
	}
	random := rand.New(rand.NewPCG(1, 1))
	pick := func() string { return words[random.IntN(len(words))] }
	for i := len(o.Concepts); i < size; i++ {
		o.Concepts = append(o.Concepts, ontology.Concept{
			Name: fmt.Sprintf("%s %s term%d", pick(), pick(), i), Synonyms: []string{pick() + " " + pick() + " " + pick()},
		})
	}
	return o
}

func BenchmarkTag(b *testing.B) {
	for _, size := range []int{100, 10_000} {
		b.Run(fmt.Sprint("concepts=", size), func(b *testing.B) {
			tags := tagger.New(padded(b, size))
			for b.Loop() {
				tags.Tag(benchmarkPost)
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "posts/s")
		})
	}
}

func BenchmarkNew(b *testing.B) {
	for _, size := range []int{100, 10_000, 100_000} {
		b.Run(fmt.Sprint("concepts=", size), func(b *testing.B) {
			o := padded(b, size)
			for b.Loop() {
				tagger.New(o)
			}
		})
	}
}
