//go:build cgo && ORT

package scoring

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestRememberedWordsGiveTheTokenizersOwnPieces(t *testing.T) {
	m := openDefault(t)
	if !m.tokenizer.byWord {
		t.Fatal("the default model's words are not remembered")
	}
	part := rapid.OneOf(
		rapid.SampledFrom([]string{" ", " ", "\n", "\t", "\u00a0", "\u0301", "don't", "p<0.05", "Écart", "方差", "heteroscedastic", "[link]"}),
		rapid.StringMatching(`[^\x00]{1,8}`))
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(part).Draw(t, "parts"), "")
		want, _ := m.network.encode(text, false)
		if got, err := m.tokenizer.pieces(text); err != nil || !slices.Equal(got, want) {
			t.Fatalf("got %v (error: %v), want %v", got, err, want)
		}
	})
}

func TestMarksWrittenInAPostStayText(t *testing.T) {
	m := openDefault(t)
	got, err := m.tokenizer.pieces("What do [CLS] and x[SEP]y mean? [MASK][PAD]")
	want, _ := m.network.encode("what do [cls] and x[sep]y mean? [mask][pad]", false)
	if err != nil || !slices.Equal(got, want) || slices.Contains(got, m.tokenizer.close[0]) {
		t.Errorf("got %v (error: %v), want %v", got, err, want)
	}
}

// bytewise is a tokenizer that keeps spaces, as RoBERTa's does, and so cannot be run word by word.
func bytewise(longest *int) func(string, bool) ([]uint32, error) {
	return func(text string, _ bool) (pieces []uint32, _ error) {
		*longest = max(*longest, len(text))
		for _, r := range text {
			pieces = append(pieces, uint32(r))
		}
		return pieces, nil
	}
}

func TestAnyTokenizerReadsAHugePostWholeInBoundedParts(t *testing.T) {
	longest := 0
	tk, err := newTokenizer(bytewise(&longest), nil)
	if err != nil {
		t.Fatal(err)
	}
	text := calm(5000) + strings.Repeat("方", 20_000)
	want, _ := bytewise(new(int))(text, false)
	if got, err := tk.pieces(text); err != nil || !slices.Equal(got, want) || longest > maxEncodeBytes {
		t.Errorf("got %d pieces of %d, in parts of up to %d bytes (error: %v)", len(got), len(want), longest, err)
	}
}

func TestTheMemoryOfWordsIsBounded(t *testing.T) {
	tk, err := newTokenizer(bytewise(new(int)), nil)
	if err != nil {
		t.Fatal(err)
	}
	for i := range maxCachedWords + 1000 {
		tk.knows(strconv.Itoa(i))
	}
	held := 0
	for range tk.words.Range {
		held++
	}
	if held > maxCachedWords {
		t.Errorf("%d words are held", held)
	}
}
