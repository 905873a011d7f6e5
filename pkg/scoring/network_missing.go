//go:build !cgo || !ORT

package scoring

import "errors"

var errNoRuntime = errors.New(`this program was built without ONNX Runtime: build it with "make build", which sets the ORT build tag`)

// network stands in for the real one so that tools which set no build tag can compile the package.
type network struct{}

func newNetwork() *network                             { return &network{} }
func startRuntime(device) (*network, error)            { return nil, errNoRuntime }
func (*network) load(string, string, int) error        { return errNoRuntime }
func (*network) loadBeside(string, string, int) error  { return errNoRuntime }
func (*network) encode(string, bool) ([]uint32, error) { return nil, errNoRuntime }
func (*network) run([]*window) error                   { return errNoRuntime }
func (*network) close() error                          { return nil }
