package visit

import (
	"arcade/game"
	duelscreen "arcade/screens/duel"
	"arcade/screens/kit"
	"arcade/screens/stats"
	"arcade/ui/internal/catalog"
	"arcade/ui/internal/store"
)

// DuelStatistics is the results against one opponent. Against a friend, they are Leroy's.
type DuelStatistics struct {
	// Against is as in a record, and Name is fit to show.
	Against, Name string
	game.Tally
}

func opponentName(against string) string {
	if rival := catalog.RivalOf(against); rival != duelscreen.Friend {
		return rival.Name()
	}
	return "a " + against
}

// duelStatistics has the rivals, the friend and then all visitors as one.
func duelStatistics(history []store.Finished) (all []DuelStatistics) {
	for _, against := range append(catalog.Opponents(), catalog.AgainstVisitor) {
		opponent := DuelStatistics{Against: against, Name: opponentName(against)}
		for i := range history {
			if finished := &history[i]; finished.Against == against {
				opponent.Add(finished.Result, !finished.Assisted && !finished.Given)
			}
		}
		all = append(all, opponent)
	}
	return all
}

// Shown leaves out the visitors for someone who has never met one.
func (d DuelStatistics) Shown() bool { return d.Against != catalog.AgainstVisitor || d.Played > 0 }

func (v *Visit) duelRecords() (records duelscreen.Records) {
	for _, opponent := range duelStatistics(v.store.Duels()) {
		if opponent.Against != catalog.AgainstVisitor {
			records.Tallies[catalog.RivalOf(opponent.Against)] = opponent.Tally
		}
	}
	if saved, found := v.savedDuel(); found {
		records.Saved = new(choiceOf(saved))
	}
	return records
}

func (v *Visit) duelTab(opponents []DuelStatistics, history []store.Finished) stats.Game {
	tab := stats.Game{Title: "Duels"}
	for _, opponent := range opponents {
		if opponent.Shown() {
			tab.Rivals = append(tab.Rivals, stats.Rival{Name: opponent.Name, Won: opponent.Won, Tied: opponent.Tied, Lost: opponent.Lost})
		}
	}
	var played []*store.Finished
	for i := range history {
		if history[i].Game == catalog.DuelName {
			played = append(played, &history[i])
		}
	}
	tab.Recent = v.recent(played)
	return tab
}

// reviewDuel gives nil, which opens nothing, if there is nothing to review.
func (v *Visit) reviewDuel(record store.Record) kit.Screen {
	d := catalog.ResumeDuel(record)
	if d.Game.Made() == 0 {
		v.outside.Notify("That game ended before its first move.")
		return nil
	}
	d.Match = duelscreen.Match{} // playing on must not start its second game again
	table := &homeTable{visit: v, Duel: d}
	allowed := table.allowed()
	allowed.Rematch, allowed.Challenge = nil, nil // nor take the slot with a new match
	return duelscreen.Review(table, allowed)
}
