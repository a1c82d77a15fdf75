// Package hall holds what a server's visitors share: their names, who is connected, who wants a duel,
// the duels in progress, and the boards. It knows nothing of SSH or of drawing.
//
// One mutex guards all of it. A change signals the visits that it affects, on channels of capacity
// one, and each then fetches a copy. So nobody waits for a slow visitor, and an idle one costs no
// goroutine or timer. The disk is never accessed under that mutex.
package hall

import (
	"errors"
	"log/slog"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"arcade/game/live"
	"arcade/ui/internal/store"
)

// Options configures a Hall. A nil field selects the real clock, or no log.
type Options struct {
	// Now dates the results and the daily's board. A duel's clocks use the real time.
	Now func() time.Time
	Log *slog.Logger
}

// Hall is one server's shared state.
type Hall struct {
	now         func() time.Time
	log         *slog.Logger
	removedPath string
	db          *store.Database
	// saving is held while duels or names are written, to keep them in order.
	saving sync.Mutex
	// background counts the goroutines that are writing.
	background sync.WaitGroup

	mutex  sync.Mutex
	closed bool
	// members has every key that has stored something or is here, by its fingerprint.
	members map[string]*person
	// unsavedDuels holds the results that have not been written yet, one for each side.
	unsavedDuels []store.DuelResult
	retrySave    *time.Timer
	// names has the holder of each name, under both of its keys.
	names map[nameKey]*person
	// removed has the keys of the names in removedText, the last contents of removedNamesFile.
	removed     map[nameKey]bool
	removedText string
	// present is everyone who is connected, in order of arrival.
	present []*person
	// waiting is the visitors who have requested a duel, and duels is the duels in progress. Both are oldest first.
	waiting []*Visitor
	duels   []*liveDuel
	lastID  live.ID

	// subscribers have the hall on their screens. toWake is those whom wakeTimer has yet to wake in the
	// current round, and changed means that another round is needed.
	subscribers map[*Visitor]bool
	toWake      []*Visitor
	wakeTimer   *time.Timer
	changed     bool
	// These two caches are shared by all subscribers. A change resets them to nil.
	presence []live.Person
	boards   *boards
}

func (h *Hall) newID() live.ID {
	h.lastID++
	return h.lastID
}

var errClosed = errors.New("the server is shutting down")

// Open loads the names and ratings from a database. The folder has the list of removed names.
func Open(folder string, db *store.Database, options Options) (*Hall, error) {
	h := &Hall{
		now: options.Now, log: options.Log, removedPath: filepath.Join(folder, removedNamesFile), db: db,
		members: map[string]*person{}, names: map[nameKey]*person{}, subscribers: map[*Visitor]bool{},
	}
	if h.now == nil {
		h.now = time.Now
	}
	if h.log == nil {
		h.log = slog.New(slog.DiscardHandler)
	}
	members, err := db.Members()
	if err != nil {
		return nil, err
	}
	for _, member := range members {
		p := &person{id: h.newID(), Member: member, stored: true}
		h.members[member.Key] = p
		if member.Name != "" {
			h.claimName(p)
		}
	}
	db.OnMember = h.memberStored
	return h, h.applyRemovedNames()
}

// memberStored is called when a visitor's first game or a solved daily has been written.
func (h *Hall) memberStored(member store.Member) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if p := h.members[member.Key]; p != nil {
		p.stored, p.Daily = true, member.Daily
		h.boardsChanged()
	}
}

func (h *Hall) boardsChanged() {
	h.boards = nil
	h.notifyAll()
}

// Close voids the duels in progress, and tries once more to write any unsaved results.
func (h *Hall) Close() error {
	h.mutex.Lock()
	h.closed = true
	for _, d := range slices.Clone(h.duels) {
		d.end(&ending{cause: shutDown})
	}
	if h.wakeTimer != nil {
		h.wakeTimer.Stop()
	}
	h.mutex.Unlock()
	h.background.Wait()
	return h.saveDuels()
}
