//go:build cgo && ORT

package scoring

import (
	"strings"
	"testing"
)

func TestConvLTellsAPleaFromThanksEvenAfterCalmText(t *testing.T) {
	name, got := scoredBy(t, "convl", plea, calm(2000)+" "+plea, thanks, calm(2000))
	if !strings.HasPrefix(name, "convl@") {
		t.Errorf("the name is %s", name)
	}
	for i, want := range []bool{true, true, false, false} {
		if got[i].Unscored != "" || got[i].Urgency.Urgent != want {
			t.Errorf("post %d: got %q %v, want urgent to be %t", i, got[i].Unscored, got[i].Urgency, want)
		}
	}
}
