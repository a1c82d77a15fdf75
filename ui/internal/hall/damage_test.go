package hall

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// manyMembers is enough to need a branch page.
var manyMembers = os.Getpagesize() / 100

// databaseOf has been saved twice, so it has free pages too.
func databaseOf(t *testing.T, members int) []byte {
	folder := t.TempDir()
	h := openIn(t, folder)
	must(h.Enter("SHA256:first", "first"))
	for i := 1; i < members; i++ {
		must(h.admit(fmt.Sprintf("SHA256:%043d", i), fmt.Sprint("name ", i)))
	}
	check(t, h.Close())
	return must(os.ReadFile(filepath.Join(folder, databaseName)))
}

// damagedCopies changes the start of each page, where its lengths and its index are. The
// first two pages are bbolt's own spare copies of each other.
func damagedCopies(whole []byte) [][]byte {
	page := os.Getpagesize()
	copies := [][]byte{[]byte("not a database"), whole[:page], whole[:2*page], whole[:4*page+7], make([]byte, len(whole))}
	for start := 2 * page; start < len(whole); start += page {
		used := len(bytes.TrimRight(whole[start:start+page], "\x00"))
		for at := start; at < start+min(used, 192); at += 4 {
			for _, bit := range []uint32{1, 1 << 26} {
				data := bytes.Clone(whole)
				binary.LittleEndian.PutUint32(data[at:], binary.LittleEndian.Uint32(whole[at:])^bit)
				copies = append(copies, data)
			}
		}
	}
	return copies
}

func TestADamagedDatabaseIsRefusedOrStaysWhole(t *testing.T) {
	t.Parallel()
	for _, members := range []int{3, manyMembers} {
		for i, data := range damagedCopies(databaseOf(t, members)) {
			folder := t.TempDir()
			path := filepath.Join(folder, databaseName)
			check(t, os.WriteFile(path, data, 0o600))
			opened, err := Open(folder, Options{})
			if err != nil {
				refused(t, err, path)
				want(t, "the file's being the same", bytes.Equal(data, must(os.ReadFile(path))), true)
				continue
			}
			opened.database.bolt.NoSync = true
			must(opened.admit("SHA256:last", "last"))
			check(t, opened.Close())
			profiles, err := readProfiles(path)
			check(t, err)
			want(t, fmt.Sprint("the number of profiles after a save in copy ", i), len(profiles), members+1)
		}
	}
}

func TestAnIndexThatLeadsInACircleIsRefused(t *testing.T) {
	t.Parallel()
	folder, data := t.TempDir(), databaseOf(t, manyMembers)
	const flags, isBranch, firstChild = 8, 1, 24
	for id, page := range slices.Collect(slices.Chunk(data, os.Getpagesize())) {
		if binary.NativeEndian.Uint16(page[flags:]) == isBranch {
			binary.NativeEndian.PutUint64(page[firstChild:], uint64(id))
		}
	}
	check(t, os.WriteFile(filepath.Join(folder, databaseName), data, 0o600))
	_, err := Open(folder, Options{})
	refused(t, err, "leads back to itself")
}

func TestNoSoundDatabaseIsTakenForDamaged(t *testing.T) {
	t.Parallel()
	folder, chance := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	saved := map[string]profile{}
	for range 150 {
		db, stored, err := openDatabase(folder)
		check(t, err)
		want(t, "the number of profiles", len(stored), len(saved))
		db.bolt.NoSync = true
		changed := map[string]profile{}
		for range 1 + chance.IntN(len(saved)/4+1) { // some are short, and some overflow their page
			changed[fmt.Sprint("key ", chance.IntN(400))] = profile{Name: strings.Repeat("n", chance.IntN(1<<chance.IntN(15)))}
		}
		check(t, errors.Join(db.put(changed), db.close()))
		maps.Copy(saved, changed)
	}
}
