package store

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"arcade/game"
)

// Finished is a game that counts, with the result that its moves give. In a history
// its record has no start and no moves; Whole has those.
type Finished struct {
	Record
	Result game.Result
	// GaveUpUnmoved tells that the last try was given up before its first move.
	GaveUpUnmoved bool `json:",omitempty"`
	// Path is the file's, in the folder. The rest is how the file stood when it was judged.
	Path           string
	Size, Modified int64
	// fromMemory tells that the writer has yet to store the game.
	fromMemory bool
}

func (s *Store) history(folders ...string) (games []Finished) {
	for _, folder := range folders {
		games = append(games, s.finishedIn(folder)...)
	}
	seen := make(map[string]bool, len(games)) // a copied file is still one game
	games = slices.DeleteFunc(games, func(f Finished) bool {
		again := seen[f.ID]
		seen[f.ID] = true
		return again
	})
	slices.SortFunc(games, func(a, b Finished) int { return cmp.Or(a.Finished.Compare(b.Finished), strings.Compare(a.ID, b.ID)) })
	return games
}

// finishedIn looks at every file of a folder, and judges those that its summary lacks.
func (s *Store) finishedIn(folder string) []Finished {
	s.mutex.Lock()
	unwritten := slices.Collect(maps.Keys(s.results))
	s.mutex.Unlock()
	paths := s.list(folder, unwritten)
	known := s.summaryOf(folder)

	games, workers := make([]Finished, len(paths)), runtime.GOMAXPROCS(0)
	var group sync.WaitGroup
	for worker := range min(workers, len(paths)) {
		group.Go(func() {
			for i := worker; i < len(paths); i += workers {
				games[i] = s.recallOrJudge(paths[i], known)
			}
		})
	}
	group.Wait()
	games = slices.DeleteFunc(games, func(f Finished) bool { return f.Result.Outcome == game.Playing })
	s.keepSummary(folder, known, games)
	return games
}

// recallOrJudge gives the zero value for a file that holds no finished game.
func (s *Store) recallOrJudge(path string, known summary) Finished {
	var size, modified int64
	if info, err := os.Stat(filepath.Join(s.folder, path)); err == nil && s.folder != "" {
		size, modified = info.Size(), info.ModTime().UnixNano()
	}
	if f, listed := known[path]; listed && f.Size == size && f.Modified == modified {
		return *f
	}
	f, _ := s.result(path)
	f.Start, f.Moves = nil, nil
	if !f.fromMemory {
		f.Size, f.Modified = size, modified
	}
	return f
}
