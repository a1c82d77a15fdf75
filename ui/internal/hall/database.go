package hall

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"strconv"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// The database has two buckets. "about" holds the version. "profiles" holds, under each
// key's fingerprint, four bytes of checksum and then a profile as JSON. Its sequence number
// is how many it has. bbolt alone would notice neither a changed profile nor a missing one.
const (
	databaseName = "hall.db"
	version      = 1

	aboutBucket, versionKey = "about", "version"
	profilesBucket          = "profiles"
)

// profile is what is kept of a key. A save reads a copy of it without the mutex, so its
// slice is only ever replaced, and never changed in place.
type profile struct {
	Name string `json:"name"`
	// Gained is how far the rating is above a newcomer's, after RatedDuels duels.
	Gained     int   `json:"gained"`
	RatedDuels int   `json:"rated_duels"`
	Daily      Daily `json:"daily,omitzero"`
	// Results is the latest duels that the visitor's own folder may still lack.
	Results []Result `json:"results,omitempty"`
}

type database struct{ bolt *bolt.DB }

var errNewer = errors.New("was written by a newer release of arcade")

// openDatabase reads the whole file before it opens it for writing, so that one which
// cannot be understood stays as it is.
func openDatabase(folder string) (*database, map[string]profile, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, nil, err
	}
	path := filepath.Join(folder, databaseName)
	profiles, err := readProfiles(path)
	var db *bolt.DB
	if err == nil {
		db, err = bolt.Open(path, 0o600, &bolt.Options{Timeout: time.Nanosecond})
	}
	_, systemError := errors.AsType[*fs.PathError](err)
	switch {
	case err == nil:
		return &database{db}, profiles, nil
	case errors.Is(err, bolterrors.ErrTimeout):
		return nil, nil, fmt.Errorf("another server is using %s", folder)
	case errors.Is(err, errNewer):
		return nil, nil, fmt.Errorf("%s %w", path, err)
	case systemError:
		return nil, nil, err
	}
	return nil, nil, fmt.Errorf("%s is damaged (%w); restore it from a backup, or move it away to start with no names or ratings", path, err)
}

func readProfiles(path string) (profiles map[string]profile, err error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0 {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	// bbolt reads its list of free pages before checkPages can, and a bad one makes it panic.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	db, err := bolt.Open(path, 0, &bolt.Options{ReadOnly: true, PreLoadFreelist: true, Timeout: time.Nanosecond})
	if err != nil {
		return nil, err
	}
	defer db.Close()
	err = db.View(func(tx *bolt.Tx) error {
		if tx.Size() > info.Size() {
			return errors.New("it is cut short")
		}
		if err := checkPages(tx); err != nil {
			return err
		}
		if profiles, err = profilesIn(tx); err != nil {
			return err
		}
		for fault := range tx.Check() {
			err = fault
		}
		return err
	})
	return profiles, err
}

func profilesIn(tx *bolt.Tx) (map[string]profile, error) {
	if tx.ID() <= 1 { // bbolt has made the file, and nothing has been put in it
		return nil, nil
	}
	about, stored := tx.Bucket([]byte(aboutBucket)), tx.Bucket([]byte(profilesBucket))
	written := 0
	if about != nil {
		written, _ = strconv.Atoi(string(about.Get([]byte(versionKey))))
	}
	if written > version {
		return nil, fmt.Errorf("%w: its version is %d, and this one reads %d", errNewer, written, version)
	}
	if written < 1 || stored == nil {
		return nil, errors.New("it lacks its version or its profiles")
	}
	profiles := map[string]profile{}
	err := stored.ForEach(func(key, value []byte) error {
		var p profile
		text := value[min(crc32.Size, len(value)):]
		if !bytes.Equal(value, withChecksum(key, text)) || json.Unmarshal(text, &p) != nil {
			return errors.New("a profile fails its checksum")
		}
		if stored.Get(key) == nil {
			return errors.New("its index has lost a profile")
		}
		profiles[string(key)] = p
		return nil
	})
	if err == nil && uint64(len(profiles)) != stored.Sequence() {
		err = fmt.Errorf("it has %d of its %d profiles", len(profiles), stored.Sequence())
	}
	return profiles, err
}

func withChecksum(key, text []byte) []byte {
	sum := crc32.Update(crc32.ChecksumIEEE(key), crc32.IEEETable, text)
	return append(binary.BigEndian.AppendUint32(nil, sum), text...)
}

func (d *database) put(profiles map[string]profile) error {
	if len(profiles) == 0 {
		return nil
	}
	return d.bolt.Update(func(tx *bolt.Tx) error {
		about, err := tx.CreateBucketIfNotExists([]byte(aboutBucket))
		if err != nil {
			return err
		}
		stored, err := tx.CreateBucketIfNotExists([]byte(profilesBucket))
		if err != nil {
			return err
		}
		for key, p := range profiles {
			text, err := json.Marshal(p)
			if err != nil {
				return err
			}
			if stored.Get([]byte(key)) == nil {
				if _, err := stored.NextSequence(); err != nil {
					return err
				}
			}
			if err := stored.Put([]byte(key), withChecksum([]byte(key), text)); err != nil {
				return err
			}
		}
		return about.Put([]byte(versionKey), []byte(strconv.Itoa(version)))
	})
}

func (d *database) close() error { return d.bolt.Close() }
