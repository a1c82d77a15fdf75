//go:build !linux

package sandbox

import (
	"errors"
	"fmt"
)

func checkSupport(confine bool) (notes []string, err error) {
	if confine {
		return nil, fmt.Errorf("%w: that needs Linux", ErrUnavailable)
	}
	return nil, errors.New("the students' programs would run as root; use an ordinary account")
}

// LaunchIfRequested does nothing, since only Linux has a launcher.
func LaunchIfRequested([]string) {}
