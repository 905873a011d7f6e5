package export

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/jszwec/csvutil"
)

// Rows writes as CSV the structs that each yields, under the names in their tag.
func Rows[T any](out io.Writer, tag string, each func(visit func(T) error) error) error {
	w := csv.NewWriter(out)
	encoder := csvutil.NewEncoder(w)
	encoder.Tag = tag
	encoder.WithMarshalers(csvutil.NewMarshalers(
		csvutil.MarshalFunc(func(s string) ([]byte, error) { return cell(s), nil }),
		csvutil.MarshalFunc(func(list []string) ([]byte, error) { return cell(strings.Join(list, "; ")), nil }),
		csvutil.MarshalFunc(func(x float64) ([]byte, error) { return strconv.AppendFloat(nil, x, 'f', -1, 64), nil }),
		csvutil.MarshalFunc(func(t time.Time) ([]byte, error) {
			if t.IsZero() {
				return nil, nil
			}
			return t.MarshalText()
		}),
	))
	if err := encoder.EncodeHeader(*new(T)); err != nil {
		return err
	}
	if err := each(func(row T) error { return encoder.Encode(row) }); err != nil {
		return err
	}
	w.Flush()
	return w.Error()
}

// cell keeps text as text: a terminal finds no control character in it, and a spreadsheet no formula.
func cell(s string) []byte {
	s = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' {
			return ' '
		}
		return r
	}, s)
	if start := strings.TrimSpace(s); start != "" && strings.ContainsRune("=+-@＝＋－＠", []rune(start[:min(len(start), 4)])[0]) {
		s = "'" + s
	}
	return []byte(s)
}
