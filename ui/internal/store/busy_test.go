package store

import (
	"errors"
	"testing"
)

func TestABusyFileIsRetried(t *testing.T) {
	errBusy, errFull := errors.New("busy"), errors.New("full")
	busy := func(err error) bool { return err == errBusy }
	for _, c := range []struct {
		answers []error
		want    error
	}{
		{[]error{errBusy, errBusy, nil}, nil},
		{[]error{errBusy, errFull}, errFull},
	} {
		tries := 0
		err := retryWhileBusy(busy, func() error {
			tries++
			return c.answers[tries-1]
		})
		if err != c.want || tries != len(c.answers) {
			t.Errorf("%v: got %v after %d tries", c.answers, err, tries)
		}
	}
}
