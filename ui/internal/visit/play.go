package visit

import (
	"errors"
	"fmt"
	"io"

	"arcade/game"
	"arcade/screens/kit"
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
	// Rated asks for the rated deal that waits, and leaves no room for a level or a seed.
	Rated bool
	// fresh asks for a new deal, whatever is saved.
	fresh bool
}

func (r Request) namesDeal() bool { return r.Seed != nil || len(r.Flags) > 0 }

// hintLevel is the level that --coach stands for, or else the usual one.
func (r Request) hintLevel(usual int) int {
	switch {
	case r.Coach == nil:
		return usual
	case *r.Coach:
		return 1
	}
	return 0
}

// Open makes the screen of a game. If the level of a new deal follows from the history,
// which may be long, the screen opens at once and the deal follows.
func (v *Visit) Open(request Request) kit.Screen {
	show := func(match catalog.Match) kit.Screen {
		return v.showWithHint(match, request.hintLevel(v.hintLevel(match)))
	}
	if match, continued := v.continued(request); continued {
		return show(match)
	}
	if !request.needsHistory() {
		return show(v.start(request, request.Level))
	}
	findLevel := func() int { return v.levelFor(request) }
	return play.Waiting(request.Game.Ladder.Title, findLevel, func(level int) kit.Screen { return show(v.start(request, level)) })
}

func (r Request) needsHistory() bool { return r.Game.Ladder != nil && r.Level == 0 }

func (v *Visit) levelFor(request Request) int {
	switch {
	case !request.needsHistory():
		return request.Level
	case request.Rated:
		return ratingOf(request.Game, v.store.Rated()).now().Level()
	}
	return starsOf(request.Game, v.store.Puzzles()).FirstUnsolved()
}

func (v *Visit) continueOrStart(request Request) (match catalog.Match, continued bool) {
	if match, continued := v.continued(request); continued {
		return match, true
	}
	return v.start(request, v.levelFor(request)), false
}

// continued is the saved game, unless something else is asked for.
func (v *Visit) continued(request Request) (match catalog.Match, found bool) {
	if request.Rated {
		return v.waitingRated(request.Game)
	}
	if request.fresh || request.namesDeal() {
		return nil, false
	}
	saved, found := v.store.Saved(request.Game.Name, "")
	if !found {
		return nil, false
	}
	match = catalog.Resume(saved)
	otherMode := request.Mode != menu.AsSaved && request.Mode != modeOf(request.Game, saved)
	otherLevel := request.Level != 0 && request.Level != match.Level()
	solvedAlready := match.Rules().Puzzle && saved.Practice // practice must not hold the ladder up
	return match, !otherMode && !otherLevel && !solvedAlready
}

func modeOf(g *catalog.Game, record store.Record) menu.Mode {
	if g.IsHarder(record) {
		return menu.Harder
	}
	return menu.Classic
}

func (v *Visit) start(request Request, level int) catalog.Match {
	spec := catalog.DealSpec{Flags: request.Flags, Level: level}
	if request.Seed != nil {
		spec.Seed = *request.Seed
	} else {
		spec.Seed = v.outside.Seed()
	}
	if request.Rated {
		match := v.deal(request.Game, request.Game.NewRatedRecord(v.outside.Now()), spec)
		v.save(match)
		return match
	}
	record := request.Game.NewRecord(v.outside.Now(), request.Mode == menu.Harder)
	record.Given = request.namesDeal()
	return v.deal(request.Game, record, spec)
}

func (v *Visit) deal(g *catalog.Game, record store.Record, spec catalog.DealSpec) (match catalog.Match) {
	v.compute(func() { match = g.Begin(record, spec) })
	return match
}

// WriteDeal writes the puzzle that Open would show, as JSON. To see the solution of
// a saved puzzle is a hint like any other.
func (v *Visit) WriteDeal(to io.Writer, request Request) error {
	match, continued := v.continueOrStart(request)
	if saved := continued || request.Rated; saved && request.Game.Ladder.DealHasSolution {
		match.SeeHint()
		v.save(match)
	}
	v.Flush()
	return match.WriteDeal(to)
}

// PlayLines plays by printed lines, and calls the console's Finished whenever something
// is on its way to the store. It leaves remembered hint levels alone, and saved games
// too, except that a puzzle with no level continues.
func (v *Visit) PlayLines(request Request, console line.Console) error {
	request.fresh = !request.needsHistory()
	match, continued := v.continueOrStart(request)
	console.HintLevel = request.hintLevel(firstHint(match))
	flush := console.Finished
	store := func() {
		v.save(match)
		flush()
	}
	if request.Rated {
		flush()
		return v.playRatedLines(match, console, store)
	}
	console.Finished = func() {
		if continued || match.Result().Outcome != game.Playing { // a lost puzzle is still Playing
			store()
		}
	}
	err := match.PlayLines(&console)
	if err != nil && continued {
		store()
	}
	return err
}

// playRatedLines stores every move before it is answered, and says what became of the rating.
func (v *Visit) playRatedLines(match catalog.Match, console line.Console, store func()) error {
	rating := func() game.Rating { return ratingOf(match.Game(), v.store.Rated()).now() }
	before := rating()
	fmt.Fprintf(console.Out, "Rated play, at %v. Only the first try counts: a hint, an undo or a retry is a loss.\n", before)
	console.Changed, console.Finished = store, func() {}
	err := match.PlayLines(&console)
	if errors.Is(err, line.ErrLeft) {
		fmt.Fprintln(console.Out, kit.Sentence(err.Error()))
		err = nil
	}
	if after := rating(); after != before {
		fmt.Fprintf(console.Out, "Rating: %v, from %v.\n", after, before)
	}
	return err
}

// resume makes the screen of a stored game.
func (v *Visit) resume(record store.Record) play.Screen { return v.show(catalog.Resume(record)) }

func (v *Visit) show(match catalog.Match) play.Screen {
	return v.showWithHint(match, v.hintLevel(match))
}

func (v *Visit) showWithHint(match catalog.Match, hintLevel int) play.Screen {
	v.export.opened(match)
	return match.Screen(host{v}, hintLevel)
}
