package terminal

import (
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
)

const (
	// A receipt is asked for after every receiptEvery bytes, and painting waits while
	// mostInFlight bytes have none.
	receiptEvery, mostInFlight = 1 << 10, 2 << 10

	// firstPatience is for a terminal that has never answered, and perhaps never will.
	firstPatience = 800 * time.Millisecond
	patience      = 3 * time.Second
)

// link keeps frames from queueing up on a slow connection.
//
// A write returns as soon as the system has taken the bytes, and the buffers on the
// way to a distant terminal hold many seconds' worth. So now and then a frame ends
// with a question that every terminal answers. Answers come in order, and each is a
// receipt for all that was written before its question. While too much has no receipt,
// the painter waits, and newer frames replace the one that it was going to paint.
type link struct {
	mutex     sync.Mutex
	open      []question // oldest first
	unasked   int        // bytes written since the last question
	answering bool
	answered  chan struct{} // closed, and replaced, at each answer

	ending <-chan struct{}
	gone   chan struct{}
}

type question struct {
	bytes int
	asked time.Time
}

func newLink(ending <-chan struct{}) *link {
	return &link{answered: make(chan struct{}), ending: ending, gone: make(chan struct{})}
}

// hangUp says that no answer can come any more.
func (l *link) hangUp() { close(l.gone) }

// answers reports whether the terminal is known to answer.
func (l *link) answers() bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.answering
}

// ask gives a question, which the caller must write.
func (l *link) ask() string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.open = append(l.open, question{l.unasked, time.Now()})
	l.unasked = 0
	return ansi.RequestPrimaryDeviceAttributes
}

// sending counts bytes about to be written, and gives a question to add if one is due.
func (l *link) sending(bytes int) string {
	l.mutex.Lock()
	l.unasked += bytes
	due := l.answering && l.unasked >= receiptEvery
	l.mutex.Unlock()
	if due {
		return l.ask()
	}
	return ""
}

func (l *link) receive() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.answering = true
	if len(l.open) > 0 {
		l.open = l.open[1:]
	}
	close(l.answered)
	l.answered = make(chan struct{})
}

func (l *link) waitForRoom() {
	l.waitWhile(func() bool {
		inFlight := l.unasked
		for _, q := range l.open {
			inFlight += q.bytes
		}
		return l.answering && inFlight >= mostInFlight
	})
}

func (l *link) waitForAnswers() { l.waitWhile(func() bool { return true }) }

// waitWhile waits for answers while a condition holds. If one is overdue, the terminal
// counts as silent until it is heard from again.
func (l *link) waitWhile(holds func() bool) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for len(l.open) > 0 && holds() {
		asked, limit, answered := l.open[0].asked, firstPatience, l.answered
		if l.answering {
			limit = patience
		}
		l.mutex.Unlock()
		came := l.await(answered, asked, limit)
		l.mutex.Lock()
		if !came {
			l.open, l.answering = nil, false
		}
	}
}

// await has less patience once the visit has to end.
func (l *link) await(answered <-chan struct{}, asked time.Time, limit time.Duration) (came bool) {
	for ending := l.ending; ; {
		select {
		case <-answered:
			return true
		case <-ending:
			ending, limit = nil, firstPatience
		case <-l.gone:
			return false
		case <-time.After(limit - time.Since(asked)):
			return false
		}
	}
}
