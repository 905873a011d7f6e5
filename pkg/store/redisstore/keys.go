package redisstore

import (
	"fmt"
	"strings"

	"github.com/handraise/handraise/pkg/store"
)

// stem starts every key of a space. Its hash tag keeps the space on one node of a Cluster.
func (s *Store) stem(space string) string { return s.prefix + "handraise:{" + escape(space) + "}:" }

// escape percent-encodes the bytes that would end a hash tag or be awkward in redis-cli or a pattern.
func escape(space string) string {
	if space == store.Global {
		// Redis ignores an empty tag. No course escapes to this, since "gl" is not hexadecimal.
		return "%global"
	}
	var name strings.Builder
	for _, c := range []byte(space) {
		if c <= ' ' || c == 0x7f || strings.IndexByte(`%{}*?[]\"'`, c) >= 0 {
			fmt.Fprintf(&name, "%%%02X", c)
		} else {
			name.WriteByte(c)
		}
	}
	return name.String()
}
