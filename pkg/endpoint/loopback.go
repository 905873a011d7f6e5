package endpoint

import "net/netip"

// Loopback reports whether a host is this machine, the only one to which credentials and posts travel unencrypted.
func Loopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return host == "localhost" || err == nil && address.IsLoopback()
}
