package terminal

import (
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
)

const (
	// A query is sent after every queryInterval bytes, and painting waits while
	// maxInFlight bytes are unacknowledged.
	queryInterval, maxInFlight = 1 << 10, 2 << 10

	// firstReplyTimeout applies to a terminal that has never replied, and perhaps never will.
	firstReplyTimeout = 800 * time.Millisecond
	replyTimeout      = 3 * time.Second
)

// flowControl keeps frames from queueing up on a slow connection.
//
// A write returns as soon as the system has taken the bytes, and the buffers on the way to
// a distant terminal hold many seconds of output. So now and then a frame ends with a query
// for the device attributes, which nearly every terminal supports. Replies come in order, so
// each acknowledges everything written before its query. While too much is unacknowledged
// the painter waits, and newer frames replace the one that it was going to paint.
type flowControl struct {
	mutex      sync.Mutex
	pending    []query // oldest first
	sinceQuery int     // bytes written since the last query
	responsive bool
	replied    chan struct{} // closed, and replaced, at each reply

	done        <-chan struct{} // closed when the session has to end
	inputClosed chan struct{}
}

// query is a request that awaits its reply, which will acknowledge so many bytes.
type query struct {
	bytes int
	sent  time.Time
}

func newFlowControl(done <-chan struct{}) *flowControl {
	return &flowControl{replied: make(chan struct{}), done: done, inputClosed: make(chan struct{})}
}

// close ends all waiting, because no more replies can be read.
func (f *flowControl) close() { close(f.inputClosed) }

// isResponsive reports whether the terminal is known to reply to queries.
func (f *flowControl) isResponsive() bool {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.responsive
}

// newQuery records a query and returns its escape sequence, which the caller must write.
func (f *flowControl) newQuery() string {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.pending = append(f.pending, query{f.sinceQuery, time.Now()})
	f.sinceQuery = 0
	return ansi.RequestPrimaryDeviceAttributes
}

// countSent counts bytes that are about to be written. It returns a query to append to
// them, or "" if none is due.
func (f *flowControl) countSent(bytes int) string {
	f.mutex.Lock()
	f.sinceQuery += bytes
	due := f.responsive && f.sinceQuery >= queryInterval
	f.mutex.Unlock()
	if due {
		return f.newQuery()
	}
	return ""
}

// acknowledge handles the reply to the oldest pending query.
func (f *flowControl) acknowledge() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.responsive = true
	if len(f.pending) > 0 {
		f.pending = f.pending[1:]
	}
	close(f.replied)
	f.replied = make(chan struct{})
}

// waitToSend blocks while too many bytes are unacknowledged.
func (f *flowControl) waitToSend() {
	f.waitWhile(func() bool {
		inFlight := f.sinceQuery
		for _, q := range f.pending {
			inFlight += q.bytes
		}
		return f.responsive && inFlight >= maxInFlight
	})
}

// drain blocks until no query is pending.
func (f *flowControl) drain() { f.waitWhile(func() bool { return true }) }

// waitWhile waits for replies while condition is true. If one times out, the terminal
// counts as unresponsive until it next replies.
func (f *flowControl) waitWhile(condition func() bool) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for len(f.pending) > 0 && condition() {
		sent, timeout, replied := f.pending[0].sent, firstReplyTimeout, f.replied
		if f.responsive {
			timeout = replyTimeout
		}
		f.mutex.Unlock()
		ok := f.awaitReply(replied, sent, timeout)
		f.mutex.Lock()
		if !ok {
			f.pending, f.responsive = nil, false
		}
	}
}

// awaitReply reports whether a reply came in time. The timeout is shortened once the session has to end.
func (f *flowControl) awaitReply(replied <-chan struct{}, sent time.Time, timeout time.Duration) bool {
	for done := f.done; ; {
		select {
		case <-replied:
			return true
		case <-done:
			done, timeout = nil, firstReplyTimeout
		case <-f.inputClosed:
			return false
		case <-time.After(timeout - time.Since(sent)):
			return false
		}
	}
}
