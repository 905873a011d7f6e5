package redisstore

import (
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"go.uber.org/zap"
	"pgregory.net/rapid"

	"github.com/handraise/handraise/pkg/endpoint"
	"github.com/handraise/handraise/pkg/endpoint/endpointtest"
	"github.com/handraise/handraise/pkg/store"
)

func TestBadSettingsAreNamedWithoutThePassword(t *testing.T) {
	address := "127.0.0.1:" + endpointtest.Ports(t, 1)[0]
	for _, c := range []struct {
		Config
		want string
	}{
		{Config{}, "must look like"},
		{Config{URL: address}, "must look like"},
		{Config{URL: "http://:sesame@" + address}, "must look like"},
		{Config{URL: "redis://:12/sesame@" + address}, "percent-encode"},
		{Config{URL: "redis://:12#sesame@" + address}, "percent-encode"},
		{Config{URL: "redis://:sesame%zz@" + address}, "percent-encode"},
		{Config{URL: "redis://:sesame@" + address + "/first"}, "database number"},
		{Config{URL: "redis://" + address + "?colour=red"}, "unexpected option: colour"},
		{Config{URL: "redis+sentinel://" + address + "?password=sesame"}, "master_name"},
		{Config{URL: "redis+sentinel://" + address + "?master_name=m&replica_only=true"}, "read from replicas"},
		{Config{URL: "redis+cluster://:sesame@" + address + "?read_only=true"}, "read from replicas"},
		{Config{URL: "redis://" + address, TLS: endpoint.TLS{CAFile: "missing.pem"}}, "tls.ca_file"},
		{Config{URL: "redis://" + address, TLS: endpoint.TLS{CAFile: "commit.lua"}}, "no PEM certificate"},
		{Config{URL: "redis://" + address, TLS: endpoint.TLS{KeyFile: "key.pem"}}, "together"},
	} {
		_, err := Open(t.Context(), c.Config, "", zap.NewNop())
		require.ErrorContains(t, err, c.want)
		require.NotContains(t, err.Error(), "sesame")
		require.False(t, endpointtest.Temporary(err), "%v", err)
	}
	_, err := Open(t.Context(), Config{URL: "redis://" + address}, "{a}", zap.NewNop())
	require.ErrorContains(t, err, "braces")
}

func TestAServerThatIsAwayIsWorthWaitingFor(t *testing.T) {
	address := "127.0.0.1:" + endpointtest.Ports(t, 1)[0]
	for _, pattern := range []string{"redis://@?", "redis+cluster://@?", "redis+sentinel://@?master_name=m&"} {
		_, err := Open(t.Context(), Config{URL: strings.Replace(pattern, "@", ":sesame@"+address, 1) + "dialer_retries=1&max_retries=-1"}, "", zap.NewNop())
		require.ErrorContains(t, err, "redis at "+address)
		require.NotContains(t, err.Error(), "sesame")
		require.True(t, endpointtest.Temporary(err), "%v", err)
	}
}

func TestEverySpaceHasAHashTagOfItsOwn(t *testing.T) {
	require.Equal(t, "course-v1:Uni+Stats/2027.é", escape("course-v1:Uni+Stats/2027.é"))
	rapid.Check(t, func(t *rapid.T) {
		name := string(rapid.SliceOfN(rapid.OneOf(rapid.Byte(), rapid.SampledFrom([]byte("%{}global"))), 1, 12).Draw(t, "name"))
		tag := escape(name)
		require.False(t, strings.ContainsAny(tag, "{}") || tag == escape(store.Global))
		back, err := url.PathUnescape(tag)
		require.NoError(t, err)
		require.Equal(t, name, back)
	})
}
