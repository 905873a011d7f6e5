package forum_test

import (
	"context"
	"net/http"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	"pgregory.net/rapid"

	"github.com/handraise/handraise/pkg/forum"
	"github.com/handraise/handraise/pkg/store/sqlitestore"
	v1 "github.com/handraise/handraise/proto/handraise/v1"
)

func TestEverySpellingOfATimeIsTheSameAndALivePostOutranksIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		at := time.UnixMilli(rapid.Int64Range(1e12, 4e12).Draw(t, "milliseconds")).UTC()
		zone := time.FixedZone("", 1800*rapid.IntRange(-24, 28).Draw(t, "half hours"))
		digits, iso := strconv.FormatInt(at.UnixMilli(), 10), strconv.Quote(at.In(zone).Format(time.RFC3339Nano))
		for _, spelling := range []string{digits, iso, `{"$date": ` + digits + `}`, `{"$date": ` + iso + `}`, `{"$date": {"$numberLong": "` + digits + `"}}`} {
			require.Equal(t, at, forum.Time(gjson.Parse(spelling)).AsTime(), spelling)
		}
		live := forum.OutrankExports(&v1.Post{CreatedAt: forum.Time(gjson.Parse(strconv.FormatInt(at.Unix(), 10)))}).UpdatedAt.AsTime()
		require.True(t, live.After(at) && live.Unix() == at.Unix())
	})
}

func TestAPauseIsAsLongAsAskedWithinAnHour(t *testing.T) {
	for header, want := range map[string]time.Duration{"": 10 * time.Second, "soon": 10 * time.Second, "NaN": 10 * time.Second, "2.5": 2500 * time.Millisecond, "1e30": time.Hour, "Fri, 01 Jan 2100 00:00:00 GMT": time.Hour} {
		require.Equal(t, want, forum.Throttle(&forum.Reply{Header: http.Header{"Retry-After": {header}}}, 0).Wait, header)
	}
}

func TestALookupHoldsPostsUpOnlyBrieflyAndKeepsItsLastValue(t *testing.T) {
	var fault error = &forum.Error{Kind: forum.Broken, Passing: true}
	lookup := forum.Lookup[string]{Load: func(context.Context) (string, error) { return "staff", fault }}
	for _, holdsUp := range []bool{true, true, false} {
		value, err := lookup.Get(t.Context())
		require.Equal(t, holdsUp, err != nil)
		require.Empty(t, value)
	}
	for _, fault = range []error{nil, forum.Errorf(forum.Forbidden, "no")} {
		value, err := lookup.Get(t.Context())
		require.NoError(t, err)
		require.Equal(t, "staff", value)
	}
}

func TestALookupThatItsCallerGaveUpOnIsNoRefusal(t *testing.T) {
	lookup := forum.Lookup[string]{For: time.Hour, Load: func(ctx context.Context) (string, error) {
		if ctx.Err() != nil {
			return "", forum.Errorf(forum.Broken, "the site did not finish its answer")
		}
		return "staff", nil
	}}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := lookup.Get(ended)
	require.Error(t, err)
	value, err := lookup.Get(t.Context())
	require.NoError(t, err)
	require.Equal(t, "staff", value)
}

func TestARemovedSourceLosesItsHealthAndAnUnpolledOneIsStale(t *testing.T) {
	state, err := sqlitestore.Open(t.Context(), t.TempDir(), true)
	require.NoError(t, err)
	defer state.Close()
	due := time.Date(2027, 1, 25, 9, 30, 0, 0, time.UTC)
	kept := forum.Health{Name: "kept", NextAttempt: due}
	require.NoError(t, kept.Save(t.Context(), state))
	require.NoError(t, forum.Health{Name: "removed"}.Save(t.Context(), state))
	require.NoError(t, forum.KeepHealth(t.Context(), state, []string{"kept", "new"}))
	all, err := forum.ListHealth(t.Context(), state)
	require.NoError(t, err)
	require.Equal(t, []forum.Health{kept}, all)
	require.Equal(t, []bool{false, true}, []bool{kept.Stale(due.Add(time.Minute)), kept.Stale(due.Add(time.Hour))})
}
