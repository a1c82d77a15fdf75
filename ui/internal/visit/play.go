package visit

import (
	"io"
	"time"

	"arcade/game"
	"arcade/screens/menu"
	"arcade/screens/play"
	"arcade/ui/internal/catalog"
	"arcade/ui/internal/line"
	"arcade/ui/internal/store"
)

// Request is what a player asks for, by the menu or by flags. What is nil or zero
// is left to the arcade.
type Request struct {
	Game *catalog.Game
	Mode menu.Mode
	// Level is a puzzle's.
	Level int
	Seed  *uint64
	// Flags holds the values given for the game's deal options, by name.
	Flags map[string]string
	Coach *bool
	// fresh asks for a new deal, whatever is saved.
	fresh bool
}

func (r Request) namesDeal() bool { return r.Seed != nil || len(r.Flags) > 0 }

// Open makes the screen of a game.
func (v *Visit) Open(request Request) play.Screen {
	match, _ := v.continueOrStart(request)
	ties := v.ties(match)
	if request.Coach != nil {
		ties.HintLevel = coachLevel(*request.Coach)
	}
	return v.screen(match, ties)
}

// continueOrStart continues the saved game, unless something else is asked for.
func (v *Visit) continueOrStart(request Request) (match catalog.Match, continued bool) {
	if request.fresh || request.namesDeal() {
		return v.start(request), false
	}
	saved, found := v.store.Saved(request.Game.Name, "")
	if !found {
		return v.start(request), false
	}
	match = catalog.Resume(saved)
	otherMode := request.Mode != menu.AsSaved && request.Mode != modeOf(request.Game, saved)
	otherLevel := request.Level != 0 && request.Level != match.Level()
	solvedAlready := match.Level() > 0 && saved.Practice // practice must not hold the ladder up
	if otherMode || otherLevel || solvedAlready {
		return v.start(request), false
	}
	return match, true
}

func modeOf(g *catalog.Game, record store.Record) menu.Mode {
	if g.IsHarder(record) {
		return menu.Harder
	}
	return menu.Classic
}

func (v *Visit) start(request Request) catalog.Match {
	record := request.Game.NewRecord(v.outside.Now(), request.Mode == menu.Harder)
	record.Given = request.namesDeal()
	dealing := catalog.Dealing{Flags: request.Flags, Level: request.Level}
	if request.Game.Ladder != nil && request.Level == 0 {
		dealing.Level = starsOf(request.Game, v.store.Puzzles()).FirstUnsolved()
	}
	if request.Seed != nil {
		dealing.Seed = *request.Seed
	} else {
		dealing.Seed = v.outside.Seed()
	}
	return request.Game.Begin(record, dealing)
}

// WriteDeal writes the puzzle that Open would show, as JSON. To see the solution of
// the saved puzzle is a hint like any other.
func (v *Visit) WriteDeal(to io.Writer, request Request) error {
	match, continued := v.continueOrStart(request)
	if continued && request.Game.Ladder.DealHasSolution {
		record := match.Record()
		record.Assisted, record.Hinted = true, true
		v.store.Save(record)
		v.store.Flush()
	}
	return match.WriteDeal(to)
}

// PlayLines plays by printed lines, and calls the console's Finished whenever something
// is on its way to the store. It leaves remembered hint levels alone, and saved games
// too, except that a puzzle with no level continues.
func (v *Visit) PlayLines(request Request, console line.Console) error {
	request.fresh = request.Game.Ladder == nil || request.Level > 0
	match, continued := v.continueOrStart(request)
	console.HintLevel = firstHint(match)
	if request.Coach != nil {
		console.HintLevel = coachLevel(*request.Coach)
	}
	flush := console.Finished
	console.Finished = func() {
		if continued || match.Result().Outcome != game.Playing { // a lost puzzle is still Playing
			v.save(match)
			flush()
		}
	}
	err := match.PlayLines(&console)
	if err != nil && continued {
		console.Finished()
	}
	return err
}

func (v *Visit) screen(match catalog.Match, ties catalog.Ties) play.Screen {
	v.export.opened(match)
	return match.Screen(ties)
}

// resume makes the screen of a stored game.
func (v *Visit) resume(record store.Record) play.Screen { return v.show(catalog.Resume(record)) }

func (v *Visit) show(match catalog.Match) play.Screen { return v.screen(match, v.ties(match)) }

// ties joins a match on screen to the store.
func (v *Visit) ties(match catalog.Match) catalog.Ties {
	ties := catalog.Ties{
		HintLevel: v.hintLevel(match),
		SaveHint:  func(level int) { v.store.SaveHint(match.Game().Name, level) },
		Export:    v.exportToStore,
		Save: func(changed catalog.Match) {
			v.save(changed)
			if err := v.export.movedIn(changed); err != nil {
				v.outside.Notify(err.Error())
			}
		},
	}
	record := match.Record()
	switch {
	case record.Daily != "":
		ties.Overtaken = v.overtaken
	case record.Finished.IsZero(): // a game opened for review must not take the slot with a new deal
		ties.Redeal = v.redeal
	}
	return ties
}

func (v *Visit) save(match catalog.Match) {
	record := match.Record()
	switch {
	case match.Result().Outcome == game.Playing:
		record.Finished = time.Time{}
		v.store.Save(record)
	case match.MovesMade() > 0 || record.GaveUp: // a board with no legal pick was never played
		record.Finished = v.outside.Now()
		v.store.Finish(record)
	}
}

func (v *Visit) redeal(old catalog.Match, level, hintLevel int) (catalog.Match, int) {
	record := old.Record()
	v.store.Drop(record)
	next := v.start(Request{Game: old.Game(), Mode: modeOf(old.Game(), record), Level: level})
	if hidesHint(next) {
		hintLevel = 0
	}
	return next, hintLevel
}
