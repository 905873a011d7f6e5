package redisstore

import (
	"cmp"
	"crypto/tls"
	"errors"
	"fmt"
	"strings"

	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/maintnotifications"

	"github.com/handraise/handraise/pkg/endpoint"
)

// Config says how to reach Redis. Only URL is needed.
type Config struct {
	// URL starts with redis://, redis+sentinel:// or redis+cluster://, or with rediss for TLS.
	URL string `yaml:"url" env:"URL"`
	// Username and Password are those of the data nodes, and replace any in the URL.
	Username string `yaml:"username" env:"USERNAME"`
	Password string `yaml:"password" env:"PASSWORD"`
	// SentinelPassword is that of the sentinels, and replaces any in the URL.
	SentinelPassword string `yaml:"sentinel_password" env:"SENTINEL_PASSWORD"`
	// TLS secures the connections. Naming any file turns it on.
	TLS endpoint.TLS `yaml:"tls" envPrefix:"TLS_"`
	// AllowDataLoss accepts, with a warning, a server that evicts keys or keeps no log of writes.
	AllowDataLoss bool `yaml:"allow_data_loss" env:"ALLOW_DATA_LOSS"`
}

// target is a URL as go-redis's parsers take it, and the topology that its scheme named.
type target struct {
	url      string
	topology string
}

const (
	single   = ""
	sentinel = "sentinel"
	cluster  = "cluster"

	// resp2 is the cheaper protocol to decode, and nothing here needs the newer one.
	resp2 = 2
)

var errReplicaReads = errors.New("the URL asks to read from replicas, which can be out of date; remove that option")

func (c Config) target() (target, error) {
	scheme, rest, _ := strings.Cut(strings.TrimSpace(c.URL), "://")
	scheme, topology, _ := strings.Cut(strings.ToLower(scheme), "+")
	if rest == "" || scheme != "redis" && scheme != "rediss" || topology != single && topology != sentinel && topology != cluster {
		return target{}, errors.New("the URL must look like redis://HOST:PORT, redis+cluster://HOST:PORT or " +
			"redis+sentinel://HOST:PORT?master_name=NAME, with rediss in place of redis for TLS")
	}
	// Such a password would be read as a host or a path, and errors name those.
	if i := strings.IndexAny(rest, "/?#"); i >= 0 && strings.Contains(rest[i:], "@") {
		return target{}, errors.New("the URL has a '/', '?', '#' or '@' out of place; percent-encode the password, or use the password setting")
	}
	if c.TLS.On() {
		scheme = "rediss"
	}
	return target{scheme + "://" + rest, topology}, nil
}

// invalid leaves out the parser's words where they could quote a password.
func (t target) invalid(err error) error {
	if strings.Contains(t.url, "@") || strings.Contains(t.url, "password") {
		return errors.New("the URL is not valid; check its port, database number and options, and percent-encode its password")
	}
	return fmt.Errorf("the URL is not valid: %w", err)
}

// connect returns a client, and the addresses to name in errors.
func (c Config) connect(t target) (redis.UniversalClient, string, error) {
	switch t.topology {
	case sentinel:
		return c.connectSentinel(t)
	case cluster:
		return c.connectCluster(t)
	}
	o, err := redis.ParseURL(t.url)
	if err != nil {
		return nil, "", t.invalid(err)
	}
	if err := c.secure(&o.Username, &o.Password, o.TLSConfig); err != nil {
		return nil, "", err
	}
	o.Protocol, o.ContextTimeoutEnabled, o.MaintNotificationsConfig = cmp.Or(o.Protocol, resp2), true, noNotifications()
	return redis.NewClient(o), o.Addr, nil
}

func (c Config) connectSentinel(t target) (redis.UniversalClient, string, error) {
	o, err := redis.ParseFailoverURL(t.url)
	switch {
	case err != nil:
		return nil, "", t.invalid(err)
	case o.MasterName == "":
		return nil, "", errors.New("a Sentinel URL must name its master: add ?master_name=NAME")
	case o.ReplicaOnly || o.RouteByLatency || o.RouteRandomly:
		return nil, "", errReplicaReads
	}
	if err := c.secure(&o.Username, &o.Password, o.TLSConfig); err != nil {
		return nil, "", err
	}
	o.SentinelPassword = cmp.Or(c.SentinelPassword, o.SentinelPassword)
	o.Protocol, o.ContextTimeoutEnabled = cmp.Or(o.Protocol, resp2), true
	return redis.NewFailoverClient(o), strings.Join(o.SentinelAddrs, ","), nil
}

func (c Config) connectCluster(t target) (redis.UniversalClient, string, error) {
	o, err := redis.ParseClusterURL(t.url)
	switch {
	case err != nil:
		return nil, "", t.invalid(err)
	case o.ReadOnly || o.RouteByLatency || o.RouteRandomly:
		return nil, "", errReplicaReads
	}
	if err := c.secure(&o.Username, &o.Password, o.TLSConfig); err != nil {
		return nil, "", err
	}
	o.Protocol, o.ContextTimeoutEnabled, o.MaintNotificationsConfig = cmp.Or(o.Protocol, resp2), true, noNotifications()
	return redis.NewClusterClient(o), strings.Join(o.Addrs, ","), nil
}

// secure lays the settings over what the URL gave.
func (c Config) secure(username, password *string, config *tls.Config) error {
	*username, *password = cmp.Or(c.Username, *username), cmp.Or(c.Password, *password)
	if config == nil {
		return nil
	}
	return c.TLS.Apply(config)
}

func noNotifications() *maintnotifications.Config {
	return &maintnotifications.Config{Mode: maintnotifications.ModeDisabled}
}
