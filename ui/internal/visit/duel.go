package visit

import (
	"encoding/json"
	"io"

	"arcade/game/caves"
	"arcade/game/duel"
	duelscreen "arcade/screens/duel"
	"arcade/screens/kit"
	"arcade/screens/menu"
	"arcade/ui/internal/catalog"
	"arcade/ui/internal/line"
)

const duelTitle = "Duel"

// DuelRequest is the duel that a player asks for. The zero value is whichever is saved.
type DuelRequest struct {
	// Against is one of catalog.Opponents, or empty for the saved match's or else the first.
	Against string
	Quick   bool
	// Seed, if not nil, asks for one game and no match.
	Seed *uint64
}

func (r DuelRequest) choice() duelscreen.Choice {
	if r.Against == "" {
		return duelscreen.Choice{Against: 1, Quick: r.Quick}
	}
	return duelscreen.Choice{Against: catalog.RivalOf(r.Against), Quick: r.Quick}
}

func choiceOf(d catalog.Duel) duelscreen.Choice {
	return duelscreen.Choice{Against: catalog.RivalOf(d.Header.Against), Quick: d.Game.Deal().Quick()}
}

// DuelLobby makes the screen on which a rival is chosen.
func (v *Visit) DuelLobby(quick bool) kit.Screen {
	open := func(choice duelscreen.Choice, fresh bool) kit.Screen {
		if saved, found := v.savedDuel(); found && !fresh && choiceOf(saved) == choice {
			return v.showDuel(saved)
		}
		return v.showDuel(v.newMatch(choice))
	}
	return duelscreen.Lobby{Quick: quick, Fetch: v.duelRecords, Open: open}.Screen()
}

// Duel makes the screens to open: the lobby and, if the request names a game or one is saved, that game over it.
func (v *Visit) Duel(request DuelRequest) []kit.Screen {
	screens := []kit.Screen{v.DuelLobby(request.Quick)}
	if saved, found := v.duelToContinue(request); found {
		return append(screens, v.showDuel(saved))
	}
	switch {
	case request.Seed != nil:
		return append(screens, v.showDuel(v.oneDuel(request)))
	case request.Against != "":
		return append(screens, v.showDuel(v.newMatch(request.choice())))
	}
	return screens
}

// PlayDuelLines plays one new game by printed lines, and leaves the saved one alone.
func (v *Visit) PlayDuelLines(request DuelRequest, console line.Console) error {
	table := &homeTable{visit: v, keepsSlot: true}
	table.seat(v.oneDuel(request))
	return line.Duel(v.ctx, &console, table, table.allowed())
}

// WriteDuel writes as JSON the deal that a request would continue, or else a new one.
func (v *Visit) WriteDuel(to io.Writer, request DuelRequest) error {
	d, found := v.duelToContinue(request)
	if !found {
		d = v.oneDuel(request)
	}
	deal := d.Game.Deal()
	return json.NewEncoder(to).Encode(struct {
		Game string `json:"game"`
		Seed uint64 `json:"seed"`
		caves.Lists
		Scores [2]int `json:"scores"`
	}{Game: catalog.DuelName, Seed: deal.Seed, Lists: deal.Cave.Lists()})
}

func (v *Visit) savedDuel() (saved catalog.Duel, found bool) {
	record, found := v.store.Saved(catalog.DuelName, "")
	if !found || record.Against == catalog.AgainstVisitor { // a live duel cannot go on at home
		return catalog.Duel{}, false
	}
	return catalog.ResumeDuel(record), true
}

func (v *Visit) duelToContinue(request DuelRequest) (saved catalog.Duel, found bool) {
	saved, found = v.savedDuel()
	otherOpponent := request.Against != "" && request.Against != saved.Header.Against
	otherSize := request.Quick && !saved.Game.Deal().Quick()
	return saved, found && request.Seed == nil && !otherOpponent && !otherSize
}

func (v *Visit) dealDuel(choice duelscreen.Choice, seed uint64, opener duel.Side) catalog.Duel {
	var deal duel.Deal
	v.compute(func() { deal = duel.NewDeal(seed, choice.Quick) })
	deal.Opener = opener
	return catalog.NewDuel(catalog.Against(choice.Against), duel.Begin(deal), v.outside.Now())
}

// newMatch deals the first game of one.
func (v *Visit) newMatch(choice duelscreen.Choice) catalog.Duel {
	d := v.dealDuel(choice, v.outside.Seed(), duel.Leroy)
	d.Match.Games = catalog.GamesInAMatch
	return d
}

// oneDuel deals a game that is in no match.
func (v *Visit) oneDuel(request DuelRequest) catalog.Duel {
	if request.Seed == nil {
		return v.dealDuel(request.choice(), v.outside.Seed(), duel.Leroy)
	}
	d := v.dealDuel(request.choice(), *request.Seed, duel.Leroy)
	d.Header.Given = true
	return d
}

func (v *Visit) showDuel(d catalog.Duel) kit.Screen {
	table := &homeTable{visit: v, newcomer: v.NewToDuels()}
	table.seat(d)
	return duelscreen.New(table, table.allowed())
}

// NewToDuels tells whether the player has yet to finish one, and so is to be taught the rules.
func (v *Visit) NewToDuels() bool { return len(v.store.Duels()) == 0 }

func (v *Visit) duelEntry() menu.Entry {
	return menu.Entry{
		Group: skillGroup, Title: duelTitle, Blurb: "One fair cave, two players. Face five rivals, or a friend at your keyboard.",
		Preview: duelscreen.Preview, Open: func(menu.Mode) kit.Screen { return v.DuelLobby(false) },
	}
}

func (v *Visit) duelProgress() menu.Progress {
	saved, found := v.savedDuel()
	if !found {
		return menu.Progress{}
	}
	return menu.Progress{Note: "under way", Detail: "A duel waits, against " + opponentName(saved.Header.Against)}
}
