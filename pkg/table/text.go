package table

import (
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text is a window that moves over a text file, for parsers that must look ahead and then recover from a bad record.
// It yields UTF-8, from UTF-16 if a byte-order mark says so, with each line end as \n.
type Text struct {
	source  countingReader
	decoded io.Reader
	chunk   []byte
	window  string
	afterCR bool
	ended   bool
	err     error
	line    int
	skipped int64
}

type countingReader struct {
	io.Reader
	count int64
}

func (c *countingReader) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	c.count += int64(n)
	return n, err
}

// NewText returns a window at the start of r.
func NewText(r io.Reader) *Text {
	t := &Text{source: countingReader{Reader: r}, line: 1}
	t.decoded = transform.NewReader(&t.source, unicode.BOMOverride(transform.Nop))
	return t
}

// Peek returns the text ahead: at least n bytes, unless it reports that this is all that is left.
// Callers clone what they keep, so as not to hold on to the whole window.
func (t *Text) Peek(n int) (text string, all bool) {
	const firstChunk, largestChunk = 4 << 10, 64 << 10
	if len(t.window) >= n || t.ended {
		return t.window, t.ended
	}
	// Chunks start small, because most HTTP bodies are.
	if len(t.chunk) < largestChunk {
		t.chunk = make([]byte, max(firstChunk, 2*len(t.chunk)))
	}
	var window strings.Builder
	window.WriteString(t.window)
	for goal := max(n, len(t.window)+len(t.chunk)/2); window.Len() < goal && !t.ended; {
		read, err := t.decoded.Read(t.chunk)
		window.WriteString(t.unixLineEnds(string(t.chunk[:read])))
		if t.ended = err != nil; !errors.Is(err, io.EOF) {
			t.err = err
		}
	}
	t.window = window.String()
	return t.window, t.ended
}

func (t *Text) unixLineEnds(chunk string) string {
	if chunk == "" {
		return ""
	}
	split := t.afterCR
	t.afterCR = strings.HasSuffix(chunk, "\r")
	if split {
		chunk = strings.TrimPrefix(chunk, "\n")
	}
	return strings.ReplaceAll(strings.ReplaceAll(chunk, "\r\n", "\n"), "\r", "\n")
}

// Skip moves past n bytes that Peek has returned.
func (t *Text) Skip(n int) {
	t.line += strings.Count(t.window[:n], "\n")
	t.window = t.window[n:]
	t.skipped += int64(n)
}

// SkipLine moves past the next line end, however far away it is.
func (t *Text) SkipLine() {
	for {
		text, all := t.Peek(1)
		if i := strings.IndexByte(text, '\n'); i >= 0 {
			t.Skip(i + 1)
			return
		}
		if t.Skip(len(text)); all {
			return
		}
	}
}

// Line returns the number of the line at the start of the window.
func (t *Text) Line() int { return t.line }

// BytesRead returns how much of the file has been taken in.
func (t *Text) BytesRead() int64 { return t.source.count }

// Err returns the error that ended the text early, if any.
func (t *Text) Err() error { return t.err }
