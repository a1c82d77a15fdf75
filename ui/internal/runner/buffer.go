package runner

// cappedBuffer keeps the start of an output, and signals when it reaches its limit.
type cappedBuffer struct {
	data  []byte
	limit int64
	full  chan struct{} // closed at the limit
}

func newCappedBuffer(limit int64) *cappedBuffer {
	return &cappedBuffer{limit: limit, full: make(chan struct{})}
}

func (h *cappedBuffer) isFull() bool { return int64(len(h.data)) >= h.limit }

func (h *cappedBuffer) Write(p []byte) (int, error) {
	if h.isFull() {
		return len(p), nil
	}
	h.data = append(h.data, p...)
	if h.isFull() {
		close(h.full)
	}
	return len(p), nil
}

// headTailBuffer keeps the start and the end of an output. Java names the error at the
// start of a stack trace that may have a thousand lines, and Python at the end.
type headTailBuffer struct {
	start, end []byte
	hasGap     bool
}

func (e *headTailBuffer) Write(p []byte) (int, error) {
	const limit = 128 << 10 // of each
	room := min(limit-len(e.start), len(p))
	e.start = append(e.start, p[:room]...)
	e.end = append(e.end, p[room:]...)
	if len(e.end) > limit {
		e.end, e.hasGap = e.end[len(e.end)-limit:], true
	}
	return len(p), nil
}

func (e *headTailBuffer) String() string {
	if e.hasGap {
		return string(e.start) + "\n...\n" + string(e.end)
	}
	return string(e.start) + string(e.end)
}
