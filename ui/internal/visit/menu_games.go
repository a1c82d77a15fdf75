package visit

import (
	"cmp"
	"fmt"
	"slices"

	"arcade/game"
	"arcade/screens/kit"
	"arcade/screens/ladder"
	"arcade/screens/menu"
	"arcade/ui/internal/catalog"
)

// gameEntries returns a family's entries from the catalog, the classic games first.
func (v *Visit) gameEntries(family game.Family, data menuData) (entries []menu.Entry) {
	for _, g := range catalog.Classics() {
		if g.Family == family {
			entries = append(entries, v.classicEntry(g, data))
		}
	}
	for _, g := range catalog.Ladders() {
		if g.Family == family && g.ModeOf == "" {
			entries = append(entries, v.ladderEntry(g, data))
		}
	}
	return entries
}

func (v *Visit) classicEntry(g *catalog.Game, data menuData) menu.Entry {
	entry, saved := menu.Entry{Title: g.Title}, data.saved[g.Name]
	add := func(mode game.Mode, blurb string) {
		request := Request{Game: g, Mode: mode}
		var status kit.Span
		switch {
		case !data.loaded && mode == game.Classic:
			request.Mode = "" // a saved game of another mode may be about to show up, and must not be replaced
		case saved == nil:
		case cmp.Or(saved.Mode, game.Classic) == mode:
			entry.Note, entry.Default = fmt.Sprint("turn ", len(saved.Moves)+1), len(entry.Modes)
			status = kit.Gold.Text("Enter continues your game")
		default:
			status = kit.Bad.Text("A move here replaces your saved game")
		}
		entry.Modes = append(entry.Modes, menu.Mode{
			Name: string(mode), Blurb: blurb, Status: status, Preview: g.Preview, Open: func() kit.Screen { return v.Open(request) },
		})
	}
	add(game.Classic, g.Blurb)
	if g.Harder.Mode != "" {
		add(g.Harder.Mode, g.Harder.Blurb)
	}
	for _, puzzle := range catalog.Ladders() {
		if puzzle.ModeOf == g.Name {
			entry.Modes = append(entry.Modes, v.levelsMode(puzzle, "ladder", puzzle.Blurb, data))
		}
	}
	return entry
}

func (v *Visit) ladderEntry(g *catalog.Game, data menuData) menu.Entry {
	progress := data.progress.Of(g.Name)
	levels := v.levelsMode(g, "levels", fmt.Sprintf("Choose any of the %d levels. None is locked.", game.Levels), data)
	play := menu.Mode{Name: "play", Blurb: g.Blurb, Preview: levels.Preview}
	if g.Preview != nil {
		play.Preview = g.Preview
	}
	level := 0 // until the progress is known, whoever deals finds the level
	if data.loaded {
		level = progress.CurrentLevel()
		verb := "starts"
		if progress.UnderWay > 0 {
			verb = "continues"
		}
		play.Status = kit.Gold.Text(fmt.Sprintf("Enter %s level %d", verb, level))
	}
	play.Open = func() kit.Screen { return v.Open(Request{Game: g, Level: level}) }

	entry := menu.Entry{Title: g.Title, Modes: []menu.Mode{play, levels}}
	if stars := progress.Stars.Total(); stars > 0 {
		entry.Note = fmt.Sprint("★ ", stars)
	}
	if g.Ladder.Rated {
		rated := menu.Mode{
			Name: "rated", Blurb: "Only the first try counts. Your rating, from 1 to 20, is your level.", Preview: play.Preview,
			Open: func() kit.Screen { return v.Open(Request{Game: g, Mode: game.Rated}) },
		}
		if len(progress.Ratings) > 0 {
			rated.Status = kit.Gold.Text(fmt.Sprint("Your rating is ", progress.Rating()))
		}
		entry.Modes = append(entry.Modes, rated)
	}
	return entry
}

// levelsMode opens the screen on which a level is chosen.
func (v *Visit) levelsMode(g *catalog.Game, name, blurb string, data menuData) menu.Mode {
	progress, index := data.progress.Of(g.Name), slices.Index(catalog.Ladders(), g)
	mode := menu.Mode{Name: name, Blurb: blurb, Preview: func(kit.Canvas) {}, Open: func() kit.Screen { return v.Ladders(g) }}
	if data.loaded { // before that, the preview would show every level without stars
		mode.Preview = func(c kit.Canvas) { ladder.Preview(c, index, progress) }
		mode.Status = kit.Gold.Text(fmt.Sprintf("%d of %d levels solved", progress.Stars.Solved(), game.Levels))
	}
	return mode
}
