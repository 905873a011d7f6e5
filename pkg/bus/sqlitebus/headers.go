package sqlitebus

import "google.golang.org/protobuf/encoding/protowire"

// packHeaders writes each name and value behind its length.
func packHeaders(headers map[string]string) []byte {
	var packed []byte
	for name, value := range headers {
		packed = protowire.AppendString(protowire.AppendString(packed, name), value)
	}
	return packed
}

func unpackHeaders(packed []byte) map[string]string {
	if len(packed) == 0 {
		return nil
	}
	headers := map[string]string{}
	for {
		name, n := protowire.ConsumeString(packed)
		if n < 0 {
			return headers
		}
		value, m := protowire.ConsumeString(packed[n:])
		if m < 0 {
			return headers
		}
		headers[name], packed = value, packed[n+m:]
	}
}
