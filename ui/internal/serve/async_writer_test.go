package serve

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
)

func TestAsyncWriterCountsWhatABlockedOutputLoses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reader, blocked := io.Pipe()
		w := NewAsyncWriter(blocked)
		fmt.Fprintln(w, "first")
		synctest.Wait()
		const fits, extra = maxPendingBytes / 16, 123
		for i := range fits + extra {
			fmt.Fprintf(w, "%015d\n", i)
		}
		if w.Close() {
			t.Error("Close reported that a blocked output was flushed")
		}
		go func() { <-w.done; blocked.Close() }()
		log := string(must(io.ReadAll(reader)))
		lines := strings.Split(strings.TrimSpace(log), "\n")
		if len(lines) != fits+2 || lines[fits] != fmt.Sprintf("%015d", fits-1) || !strings.HasSuffix(log, `msg="log lines dropped" count=123`+"\n") {
			t.Errorf("got %d lines, ending in %q", len(lines), lines[len(lines)-2:])
		}
	})
}

type disk struct {
	full bool
	data []byte
}

func (d *disk) Write(data []byte) (int, error) {
	if d.full {
		return 0, errors.New("no space left")
	}
	d.data = append(d.data, data...)
	return len(data), nil
}

func TestAsyncWriterCountsFailedWrites(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		out := &disk{full: true}
		w := NewAsyncWriter(out)
		for range 3 {
			fmt.Fprintln(w, "lost")
			synctest.Wait()
		}
		out.full = false
		fmt.Fprintln(w, "kept")
		flushed := w.Close()
		if log := string(out.data); !flushed || !strings.HasPrefix(log, "kept\n") || !strings.HasSuffix(log, "count=3\n") {
			t.Errorf("flushed %v, with log %q", flushed, log)
		}
	})
}
