//go:build cluster

package kafkabus

import (
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/handraise/handraise/pkg/bus"
	"github.com/handraise/handraise/pkg/bus/bustest"
	"github.com/handraise/handraise/pkg/endpoint/endpointtest"
)

func TestConformance(t *testing.T) {
	t.Parallel()
	bustest.Run(t, func(t *testing.T) bus.Bus { return newFixture(t, shared()).open(Config{}) })
}

func TestProcessesThatStartTogetherAllGetSoundTopics(t *testing.T) {
	t.Parallel()
	f := newFixture(t, shared())
	var starts errgroup.Group
	for i := range 6 {
		starts.Go(func() error {
			b, err := f.tryOpen(Config{})
			if err != nil {
				return err
			}
			return b.Publish(f.ctx, numbered(bus.Raw, i, i+1))
		})
	}
	require.NoError(t, starts.Wait())
	require.Empty(t, f.logs.All())
	require.Subset(t, f.settings(bus.Labeled), map[string]string{
		"cleanup.policy": "compact", "min.compaction.lag.ms": "3600000", "max.compaction.lag.ms": "86400000", "segment.ms": "21600000",
	})
	require.Subset(t, f.settings(bus.Raw), map[string]string{"cleanup.policy": "delete", "retention.ms": "604800000"})
}

func TestUnsafeTopicsAreRefusedWithTheCommandThatMendsThem(t *testing.T) {
	t.Parallel()
	f := newFixture(t, shared())
	f.open(Config{})
	f.alter(bus.Labeled, map[string]string{"cleanup.policy": "delete"})
	f.alter(bus.Clean, map[string]string{"retention.ms": "-1", "retention.bytes": "1000000"})
	f.alter(bus.Raw, map[string]string{"max.message.bytes": "30000000"})

	_, err := f.tryOpen(Config{})
	require.ErrorContains(t, err, "--alter --topic "+f.prefix+"posts.labeled --add-config cleanup.policy=compact")
	require.ErrorContains(t, err, "posts.clean --add-config retention.bytes=-1,retention.ms=604800000")
	require.ErrorContains(t, err, "a dead letter may not fit")
	require.False(t, endpointtest.Temporary(err))

	f.open(Config{AllowUnsafeTopics: true})
	require.Equal(t, 3, f.logs.FilterMessageSnippet("risky settings").Len())
}

func TestARawTopicThatACrawlerCreatedIsAcceptedWithAWarning(t *testing.T) {
	t.Parallel()
	f := newFixture(t, shared())
	_, err := f.admin.CreateTopic(f.ctx, 2, 1, nil, f.prefix+bus.Raw)
	require.NoError(t, err)
	f.open(Config{})
	require.Equal(t, 1, f.logs.FilterMessageSnippet("risky settings").Len())
}

func TestATopicThatDoesNotExistIsAnErrorAndNotAStall(t *testing.T) {
	t.Parallel()
	f := newFixture(t, shared())
	_, err := f.open(Config{}).Join(f.ctx, "posts.misspelt")
	require.ErrorContains(t, err, f.prefix+"posts.misspelt")
}
