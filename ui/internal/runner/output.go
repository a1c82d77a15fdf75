package runner

// head keeps the start of an output, and tells when there is too much of it.
type head struct {
	kept  []byte
	limit int64
	full  chan struct{} // closed at the limit
}

func newHead(limit int64) *head { return &head{limit: limit, full: make(chan struct{})} }

func (h *head) isFull() bool { return int64(len(h.kept)) >= h.limit }

func (h *head) Write(p []byte) (int, error) {
	if h.isFull() {
		return len(p), nil
	}
	h.kept = append(h.kept, p...)
	if h.isFull() {
		close(h.full)
	}
	return len(p), nil
}

// ends keeps the start and the end of an output. Java names an error at the start of
// a trace that may have a thousand lines, and Python at the end.
type ends struct {
	start, end []byte
	hasGap     bool
}

func (e *ends) Write(p []byte) (int, error) {
	const most = 128 << 10 // of each
	room := min(most-len(e.start), len(p))
	e.start = append(e.start, p[:room]...)
	e.end = append(e.end, p[room:]...)
	if len(e.end) > most {
		e.end, e.hasGap = e.end[len(e.end)-most:], true
	}
	return len(p), nil
}

func (e *ends) String() string {
	if e.hasGap {
		return string(e.start) + "\n...\n" + string(e.end)
	}
	return string(e.start) + string(e.end)
}
