package visit

import (
	"slices"

	"arcade/game"
	"arcade/screens/kit"
	"arcade/screens/ladder"
	"arcade/ui/internal/catalog"
	"arcade/ui/internal/store"
)

// Ladders makes the screen of the puzzles, showing a game's ladder, or for nil the first.
func (v *Visit) Ladders(first *catalog.Game) kit.Screen {
	ladders := catalog.Ladders()
	return ladder.New(catalog.Infos(ladders), max(0, slices.Index(ladders, first)), ladder.Deps{
		Progress: v.ladderProgress,
		Open: func(info *game.Info, level int) kit.Screen {
			return v.Open(Request{Game: catalog.Find(info.Name), Level: level})
		},
		OpenRated: func(info *game.Info) kit.Screen {
			return v.Open(Request{Game: catalog.Find(info.Name), Mode: game.Rated})
		},
	})
}

func (v *Visit) ladderProgress() *game.Progress {
	progress := v.progress(store.Puzzles)
	for _, g := range catalog.Ladders() {
		if saved := v.store.Saved(game.Header{Game: g.Name}); saved != nil && !saved.Practice {
			progress.Of(g.Name).UnderWay = saved.Level()
		}
	}
	return progress
}
