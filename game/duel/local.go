package duel

import (
	"fmt"

	"arcade/game"
)

// Choice is the kind of local duel that a player picks.
type Choice struct {
	Rival Rival
	Quick bool
}

// ChoiceOf returns the choice that a duel was started with.
func ChoiceOf(match *game.Match) Choice {
	setup := match.Deal.(Setup)
	return Choice{setup.Rival, setup.Quick()}
}

// Spec is a game to be dealt.
type Spec struct {
	Choice
	Series Series
	Opener Side
}

// NewSeries returns the first game of a series.
func (c Choice) NewSeries() Spec { return Spec{Choice: c, Series: Series{Games: SeriesLength}} }

// Deal deals the game from a seed.
func (s Spec) Deal(seed uint64) Setup {
	setup := Setup{Deal: NewDeal(seed, s.Quick), Rival: s.Rival, Games: s.Series.Games}
	setup.Opener = s.Opener
	for _, outcome := range s.Series.Earlier {
		setup.Earlier = append(setup.Earlier, outcome.String())
	}
	return setup
}

// LocalTable is the Table of a duel in which every move is made in this program: by the
// player, by a friend at the same keyboard, or by a rival. The match does the work; the
// table adds the series. A stored game against a visitor is reviewed at one too.
type LocalTable struct {
	// Newcomer asks for the rules to be taught until a game is finished.
	Newcomer bool

	match *game.Match
	deal  func(Spec) *game.Match
	// series is the zero value for a single game, and for practice on a finished one.
	series Series
	// next is the second game of the series, from when the first is finished.
	next *game.Match
}

// NewLocalTable returns a table for a match. If deal is nil, no other game can follow.
func NewLocalTable(match *game.Match, deal func(Spec) *game.Match) *LocalTable {
	t := &LocalTable{deal: deal}
	t.start(match)
	return t
}

func (t *LocalTable) start(match *game.Match) {
	t.match, t.series, t.next = match, Series{}, nil
	if t.deal != nil && !match.Practice {
		t.series = t.setup().Series()
	}
	match.OnSave = t.afterSave
	if match.Over() && match.IsSaved() { // the record lacked only the rival's last move
		match.Save()
	}
}

func (t *LocalTable) setup() Setup { return t.match.Deal.(Setup) }

// afterSave saves the second game of a series as soon as the first ends, so that leaving between the two keeps the series.
func (t *LocalTable) afterSave() {
	if !t.match.Over() {
		return
	}
	t.Newcomer = false
	if t.series.HasNext() && t.next == nil {
		t.next = t.dealSecondGame()
		t.next.Save()
	}
}

func (t *LocalTable) dealSecondGame() *game.Match {
	series := Series{Games: t.series.Games, Earlier: []game.Outcome{t.match.State.Outcome()}}
	return t.deal(Spec{Choice: ChoiceOf(t.match), Series: series, Opener: t.setup().Opener.Other()})
}

// Snapshot implements Table.
func (t *LocalTable) Snapshot() Snapshot {
	setup := t.setup()
	snapshot := Snapshot{
		Game: t.match.State.(*State).Game, Series: t.series, Assisted: t.match.Assisted, Practice: t.match.Practice, Newcomer: t.Newcomer,
		Players: [2]Player{{Name: Leroy.String(), Local: true}, {Name: Leora.String(), Local: true}},
		Notes:   []string{fmt.Sprint("seed ", setup.Seed)},
	}
	if setup.Quick() {
		snapshot.Notes = append(snapshot.Notes, "quick")
	}
	if setup.Rival != Friend {
		snapshot.Players[Leora] = Player{Name: setup.Rival.Name(), Rival: setup.Rival}
	}
	if setup.Live != nil {
		snapshot.Players[setup.Live.Side.Other()] = Player{Name: setup.Live.Opponent}
	}
	return snapshot
}

// Play implements Table.
func (t *LocalTable) Play(move Move) error { return t.match.Move(move.Chest) }

// Changed implements Table.
func (t *LocalTable) Changed() <-chan struct{} { return nil }

// Close implements Table.
func (t *LocalTable) Close() {}

// Actions returns what the table allows besides moves.
func (t *LocalTable) Actions() Actions {
	if t.setup().Live != nil {
		return Actions{}
	}
	// The only error that these can meet is catching up, which the next Snapshot shows.
	undo := func(moves int) { _ = t.match.UndoTo(moves) }
	actions := Actions{Hint: func() { _ = t.match.Hint() }, Undo: undo, PlayOn: undo}
	if t.deal != nil {
		actions.Rematch, actions.Challenge = t.rematch, t.challenge
	}
	return actions
}

func (t *LocalTable) rematch() {
	if !t.series.HasNext() {
		t.challenge(t.setup().Rival)
		return
	}
	if t.next == nil { // another copy of the program finished the first game, and has saved the second
		t.next = t.dealSecondGame()
	}
	t.start(t.next)
}

func (t *LocalTable) challenge(rival Rival) {
	t.start(t.deal(Choice{Rival: rival, Quick: t.setup().Quick()}.NewSeries()))
}
