package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
)

// summary is what the files of one folder were found to hold, by their paths. It spares
// replaying every game at every look.
//
// It is only ever a short cut. The folder is still listed each time, and an entry is
// believed only while its file has the size and the time of change that it had then.
// A summary that is missing, damaged or another release's is simply made again.
type summary map[string]*Finished

const summaryFolder = "summaries"

// summaryEdition must go up whenever a release would judge some record differently.
const summaryEdition = 2

func summaryPath(folder string) string { return filepath.Join(summaryFolder, folder+".txt") }

// summaryHeading is the first line of a summary's file, above the games as JSON.
func summaryHeading(games []byte) string {
	return fmt.Sprintf("Safe to delete. Edition %d, checksum %08x.", summaryEdition, crc32.ChecksumIEEE(games))
}

// newSummary leaves out the games that are not on disk yet.
func newSummary(games []Finished) summary {
	known := make(summary, len(games))
	for i := range games {
		if games[i].Size > 0 {
			known[games[i].Path] = &games[i]
		}
	}
	return known
}

// summaryOf gives a summary that is never changed afterwards.
func (s *Store) summaryOf(folder string) summary {
	s.summariesMutex.Lock()
	defer s.summariesMutex.Unlock()
	if s.summaries[folder] == nil {
		s.summaries[folder] = newSummary(s.readSummary(folder))
	}
	return s.summaries[folder]
}

func (s *Store) readSummary(folder string) (games []Finished) {
	path := filepath.Join(s.folder, summaryPath(folder))
	if info, err := os.Stat(path); s.folder == "" || err != nil || !info.Mode().IsRegular() {
		return nil
	}
	data, _ := os.ReadFile(path) // what could not be read fails its checksum
	heading, listed, _ := bytes.Cut(data, []byte("\n"))
	if string(heading) != summaryHeading(listed) || json.Unmarshal(listed, &games) != nil {
		return nil
	}
	return games
}

// keepSummary replaces a folder's summary, if the games differ from it.
func (s *Store) keepSummary(folder string, old summary, games []Finished) {
	fresh := newSummary(games)
	changed := len(fresh) != len(old)
	for path, f := range fresh {
		was := old[path]
		changed = changed || was == nil || was.Size != f.Size || was.Modified != f.Modified
	}
	if !changed {
		return
	}
	s.summariesMutex.Lock()
	defer s.summariesMutex.Unlock()
	s.summaries[folder] = fresh
	if listed, err := json.Marshal(games); err == nil {
		_ = s.replace(summaryPath(folder), append([]byte(summaryHeading(listed)+"\n"), listed...)) // without it, the next look is only slower
	}
}
