package endpoint

import (
	"net/http"
	"strconv"
	"time"
)

// RetryAfter is how long a server asks to be left alone, or 0: the longer of its header, in seconds
// or as a date, and the seconds that its body names. The bound keeps a mistake from lasting for ever.
func RetryAfter(header http.Header, seconds float64, bound time.Duration) time.Duration {
	value := header.Get("Retry-After")
	stated, _ := strconv.ParseFloat(value, 64) // 0 for a date, or without one.
	if date, err := http.ParseTime(value); err == nil {
		stated = time.Until(date).Seconds()
	}
	longest := 0.0
	for _, n := range []float64{stated, seconds} {
		if n > longest { // NaN is not.
			longest = n
		}
	}
	return time.Duration(min(longest, bound.Seconds()) * float64(time.Second))
}
