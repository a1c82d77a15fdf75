package legacy

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"syscall"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"arcade/game"
	"arcade/game/duel"
)

// HallFile is a bbolt database with two buckets. "about" holds the version, which is 1.
// "profiles" holds, under each key's fingerprint, a CRC-32 of the key and the JSON, and
// then a Profile as JSON. That bucket's sequence number is how many profiles it has.
const HallFile = "hall.db"

// Profile is what the hall kept of a key.
type Profile struct {
	Key  string `json:"-"`
	Name string `json:"name"`
	// Gained is how far the rating is above a newcomer's.
	Gained     int `json:"gained"`
	RatedDuels int `json:"rated_duels"`
	Daily      struct {
		Date   string        `json:"date"`
		Solved int           `json:"solved"`
		Tries  int           `json:"tries"`
		Time   time.Duration `json:"nanoseconds"`
	} `json:"daily"`
	Results []Duel `json:"results"`
}

// Duel is a finished live duel as one side saw it.
type Duel struct {
	ID       string     `json:"id"`
	Started  time.Time  `json:"started"`
	Finished time.Time  `json:"finished"`
	Deal     duel.Deal  `json:"deal"`
	Given    bool       `json:"given"`
	Taken    []int      `json:"taken"`
	Side     duel.Side  `json:"side"`
	Against  string     `json:"against"`
	Forfeit  *duel.Side `json:"forfeit"`
}

// Record returns the duel in format 3.
func (d Duel) Record() game.Record {
	header := game.Header{
		Version: 3, ID: d.ID, Game: duel.Name, Mode: game.Duel, Against: duel.AgainstVisitor,
		Started: d.Started.Truncate(time.Second), Finished: d.Finished, Given: d.Given,
	}
	live := &duel.Live{Side: d.Side, Opponent: d.Against, Forfeit: d.Forfeit}
	match := game.Match{Header: header, Deal: duel.Setup{Deal: d.Deal, Live: live}, Moves: d.Taken}
	return match.Record()
}

// ReadHall returns the profiles in a folder's hall, or none if it has no hall.
func ReadHall(folder string) ([]Profile, error) {
	path := filepath.Join(folder, HallFile)
	if !exists(path) {
		return nil, nil
	}
	profiles, err := readProfiles(path)
	_, inaccessible := errors.AsType[*fs.PathError](err)
	_, fromSystem := errors.AsType[syscall.Errno](err)
	switch {
	case err == nil:
		return profiles, nil
	case errors.Is(err, bolterrors.ErrTimeout):
		return nil, fmt.Errorf("another server is using %s", folder)
	case inaccessible || fromSystem:
		return nil, fmt.Errorf("cannot read %s: %w", path, err)
	}
	return nil, fmt.Errorf("%s cannot be imported (%w). Restore it from a backup, or move it away to start with no names or ratings", path, err)
}

func readProfiles(path string) (profiles []Profile, err error) {
	// bbolt trusts its file, and panics or faults on a damaged one.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("it is damaged: %v", cause)
		}
	}()
	if info, err := os.Stat(path); err == nil && info.Size() == 0 {
		return nil, errors.New("it is empty")
	}
	db, err := bolt.Open(path, 0, &bolt.Options{ReadOnly: true, Timeout: time.Nanosecond})
	if err != nil {
		return nil, err
	}
	defer db.Close()
	err = db.View(func(tx *bolt.Tx) error {
		profiles, err = profilesIn(tx)
		return err
	})
	return profiles, err
}

func profilesIn(tx *bolt.Tx) (profiles []Profile, err error) {
	if tx.ID() <= 1 { // bbolt made the file, and nothing was put in it
		return nil, nil
	}
	about, stored := tx.Bucket([]byte("about")), tx.Bucket([]byte("profiles"))
	if about == nil || stored == nil || string(about.Get([]byte("version"))) != "1" {
		return nil, errors.New("it is not of version 1")
	}
	err = stored.ForEach(func(key, value []byte) error {
		profile := Profile{Key: string(key)}
		sum, text := binary.BigEndian.Uint32(value), value[crc32.Size:]
		if sum != crc32.Update(crc32.ChecksumIEEE(key), crc32.IEEETable, text) || json.Unmarshal(text, &profile) != nil {
			return errors.New("a profile fails its checksum")
		}
		profiles = append(profiles, profile)
		return nil
	})
	if err == nil && uint64(len(profiles)) != stored.Sequence() {
		err = fmt.Errorf("it has %d of its %d profiles", len(profiles), stored.Sequence())
	}
	return profiles, err
}
