package visit

import (
	"arcade/game"
	"arcade/screens/kit"
	"arcade/screens/ladder"
	"arcade/ui/internal/catalog"
	"arcade/ui/internal/store"
)

// starsOf gives each level the stars of its best deal.
func starsOf(g *catalog.Game, history []store.Finished) (stars ladder.Stars) {
	for i := range history {
		if result := &history[i].Result; history[i].Game == g.Name {
			stars[result.Level-1] = max(stars[result.Level-1], result.Stars)
		}
	}
	return stars
}

// Ladders makes the screen of the puzzles, showing a game's ladder, or for nil the first.
func (v *Visit) Ladders(first *catalog.Game) kit.Screen {
	var ladders []ladder.Ladder
	shown := 0
	for i, g := range catalog.Ladders() {
		if g == first {
			shown = i
		}
		entry := ladder.Ladder{
			Title: g.Ladder.Title, LevelName: g.Ladder.LevelName, Idea: g.Ladder.Idea,
			Open: func(level int) kit.Screen { return v.Open(Request{Game: g, Level: level}) },
		}
		if g.Ladder.Rated {
			entry.OpenRated = func() kit.Screen { return v.Open(Request{Game: g, Rated: true}) }
		}
		ladders = append(ladders, entry)
	}
	return ladder.New(ladders, shown, v.progress)
}

// progress follows the order of the ladders.
func (v *Visit) progress() (all []ladder.Progress) {
	history := v.store.Puzzles()
	for _, g := range catalog.Ladders() {
		rating := ratingOf(g, history)
		progress := ladder.Progress{Stars: starsOf(g, history), Rating: rating.now(), Rated: rating.earned() != nil}
		for _, finished := range history {
			if finished.Game == g.Name && finished.Rules() == game.LadderRules && finished.Result.Stars > 0 {
				progress.LastSolved = finished.Result.Level
			}
		}
		if saved, found := v.store.Saved(g.Name, ""); found && !saved.Practice {
			progress.UnderWay = catalog.Resume(saved).Level()
		}
		all = append(all, progress)
	}
	return all
}
