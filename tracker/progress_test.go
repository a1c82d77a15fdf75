package tracker

import (
	"errors"
	"io"
	"strings"
	"testing"
)

// endless repeats a text for ever.
type endless struct {
	text string
	read int
}

func (e *endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = e.text[(e.read+i)%len(e.text)]
	}
	e.read += len(p)
	return len(p), nil
}

var errStop = errors.New("stop")

// stopAt fails on its nth call.
func stopAt(n int) Progress {
	return func(_, _ int64) error {
		n--
		if n == 0 {
			return errStop
		}
		return nil
	}
}

func TestProgressStopsAStreamWithNoEnd(t *testing.T) {
	for _, c := range []struct{ start, repeated string }{
		{"", "\n"},
		{"", "a title\n"},
		{"\xff\xfe", "\n\x00"},
		{"1000000\n", "A 0 0 1\n"},
		{"1\n", "# a comment\n"},
		{"0\n1\nAl 0 0\n1\n", " \r\n"},
		{"0\n0\n0\n", "\n"},
	} {
		tail := &endless{text: c.repeated}
		_, err := Load(io.MultiReader(strings.NewReader(c.start), tail), Options{Progress: stopAt(6)})
		if err != errStop || tail.read > 1<<20 {
			t.Errorf("%q and then %q: %v after %d bytes", c.start, c.repeated, err, tail.read)
		}
	}
}

func TestProgressGoesByWork(t *testing.T) {
	const players = 3000
	var last, longest int64
	options := Options{Progress: func(done, _ int64) error {
		longest = max(longest, done-last)
		last = done
		return nil
	}}
	timeline := load(t, crowdFile(players, players), options)
	last = 0
	if _, err := timeline.Under(options); err != nil || longest > players/10 || last < players/2 {
		t.Errorf("%d heavy moves passed with no report, the last at %d: %v", longest, last, err)
	}
}

func TestEveryReportCanStopTheWork(t *testing.T) {
	file := strings.Replace(crowdFile(700, 350), "P699 0 0\n700\nP0", "P699 0 0\n700\np0", 1)
	calls := 0
	timeline := load(t, file, Options{At: 600, Progress: func(_, _ int64) error { calls++; return nil }})
	for n := 1; n <= calls; n++ {
		if _, err := Load(strings.NewReader(file), Options{At: 600, Progress: stopAt(n)}); err != errStop {
			t.Errorf("report %d of %d: %v", n, calls, err)
		}
	}
	if _, err := timeline.Under(Options{Progress: stopAt(2)}); err != errStop {
		t.Errorf("Under: %v", err)
	}
}
