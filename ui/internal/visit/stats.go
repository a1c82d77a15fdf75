package visit

import (
	"slices"

	"arcade/game"
	"arcade/screens/kit"
	"arcade/screens/stats"
	"arcade/ui/internal/catalog"
	"arcade/ui/internal/store"
)

// Progress sums up every finished game.
func (v *Visit) Progress() (*game.Progress, error) {
	progress := v.progress(store.All)
	return progress, v.store.Err()
}

func (v *Visit) statistics() kit.Screen {
	games := catalog.Infos(slices.Concat(catalog.Classics(), catalog.Ladders()))
	progress := func() *game.Progress { return v.progress(store.All) }
	return stats.New(games, stats.Deps{Key: v.config.Key, Progress: progress, Review: v.review})
}

// review returns nil, which opens nothing, if the game has been deleted.
func (v *Visit) review(finished game.Summary) kit.Screen {
	match := v.store.Load(finished.ID)
	switch {
	case match == nil:
		v.config.Notify("That game is no longer stored.")
		return nil
	case match.Mode == game.Duel:
		return v.reviewDuel(match)
	}
	return v.show(v.attach(match)).ReviewScreen()
}
