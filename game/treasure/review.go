package treasure

import (
	"fmt"

	"arcade/game"
	"arcade/game/chestgame"
)

// Turn is one judged move of a classic game. The player's choice changed the odds from
// Best to Played, and then the coin changed them from Played to After.
type Turn struct {
	Chest int
	// Flip is empty if the pick needed no coin.
	Flip   Side
	Picks  []PickOdds
	Best   PickOdds
	Played Odds
	After  Odds
}

// Slip reports whether the move gave up some chance to win or to tie.
func (t Turn) Slip() bool { return t.Played.Win != t.Best.Win || t.Played.Tie != t.Best.Tie }

// Review judges each move of a game.
func (d Deal) Review(moves []int) []Turn {
	solver := oddsSolver{board: d.Board}
	state := d.Begin()
	turns := make([]Turn, len(moves))
	for i, move := range moves {
		turn := Turn{Chest: move, Flip: state.flip(move), Picks: solver.evaluate(state.Known())}
		turn.Best, _ = Best(turn.Picks)
		full := state.Full
		lead := state.Known().lead()
		_ = state.Apply(move) // a match has accepted it
		turn.After = solver.best(state.Full, state.Known().lead())
		turn.Played = turn.After
		if turn.Flip != "" {
			turn.Played = solver.pick(full, lead, move)
		}
		turns[i] = turn
	}
	return turns
}

// Name describes the odds in two or three words.
func (o Odds) Name() string {
	switch {
	case o.Win == 1:
		return "a sure win"
	case o.Tie == 1:
		return "a sure tie"
	case o.Win == 0.5:
		return "a coin flip"
	case o.Win > 0:
		return "a " + Percent(o.Win) + " chance"
	case o.Tie > 0:
		return "a " + Percent(o.Tie) + " chance to tie"
	}
	return "a sure loss"
}

// TurningPoint names the costliest move or, if there was no slip, the last
// flip that mattered.
func TurningPoint(turns []Turn) string {
	var worst, luck *Turn
	for i := range turns {
		turn := &turns[i]
		if turn.Slip() && (worst == nil || turn.Best.Win-turn.Played.Win > worst.Best.Win-worst.Played.Win) {
			worst = turn
		}
		if turn.After.Name() != turn.Played.Name() {
			luck = turn
		}
	}
	switch {
	case worst != nil && worst.Chest == chestgame.Stop:
		return fmt.Sprintf("Stopping turned %s into %s.", worst.Best.Name(), worst.Played.Name())
	case worst != nil:
		return fmt.Sprintf("Taking chest %d turned %s into %s.", worst.Chest, worst.Best.Name(), worst.Played.Name())
	case luck != nil:
		return fmt.Sprintf("No slips: the coin at chest %d made it %s.", luck.Chest, luck.After.Name())
	case len(turns) == 0:
		return "There was no pick to make."
	}
	return fmt.Sprintf("No slips: it was %s from first to last.", turns[0].Best.Name())
}

// Result sums up a finished game. Its score is Leroy's margin.
func (d Deal) Result(moves []int) game.Result {
	end := d.After(moves)
	result := game.Result{Outcome: end.Outcome(), Score: end.Known().lead(), Judged: len(moves)}
	for _, turn := range d.Review(moves) {
		if !turn.Slip() {
			result.Best++
		}
	}
	result.Text = fmt.Sprintf("%s, %d of %d moves best", result.Outcome, result.Best, result.Judged)
	return result
}
