//go:build cluster

package alerts

import (
	"testing"

	h "github.com/handraise/handraise/e2e/harness"
)

func TestClusterKilledWorkersLoseNoAlert(t *testing.T) { killedWorkersLoseNoAlert(t, h.Cluster(t)) }
