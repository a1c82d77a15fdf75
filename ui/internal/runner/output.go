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

// tail keeps the end of an output, which is where a crash is told.
type tail struct{ kept []byte }

func (t *tail) Write(p []byte) (int, error) {
	const most = 8 << 10
	t.kept = append(t.kept, p...)
	if len(t.kept) > most {
		t.kept = t.kept[len(t.kept)-most:]
	}
	return len(p), nil
}
