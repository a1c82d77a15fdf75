package store

import (
	"database/sql"
	"iter"
	"slices"

	"arcade/game"
)

// Filter selects part of a player's history, both in the database and in the queue.
type Filter struct {
	condition string
	matches   func(game.Header) bool
}

// The filters.
var (
	All     = Filter{"true", func(game.Header) bool { return true }}
	Puzzles = Filter{"level > 0", func(h game.Header) bool { return h.Policy().Puzzle }}
	Dailies = Filter{"daily != ''", func(h game.Header) bool { return h.Daily != "" }}
	Rated   = Filter{"mode = 'rated'", func(h game.Header) bool { return h.Mode == game.Rated }}
	Duels   = Filter{"mode = 'duel'", func(h game.Header) bool { return h.Mode == game.Duel }}
)

// History returns finished games, oldest first. It streams them, so a long history takes little memory.
func (s *Store) History(filter Filter) iter.Seq[game.Summary] {
	return func(yield func(game.Summary) bool) {
		unwritten := s.unwrittenResults(filter)
		more := true
		s.read(func(db *sql.DB) error {
			rows, err := db.Query("SELECT "+summaryColumns+" FROM games WHERE player = ? AND "+filter.condition+" ORDER BY finished, id", s.player.Key)
			if err != nil {
				return err
			}
			defer rows.Close()
			for more && rows.Next() {
				summary, err := scanSummary(rows)
				if err != nil {
					return err
				}
				unwritten = slices.DeleteFunc(unwritten, func(other game.Summary) bool { return other.ID == summary.ID })
				more = yield(summary)
			}
			return rows.Err()
		})
		for i := 0; more && i < len(unwritten); i++ {
			more = yield(unwritten[i])
		}
	}
}

func (s *Store) unwrittenResults(filter Filter) (results []game.Summary) {
	seen := map[string]bool{}
	for _, w := range s.queued() {
		if w.addsResult() && filter.matches(w.After.Header) && !seen[w.After.ID] {
			seen[w.After.ID] = true
			results = append(results, game.Summary{Header: w.After.Header, Result: w.Result, Unmoved: !w.After.HasMoves()})
		}
	}
	return results
}
