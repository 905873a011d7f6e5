package course

import (
	"cmp"
	"math"
)

// Confusion is the share of some posts that are confused.
type Confusion struct {
	Posts int `json:"posts"`
	Vector
	Share float64 `json:"share"`
	// Low and High are the share's 95% Wilson interval.
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// enoughConfused is the fewest confused posts that say something about the class.
const enoughConfused = 3

// Telling tells whether there are that many.
func (c Confusion) Telling() bool { return c.Confused >= enoughConfused }

func confusionOf(v Vector) Confusion {
	const z = 1.96
	n := float64(v.Total())
	share := float64(v.Confused) / n
	centre, half := share+z*z/(2*n), z*math.Sqrt(share*(1-share)/n+z*z/(4*n*n))
	round := func(x float64) float64 { return math.Abs(math.Round(1000*x) / 1000) }
	return Confusion{v.Total(), v, round(share), round((centre - half) / (1 + z*z/n)), round((centre + half) / (1 + z*z/n))}
}

// compare orders by how confusing something surely is: by the low end of the
// interval, among those with enough confused posts, and by the counts among the rest.
func (c Confusion) compare(other Confusion) int {
	if !c.Telling() && !other.Telling() {
		return cmp.Or(cmp.Compare(c.Confused, other.Confused), cmp.Compare(c.Posts, other.Posts))
	}
	return cmp.Or(
		compareFlags(c.Telling(), other.Telling()),
		cmp.Compare(c.Low, other.Low),
		cmp.Compare(c.Posts, other.Posts),
	)
}

// trend names a change in the confused share that a two-proportion test finds at the 10% level.
func trend(earlier, latest Vector) string {
	a, b := float64(earlier.Total()), float64(latest.Total())
	pooled := float64(earlier.Confused+latest.Confused) / (a + b)
	// With no posts on one side, or no variation, z is NaN and passes neither test.
	z := (float64(latest.Confused)/b - float64(earlier.Confused)/a) / math.Sqrt(pooled*(1-pooled)*(1/a+1/b))
	switch {
	case z > 1.645 && latest.Confused >= enoughConfused:
		return "rising"
	case z < -1.645 && earlier.Confused >= enoughConfused:
		return "falling"
	}
	return "steady"
}
