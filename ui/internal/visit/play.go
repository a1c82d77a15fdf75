package visit

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"arcade/game"
	"arcade/screens/kit"
	"arcade/screens/play"
	"arcade/ui/internal/catalog"
	"arcade/ui/internal/store"
)

// Request is the game that a player asks for, by the menu or by flags. What is nil or
// zero is left to the arcade.
type Request struct {
	Game *catalog.Game
	// Mode, if empty, continues a saved game of any unrated mode.
	Mode game.Mode
	// Level is a puzzle's.
	Level int
	Seed  *uint64
	// Flags holds the values given for the game's DealFlags, by name.
	Flags map[string]string
	Coach *bool
}

func (r Request) namesDeal() bool { return r.Seed != nil || len(r.Flags) > 0 }

// needsLevel reports whether a new deal's level has to come from the player's history.
func (r Request) needsLevel() bool { return r.Game.Ladder != nil && r.Level == 0 }

// hintLevel returns the level that --coach stands for, or else the usual one.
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
// which may be long, a screen opens at once and the deal follows.
func (v *Visit) Open(request Request) kit.Screen {
	show := func(match *game.Match) kit.Screen {
		match.HintLevel = request.hintLevel(v.chosenHint(match))
		return v.screen(match)
	}
	if match := v.saved(request); match != nil {
		return show(match)
	}
	if !request.needsLevel() {
		return show(v.deal(request))
	}
	findLevel := func() int { return v.level(request) }
	return play.Waiting(request.Game.Ladder.Title, findLevel, func(level int) kit.Screen {
		request.Level = level
		return show(v.deal(request))
	})
}

// WriteDeal writes the puzzle that Open would show, as JSON. Seeing the solution of
// a saved puzzle is a hint like any other.
func (v *Visit) WriteDeal(to io.Writer, request Request) error {
	match := v.continueOrDeal(request)
	if match.IsSaved() && request.Game.DealHasSolution {
		if err := match.Hint(); err != nil {
			return err
		}
	}
	v.Sync()
	var out strings.Builder
	if err := request.Game.WriteDeal(&out, match.Deal); err != nil {
		return err
	}
	text := out.String()
	if match.Mode == game.Rated && match.SeedIsSecret() {
		text = strings.Replace(text, fmt.Sprint(`"seed":`, match.Deal.Origin().Seed), `"seed":null`, 1)
	}
	_, err := io.WriteString(to, text)
	return err
}

func (v *Visit) continueOrDeal(request Request) *game.Match {
	if match := v.saved(request); match != nil {
		return match
	}
	return v.deal(request)
}

// saved returns the saved match, or nil if there is none or the request is for another.
func (v *Visit) saved(request Request) *game.Match {
	if request.namesDeal() {
		return nil
	}
	match := v.store.Saved(game.Header{Game: request.Game.Name, Mode: request.Mode})
	switch {
	case match == nil:
		return nil
	case request.Mode == game.Rated:
		// Practice goes on only if the deal was given up and is still being played out.
		if match.Over() || match.Practice && !match.GaveUp {
			return nil
		}
	case request.Mode != "" && request.Mode != cmp.Or(match.Mode, game.Classic):
		return nil
	case request.Level != 0 && request.Level != match.Level():
		return nil
	case match.Policy().Puzzle && match.Practice: // practice must not hold the ladder up
		return nil
	}
	return v.attach(match)
}

// level returns the level to deal: the one asked for, the rating's, or the first unsolved.
func (v *Visit) level(request Request) int {
	switch {
	case !request.needsLevel():
		return request.Level
	case request.Mode == game.Rated:
		return v.progress(store.Rated).Of(request.Game.Name).Rating().Level()
	}
	return v.progress(store.Puzzles).Of(request.Game.Name).Stars.FirstUnsolved()
}

func (v *Visit) deal(request Request) *game.Match {
	header := catalog.NewHeader(request.Game.Name, cmp.Or(request.Mode, request.Game.UsualMode()), v.config.Now())
	header.Given = request.namesDeal()
	spec := catalog.DealSpec{Origin: game.Origin{Seed: v.seed(request.Seed), Level: v.level(request)}, Flags: request.Flags}
	match := v.newMatch(request.Game, header, spec)
	if match.Policy().Slot == game.RatedSlot {
		match.Save()
	}
	return match
}

func (v *Visit) seed(given *uint64) uint64 {
	if given != nil {
		return *given
	}
	return v.config.Seed()
}

func (v *Visit) newMatch(g *catalog.Game, header game.Header, spec catalog.DealSpec) (match *game.Match) {
	v.compute(func() { match = g.NewMatch(header, spec) })
	return v.attach(match)
}

// attach connects a match to the player's store, and gives a rated one its rating.
func (v *Visit) attach(match *game.Match) *game.Match {
	match.Store = v.store
	match.OnSave = func() {
		if err := v.export.movedIn(match); err != nil {
			v.config.Notify(err.Error())
		}
	}
	if match.Mode == game.Rated && match.Finished.IsZero() { // an old game's review shows no rating
		match.Rating = new(game.RatingBefore(match.Header, v.store.History(store.Rated)))
	}
	return match
}

// show makes the screen of a match, with the hint as the player last left it.
func (v *Visit) show(match *game.Match) play.Screen {
	match.HintLevel = v.chosenHint(match)
	return v.screen(match)
}

func (v *Visit) screen(match *game.Match) play.Screen {
	g := catalog.Find(match.Game)
	deps := play.Deps{
		SaveHint: func(level int) { v.store.SaveHint(g.Name, level) },
		Notify:   v.config.Notify,
		Export:   v.exportToDataFolder,
	}
	underReview := !match.Finished.IsZero() // a new deal from there must not replace the saved game
	if match.Policy().AnotherDeal != game.Never && !underReview {
		deps.Deal = func(level int) *game.Match {
			if match.Mode == game.Rated { // another copy of the program may have dealt the next one
				return v.continueOrDeal(Request{Game: g, Mode: game.Rated})
			}
			return v.deal(Request{Game: g, Mode: match.Mode, Level: level})
		}
	}
	v.export.opened(match)
	return play.Open(match, deps, g.Screen)
}

// chosenHint returns the hint level that the player last chose in a game.
func (v *Visit) chosenHint(match *game.Match) int {
	level, chosen := v.store.Hint(match.Game)
	if !chosen || match.Mode == game.Hard {
		return defaultHint(match)
	}
	return min(level, catalog.Find(match.Game).Hint.Max)
}

func defaultHint(match *game.Match) int {
	if match.Mode == game.Hard {
		return 0
	}
	return catalog.Find(match.Game).Hint.Default
}
