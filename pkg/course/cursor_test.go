package course

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzAQueueCursorIsRefusedOrKeepsItsPlace(f *testing.F) {
	f.Add(`{"b":true,"r":"0a","c":"stats101","f":"AAAAAAAAAAAAAA=="}`)
	f.Add(`{"r":5}`)
	f.Fuzz(func(t *testing.T, text string) {
		place, err := parseQueuePlace(encodeCursor(text))
		if err != nil {
			require.ErrorIs(t, err, ErrCursor)
			return
		}
		again, err := parseQueuePlace(place.cursor(nil))
		require.NoError(t, err)
		require.Equal(t, []any{place.backlog, place.from}, []any{again.backlog, again.from})
	})
}
