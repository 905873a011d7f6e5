package scoring

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"
)

const (
	tokenizerFile = "tokenizer.json"

	// The cache of words is bounded at about 15 MB.
	maxCachedWords     = 100_000
	maxCachedWordBytes = 32
	// The library needs hundreds of bytes of memory for each byte of its input.
	maxEncodeBytes = 8 << 10
)

// tokenizer turns text into word pieces with the model's own tokenizer. That spends most of its
// time on offsets that are not needed here, so each word's pieces are remembered.
type tokenizer struct {
	encode      func(text string, marked bool) ([]uint32, error)
	reserved    *strings.Replacer
	open, close []uint32 // the marks around a window, such as [CLS] and [SEP]
	filler      uint32   // an ordinary piece
	unknown     []uint32 // what a word outside the vocabulary becomes
	byWord      bool     // a text's pieces are those of its words, joined

	words  sync.Map
	cached atomic.Int64
}

// reservedWords checks a model's tokenizer and returns the words that it treats as marks.
func reservedWords(files fs.FS) ([]string, error) {
	var file struct {
		Padding, Truncation any
		Added               []struct {
			Content string
			Special bool
		} `json:"added_tokens"`
	}
	if err := readJSON(files, tokenizerFile, &file); err != nil {
		return nil, err
	}
	if file.Padding != nil || file.Truncation != nil {
		return nil, fmt.Errorf(`%s pads or cuts every text: set its "padding" and "truncation" to null`, tokenizerFile)
	}
	var words []string
	for _, token := range file.Added {
		if token.Special && token.Content != "" {
			words = append(words, token.Content)
		}
	}
	return words, nil
}

// newTokenizer learns what it needs about a tokenizer by trying it, so that any kind will do.
func newTokenizer(encode func(string, bool) ([]uint32, error), reserved []string) (*tokenizer, error) {
	// A NUL would end the C string. A space inside "[SEP]" keeps it text.
	replacements := []string{"\x00", " "}
	for _, word := range reserved {
		_, first := utf8.DecodeRuneInString(word)
		replacements = append(replacements, word, word[:first]+" "+word[first:])
	}
	t := &tokenizer{encode: encode, reserved: strings.NewReplacer(replacements...), byWord: true}

	const probe = "Why isn't\nthe mean, 3.5, unbiased? Help"
	plain, plainErr := encode(probe, false)
	marked, markedErr := encode(probe, true)
	joined, joinedErr := t.pieces(probe)
	unknown, _ := encode("\u16a0", false) // a tokenizer may have no piece for unknown words
	if err := errors.Join(plainErr, markedErr, joinedErr); err != nil {
		return nil, fmt.Errorf("trying %s: %w", tokenizerFile, err)
	}
	t.byWord, t.unknown = slices.Equal(plain, joined), unknown
	for i := 0; len(plain) > 0 && i+len(plain) <= len(marked) && len(marked)-len(plain) < minWindow/2; i++ {
		if slices.Equal(marked[i:i+len(plain)], plain) {
			t.open, t.close, t.filler = marked[:i], marked[i+len(plain):], plain[0]
			return t, nil
		}
	}
	return nil, fmt.Errorf("%s does not give a text's pieces between a few opening and closing marks", tokenizerFile)
}

// pieces returns all of a text's word pieces, without marks.
func (t *tokenizer) pieces(text string) ([]uint32, error) {
	pieces := make([]uint32, 0, len(text)/4+4)
	if !t.byWord {
		return t.appendEncoded(pieces, text)
	}
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ' ' || r == '\n' }) {
		more, err := t.word(word)
		if err != nil {
			return nil, err
		}
		pieces = append(pieces, more...)
	}
	return pieces, nil
}

// knows reports whether the vocabulary holds a word whole.
func (t *tokenizer) knows(word string) bool {
	pieces, err := t.word(word)
	return err == nil && len(pieces) == 1 && !slices.Equal(pieces, t.unknown)
}

func (t *tokenizer) word(word string) ([]uint32, error) {
	if pieces, ok := t.words.Load(word); ok {
		return pieces.([]uint32), nil
	}
	pieces, err := t.appendEncoded(nil, word)
	if err != nil || len(word) > maxCachedWordBytes {
		return pieces, err
	}
	if t.cached.Add(1)%maxCachedWords == 0 {
		t.words.Clear()
	}
	t.words.Store(strings.Clone(word), pieces) // the clone lets the post be freed
	return pieces, nil
}

func (t *tokenizer) appendEncoded(pieces []uint32, text string) ([]uint32, error) {
	text = t.reserved.Replace(text)
	for text != "" {
		n := nextCut(text)
		more, err := t.encode(text[:n], false)
		if err != nil {
			return nil, err
		}
		pieces, text = append(pieces, more...), text[n:]
	}
	return pieces, nil
}

// nextCut is how much of text to encode at once: up to a space if there is one, else up to a character.
func nextCut(text string) int {
	if len(text) <= maxEncodeBytes {
		return len(text)
	}
	if space := strings.LastIndexByte(text[:maxEncodeBytes], ' '); space > 0 {
		return space
	}
	n := maxEncodeBytes
	for n > maxEncodeBytes-utf8.UTFMax && !utf8.RuneStart(text[n]) {
		n--
	}
	return n
}
