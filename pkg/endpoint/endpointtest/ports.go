package endpointtest

import (
	"net"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
)

// These lie below the ports that Linux and macOS give to outgoing connections and to listeners on port 0, any of which could take
// a port before its server starts, or while it restarts.
const firstPort, lastPort = 21000, 32000

// Ports returns n TCP ports that nothing listens on, and that no other test, in any process, is given until this one ends.
func Ports(t testing.TB, n int) []string {
	t.Helper()
	var ports []string
	for number := firstPort; len(ports) < n; number++ {
		require.Less(t, number, lastPort, "no port is free")
		if port := strconv.Itoa(number); claim(t, "127.0.0.1:"+port) {
			ports = append(ports, port)
		}
	}
	return ports
}

// claim holds the UDP port of the same number as a lock, which the system releases if the test is killed.
func claim(t testing.TB, address string) bool {
	lock, err := net.ListenPacket("udp", address)
	if err != nil {
		return false
	}
	t.Cleanup(func() { lock.Close() })
	listener, err := net.Listen("tcp", address)
	return err == nil && listener.Close() == nil
}
