//go:build !linux && !darwin && !freebsd

package nativepoller

import (
	"errors"
	"fmt"
	"runtime"

	"loopscope/engine/loop"
)

// Name is empty where there is no native back end.
const Name = ""

// New fails with an error that wraps [errors.ErrUnsupported].
func New(string) (loop.Backend, error) {
	return nil, fmt.Errorf("no native back end on %s: %w", runtime.GOOS, errors.ErrUnsupported)
}
