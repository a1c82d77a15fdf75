// Package hall is what a server's visitors share: their names, who is here, who wants
// a duel, the duels under way, and the boards. It knows nothing of SSH or of drawing.
//
// One mutex guards all of it. A change wakes whoever it concerns through a channel of
// capacity one, and they pull a copy. So nobody ever waits for a slow visitor, and an
// idle one costs no goroutine and no timer. The disk is never touched under that mutex.
package hall

import (
	"errors"
	"log/slog"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"arcade/ui/internal/store"
)

// Options is the hall's tie to the world. What is nil is the real clock, and no log.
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
	// unsavedDuels has the sides of the duels that could not be written yet.
	unsavedDuels []store.DuelResult
	retrySave    *time.Timer
	// names and removed go by a name's skeleton.
	names   map[string]*person
	removed map[string]bool
	// present is everyone who has a visit, in the order of their coming.
	present []*person
	// seekers is the visitors who wish for a duel, and contests the duels under way. Both are oldest first.
	seekers  []*Visitor
	contests []*contest
	lastID   ID

	// lookers have the hall on their screens. round is those whom the timer refresh has yet
	// to wake, and stirred tells that there has been a change since it began.
	lookers map[*Visitor]bool
	round   []*Visitor
	refresh *time.Timer
	stirred bool
	// These two are made at the first look after a change, and shared by all who look.
	company []Company
	boards  *boards
}

// ID tells one person, or one duel, from all others while the server runs. It is never 0.
type ID int

func (h *Hall) newID() ID {
	h.lastID++
	return h.lastID
}

var errClosed = errors.New("the server is shutting down")

// Open loads the names and ratings from a database. The folder has the list of removed names.
func Open(folder string, db *store.Database, options Options) (*Hall, error) {
	h := &Hall{
		now: options.Now, log: options.Log, removedPath: filepath.Join(folder, RemovedNames), db: db,
		members: map[string]*person{}, names: map[string]*person{}, lookers: map[*Visitor]bool{},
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
			h.names[skeleton(member.Name)] = p
		}
	}
	db.OnMember = h.memberStored
	return h, h.removeNames()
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
	h.stir()
}

// Close ends the duels under way, which count for nobody, and tries once more to write any that are unsaved.
func (h *Hall) Close() error {
	h.mutex.Lock()
	h.closed = true
	for _, c := range slices.Clone(h.contests) {
		c.end(&Ending{Cause: ShutDown})
	}
	if h.refresh != nil {
		h.refresh.Stop()
	}
	h.mutex.Unlock()
	h.background.Wait()
	return h.saveDuels()
}
