package visit

import (
	"cmp"
	"encoding/json"
	"io"
	"slices"

	"arcade/game"
	"arcade/game/caves"
	"arcade/game/duel"
	duelscreen "arcade/screens/duel"
	"arcade/screens/kit"
	"arcade/ui/internal/catalog"
	"arcade/ui/internal/line"
	"arcade/ui/internal/store"
)

// DuelRequest is the duel that a player asks for. The zero value is whichever is saved.
type DuelRequest struct {
	// Against is one of duel.Opponents, or empty for the saved duel's or else the first.
	Against string
	Quick   bool
	// Seed, if not nil, asks for a single game.
	Seed *uint64
}

func (r DuelRequest) choice() duel.Choice {
	return duel.Choice{Rival: duel.RivalNamed(cmp.Or(r.Against, duel.Opponents[0])), Quick: r.Quick}
}

// DuelLobby makes the screen on which a rival is chosen.
func (v *Visit) DuelLobby(quick bool) kit.Screen {
	open := func(choice duel.Choice, fresh bool) kit.Screen {
		if saved := v.savedDuel(); saved != nil && !fresh && duel.ChoiceOf(saved) == choice {
			return v.showDuel(saved)
		}
		return v.showDuel(v.dealDuel(choice.NewSeries(), nil))
	}
	fetch := func() duelscreen.Records {
		records := duelscreen.Records{Tallies: v.progress(store.Duels).Duels}
		if saved := v.savedDuel(); saved != nil {
			records.Saved = new(duel.ChoiceOf(saved))
		}
		return records
	}
	return duelscreen.Lobby{Quick: quick, Fetch: fetch, Open: open}.Screen()
}

// Duel makes the screens to open: the lobby and, if the request names a game or one is saved, that game over it.
func (v *Visit) Duel(request DuelRequest) []kit.Screen {
	screens := []kit.Screen{v.DuelLobby(request.Quick)}
	switch saved := v.duelToContinue(request); {
	case saved != nil:
		return append(screens, v.showDuel(saved))
	case request.Seed != nil:
		return append(screens, v.showDuel(v.singleDuel(request)))
	case request.Against != "":
		return append(screens, v.showDuel(v.dealDuel(request.choice().NewSeries(), nil)))
	}
	return screens
}

// PlayDuelLines plays one new game in line mode, and leaves the saved one alone.
func (v *Visit) PlayDuelLines(request DuelRequest, console *line.Console) error {
	match := v.singleDuel(request)
	match.ResultOnly = true
	table := duel.NewLocalTable(match, nil)
	return line.Duel(v.ctx, console, table, table.Actions())
}

// WriteDuel writes as JSON the deal that a request would continue, or else a new one.
func (v *Visit) WriteDuel(to io.Writer, request DuelRequest) error {
	match := v.duelToContinue(request)
	if match == nil {
		match = v.singleDuel(request)
	}
	deal := match.Deal.(duel.Setup)
	return json.NewEncoder(to).Encode(struct {
		Game string `json:"game"`
		Seed uint64 `json:"seed"`
		caves.Lists
		Scores [2]int `json:"scores"`
	}{Game: duel.Name, Seed: deal.Seed, Lists: deal.Cave.Lists()})
}

func (v *Visit) savedDuel() *game.Match {
	saved := v.store.Saved(game.Header{Game: duel.Name})
	if saved == nil || saved.Against == duel.AgainstVisitor { // a live duel cannot go on locally
		return nil
	}
	return v.attachDuel(saved)
}

func (v *Visit) duelToContinue(request DuelRequest) *game.Match {
	saved := v.savedDuel()
	if saved == nil || request.Seed != nil {
		return nil
	}
	otherOpponent := request.Against != "" && request.Against != saved.Against
	otherSize := request.Quick && !duel.ChoiceOf(saved).Quick
	if otherOpponent || otherSize {
		return nil
	}
	return saved
}

func (v *Visit) singleDuel(request DuelRequest) *game.Match {
	return v.dealDuel(duel.Spec{Choice: request.choice()}, request.Seed)
}

func (v *Visit) dealDuel(spec duel.Spec, givenSeed *uint64) *game.Match {
	header := catalog.NewHeader(duel.Name, game.Duel, v.config.Now())
	header.Against, header.Given = spec.Rival.Against(), givenSeed != nil
	seed := v.seed(givenSeed)
	var match *game.Match
	v.compute(func() { match = game.NewMatch(header, spec.Deal(seed)) })
	return v.attachDuel(match)
}

func (v *Visit) attachDuel(match *game.Match) *game.Match {
	match.Store = v.store
	match.OnCatchUp = func() { v.config.Notify(kit.Sentence(game.ErrCaughtUp.Error())) }
	return match
}

func (v *Visit) showDuel(match *game.Match) kit.Screen {
	table := duel.NewLocalTable(match, v.nextDuel)
	table.Newcomer = v.newToDuels()
	return duelscreen.New(table, table.Actions())
}

// nextDuel deals a game, unless it is the second of a series and another copy of the program has saved it already.
func (v *Visit) nextDuel(spec duel.Spec) *game.Match {
	if saved := v.savedDuel(); saved != nil && len(spec.Series.Earlier) > 0 && duel.ChoiceOf(saved) == spec.Choice {
		if slices.Equal(saved.Deal.(duel.Setup).Series().Earlier, spec.Series.Earlier) {
			return saved
		}
	}
	return v.dealDuel(spec, nil)
}

// reviewDuel returns nil, which opens nothing, if there is nothing to review.
func (v *Visit) reviewDuel(match *game.Match) kit.Screen {
	if len(match.Moves) == 0 {
		v.config.Notify("That game ended before its first move.")
		return nil
	}
	table := duel.NewLocalTable(v.attachDuel(match), nil) // a new deal from there must not replace the saved duel
	return duelscreen.Review(table, table.Actions())
}

// newToDuels reports whether the player has yet to finish one, and so is taught the rules.
func (v *Visit) newToDuels() bool {
	for range v.store.History(store.Duels) {
		return false
	}
	return true
}
