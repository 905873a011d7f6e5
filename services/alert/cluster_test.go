//go:build cluster

package alert_test

import (
	"crypto/rand"
	"testing"

	"github.com/stretchr/testify/require"
	"go.uber.org/zap"

	"github.com/handraise/handraise/pkg/store/redisstore"
)

func TestClusterSeveralCopiesSendEachPostOnce(t *testing.T) {
	s, err := redisstore.Open(t.Context(), redisstore.Config{URL: "redis://127.0.0.1:6379"}, "test-"+rand.Text()+".", zap.NewNop())
	require.NoError(t, err)
	defer s.Close()
	copiesSendEachPostOnce(t, s)
}
