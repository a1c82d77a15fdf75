package tracker

import "io"

// Progress is called periodically with the number of moves done. Both arguments are 0
// until the count of moves has been read. If it returns an error, the work stops and
// that error is returned unwrapped.
type Progress func(done, total int64) error

// Work is measured in units of roughly the time taken to change one player's health
// in a meeting. Progress reports and snapshots are spaced by work, because one move in
// a crowd can cost as much as thousands elsewhere.
const (
	groupWork  = 3       // to look at a group of players
	moveWork   = 16      // to make a move that meets nobody
	textWork   = 128     // to put a meeting into words, or to fold a name
	reportWork = 1 << 16 // between two reports of progress
)

// meter calls a Progress whenever enough work has been done.
type meter struct {
	progress    Progress
	done, total int64
	work        int   // since the last report
	stopped     error // once set, every later report returns it
}

func (m *meter) addWork(work int) error {
	m.work += work
	if m.work < reportWork {
		return nil
	}
	m.work = 0
	return m.report()
}

// beginMoves sets the total and reports that no move is done yet.
func (m *meter) beginMoves(total int64) error {
	m.total = total
	m.work = 0
	return m.report()
}

func (m *meter) report() error {
	if m.progress != nil && m.stopped == nil {
		m.stopped = m.progress(m.done, m.total)
	}
	return m.stopped
}

// meteredReader reports progress before each read, so that a Progress can stop even an
// endless stream of blank lines.
type meteredReader struct {
	io.Reader
	meter *meter
}

func (r meteredReader) Read(p []byte) (int, error) {
	if err := r.meter.report(); err != nil {
		return 0, err
	}
	return r.Reader.Read(p)
}
