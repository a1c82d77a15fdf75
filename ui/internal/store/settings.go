package store

import (
	"errors"
	"maps"
)

const settingsPath = "settings.json"

type settings struct {
	Version int            `json:"version"`
	Hints   map[string]int `json:"hints"`
}

func (s *settings) version() int    { return s.Version }
func (s *settings) newest() int     { return 1 }
func (s *settings) complete() error { return nil }

func (s *settings) check() error {
	for _, level := range s.Hints {
		if level < 0 {
			return errors.New("a hint level is negative")
		}
	}
	return nil
}

// Hint is the hint level last chosen in a game.
func (s *Store) Hint(game string) (level int, chosen bool) {
	s.mutex.Lock()
	level, chosen = s.hints[game]
	s.mutex.Unlock()
	if stored := new(settings); !chosen && s.read(settingsPath, stored, stored.check) {
		level, chosen = stored.Hints[game]
	}
	return level, chosen
}

// SaveHint remembers a game's hint level.
func (s *Store) SaveHint(game string, level int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.hints[game] = level
	s.enqueue(job{"hint" + game, "hint" + game, func() error {
		stored := new(settings)
		updated := settings{Version: 1, Hints: map[string]int{}}
		found, err := s.readLocked(settingsPath, stored, stored.check)
		if err != nil {
			return err
		}
		if found {
			maps.Copy(updated.Hints, stored.Hints)
		}
		updated.Hints[game] = level
		return s.write(settingsPath, &updated)
	}})
}
