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
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"time"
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
	database    *database
	// saving is held from taking the unsaved members until they are on disk, to keep saves in order.
	saving sync.Mutex

	mutex  sync.Mutex
	closed bool
	// members has everyone who ever came with a key, by its fingerprint.
	members map[string]*person
	unsaved map[*person]bool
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

// Open reads the hall's database in a folder, or makes both.
func Open(folder string, options Options) (*Hall, error) {
	h := &Hall{
		now: options.Now, log: options.Log, removedPath: filepath.Join(folder, RemovedNames),
		members: map[string]*person{}, unsaved: map[*person]bool{}, names: map[string]*person{}, lookers: map[*Visitor]bool{},
	}
	if h.now == nil {
		h.now = time.Now
	}
	if h.log == nil {
		h.log = slog.New(slog.DiscardHandler)
	}
	database, profiles, err := openDatabase(folder)
	if err != nil {
		return nil, err
	}
	h.database = database
	for key, stored := range profiles {
		member := &person{id: h.newID(), key: key, profile: stored}
		h.members[key], h.names[skeleton(stored.Name)] = member, member
	}
	if err := h.removeNames(); err != nil {
		return nil, errors.Join(err, database.close())
	}
	return h, nil
}

// Close ends the duels under way, which count for nobody, saves what is left, and frees the folder for another server.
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
	return errors.Join(h.save(), h.database.close())
}

// changed marks a profile for the next save. A guest's is never stored.
func (h *Hall) changed(p *person) {
	if !p.guest() && !h.closed {
		h.unsaved[p] = true
		h.boards = nil
	}
	h.stir()
}

// saveSoon is for a change whose maker must not wait for the disk. Close makes up for any that is late.
func (h *Hall) saveSoon() { go h.save() }

// save writes every changed profile in one transaction, so a duel moves both ratings or
// neither. What fails is logged, and tried again by the next save.
func (h *Hall) save() error {
	h.saving.Lock()
	defer h.saving.Unlock()

	h.mutex.Lock()
	taken := h.unsaved
	h.unsaved = map[*person]bool{}
	profiles := map[string]profile{}
	for p := range taken {
		profiles[p.key] = p.profile
	}
	h.mutex.Unlock()

	err := h.database.put(profiles)
	if err != nil {
		h.log.Error("the hall could not be saved", "error", err)
		h.mutex.Lock()
		defer h.mutex.Unlock()
		maps.Copy(h.unsaved, taken)
	}
	return err
}
