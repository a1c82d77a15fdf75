package tracker

// Progress hears now and then how many moves are done. Both numbers are 0 until
// the count of moves has been read. An error from it stops the work at once, and
// is returned as it is.
type Progress func(done, total int64) error

// Work is counted in units of about the time it takes to change one player's
// health in a meeting. It paces both progress and snapshots, since one move in a
// crowd can cost as much as thousands elsewhere.
const (
	bandWork   = 3       // to look at a band of players
	moveWork   = 16      // to make a move that meets nobody
	textWork   = 128     // to put a meeting into words, or to fold a name
	reportWork = 1 << 16 // between two reports of progress
)

// meter calls a Progress whenever enough work has been done.
type meter struct {
	progress    Progress
	done, total int64
	work        int   // towards the next report
	stopped     error // once set, every later report returns it
}

func (m *meter) spend(work int) error {
	m.work += work
	if m.work < reportWork {
		return nil
	}
	m.work = 0
	return m.report()
}

// beginMoves reports that none of so many moves is done yet.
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
