// Package dashboard tests the dashboard against the built binary. The tests with
// the build tag browser drive the Chromium or Chrome that they find on the PATH.
package dashboard
