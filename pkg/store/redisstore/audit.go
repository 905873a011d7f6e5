package redisstore

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/redis/go-redis/v9"
	"go.uber.org/zap"
)

var (
	errClusterNode = errors.New("this is a node of a Cluster")
	errReplica     = errors.New("this is a replica; name the master, or use redis+sentinel://")
)

// facts holds the fields of INFO, and the settings that CONFIG shows where it is allowed.
type facts map[string]string

// audit refuses a master that would lose state.
func (s *Store) audit(ctx context.Context, master *redis.Client, topology string, allowLoss bool) error {
	f, err := inspect(ctx, master)
	switch {
	case err != nil:
		return err
	case f["redis_mode"] == sentinel || f["server_mode"] == sentinel:
		return errors.New("this is a sentinel; write redis+sentinel://HOST:PORT?master_name=NAME")
	case f["cluster_enabled"] == "1" && topology == single:
		return errClusterNode
	case f["role"] == "slave" && topology != cluster:
		return errReplica
	}
	faults, risks := f.judge()
	if len(faults) > 0 && !allowLoss {
		node := "the master"
		if topology == cluster {
			node = master.Options().Addr
		}
		return fmt.Errorf("%s could lose data: %s. To accept that, set allow_data_loss", node, strings.Join(faults, "; "))
	}
	for _, risk := range append(faults, risks...) {
		s.log.Warn("Redis could lose data", zap.String("server", master.Options().Addr), zap.String("detail", risk))
	}
	return nil
}

func inspect(ctx context.Context, master *redis.Client) (facts, error) {
	if err := master.Ping(ctx).Err(); err != nil {
		return nil, err
	}
	f := facts{}
	// Managed services forbid CONFIG, so the settings that matter most are taken from INFO.
	info, err := master.Info(ctx).Result()
	if temporary(err) {
		return nil, err
	}
	for line := range strings.Lines(info) {
		if name, value, ok := strings.Cut(strings.TrimSpace(line), ":"); ok {
			f[name] = value
		}
	}
	for _, name := range []string{"appendfsync", "min-replicas-to-write"} {
		f[name] = master.ConfigGet(ctx, name).Val()[name]
	}
	return f, nil
}

// judge returns the faults, which lose state in ordinary running, and the risks, which lose the last moments of it.
func (f facts) judge() (faults, risks []string) {
	policy, log := f["maxmemory_policy"], f["aof_enabled"]
	if policy == "" || log == "" {
		faults = append(faults, "INFO does not show its eviction policy and persistence, so allow INFO or check them yourself")
	}
	// No key here has a time to live, so the volatile policies evict none.
	if strings.HasPrefix(policy, "allkeys") {
		faults = append(faults, "it evicts keys ("+policy+"), so set 'maxmemory-policy noeviction' in redis.conf or with CONFIG SET")
	}
	if log == "0" {
		faults = append(faults, "it forgets recent writes when it restarts, so set 'appendonly yes' in redis.conf or with CONFIG SET")
	}
	if sync := f["appendfsync"]; log == "1" && sync != "" && sync != "always" {
		risks = append(risks, "with 'appendfsync "+sync+"' a crash can lose the last seconds; set 'appendfsync always'")
	}
	if f["slave0"] != "" && f["min-replicas-to-write"] == "0" {
		risks = append(risks, "a master that is cut off from its replicas takes writes that a failover loses; set 'min-replicas-to-write 1'")
	}
	return faults, risks
}
