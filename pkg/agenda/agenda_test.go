package agenda_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/handraise/handraise/pkg/agenda"
	"github.com/handraise/handraise/pkg/store/sqlitestore"
)

func TestNoVisitIsLostToAClaimOrToItsWorkersDeath(t *testing.T) {
	ctx, now := t.Context(), time.UnixMilli(1_800_000_000_000)
	s, err := sqlitestore.Open(ctx, t.TempDir(), true)
	require.NoError(t, err)
	defer s.Close()
	a := agenda.Agenda{Store: s, Index: "agenda"}
	due := func(at time.Time) (names []string) {
		visits, err := a.Due(ctx, at, 0)
		require.NoError(t, err)
		for _, v := range visits {
			names = append(names, v.Name)
		}
		return names
	}
	require.NoError(t, a.Add(ctx, agenda.Visit{Name: "a b", At: now}, agenda.Visit{Name: "a b"}, agenda.Visit{Name: "later", At: now.Add(time.Hour)}))
	visits, err := a.Due(ctx, now, 0)
	require.NoError(t, err)
	claimed, err := a.Claim(ctx, visits, now)
	require.NoError(t, err)
	require.Empty(t, due(now.Add(agenda.Takeover-time.Millisecond)))
	require.Equal(t, []string{"a b"}, due(now.Add(agenda.Takeover)))

	require.NoError(t, a.Add(ctx, agenda.Visit{Name: "a b"}))
	require.NoError(t, a.Replace(ctx, claimed, nil))
	require.Equal(t, []string{"a b", "later"}, due(now.Add(time.Hour)))
}
