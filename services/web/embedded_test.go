//go:build !cluster

package web

import (
	"testing"

	"github.com/handraise/handraise/pkg/store"
)

func otherStores() map[string]func(testing.TB) store.Store { return nil }
