package adapt

import (
	"math"

	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

// Worth is how much a label for a post would teach: most where the model is
// least sure whether it is urgent, and then of its level of confusion.
func Worth(p *v1.LabeledPost) float64 {
	urgent, c := p.GetUrgency().GetProbability(), p.GetConfusion()
	return 2*entropy(urgent, 1-urgent) + entropy(c.GetUnconfused(), c.GetNeutral(), c.GetConfused())
}

func entropy(chances ...float64) (total float64) {
	for _, chance := range chances {
		total -= chance * math.Log(max(chance, 1e-9))
	}
	return total
}
