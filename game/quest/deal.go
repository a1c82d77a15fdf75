package quest

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"arcade/game"
	"arcade/game/quest/internal/names"
	"arcade/tracker"
)

// Rules explains the classic quest to a new player.
const Rules = `Collect one charm of each letter of WANDERLUST before your health runs out. Your score is the health you have left.
Every step costs 1 health. A charm adds its effect, helpful or cursed, and you can hold only one of each letter.`

// RivalRules explains the classic quest's rivals and par.
const RivalRules = `Three rivals step when you do, and take charms too. Your quest goes on if they finish first. A rival who walks into you passes on the effects of its charms, for the letters you lack. One that would hurt you chases you from six steps away, and can hit you only once.
Par is what the arcade's bot scores on the same map.`

// The map is divided into plots with one charm in each, which spreads the charms evenly.
// The player starts where four plots meet.
const (
	plotColumns, plotRows = 15, 4
	plotWidth, plotHeight = 9, 12

	mapLeft, mapBottom = -(plotColumns / 2) * plotWidth, -(plotRows / 2) * plotHeight
	mapRight, mapTop   = mapLeft + plotColumns*plotWidth - 1, mapBottom + plotRows*plotHeight - 1

	helpfulEach, cursedEach = 3, 3

	mapStream = 5
)

// Deal identifies a classic map. A seed gives a sequence of maps, and Draw is the index of
// the first one that the bot wins. Par is the bot's score on it.
type Deal struct {
	Seed uint64 `json:"seed"`
	Draw int    `json:"draw"`
	Par  int    `json:"par"`
}

// NewDeal deals from a seed.
func NewDeal(seed uint64) Deal {
	for deal := (Deal{Seed: seed}); ; deal.Draw++ {
		end := deal.Begin()
		end.FinishWithBot()
		if end.Outcome() == game.Won {
			deal.Par = end.Health()
			return deal
		}
	}
}

// Check says why the deal cannot be played, if it cannot.
func (d Deal) Check() error {
	if d.Draw < 0 || d.Par < 1 {
		return errors.New("a quest needs a draw of 0 or more and a par of 1 or more")
	}
	return nil
}

// Begin lays out the map.
func (d Deal) Begin() *State {
	chance := game.Chance(d.Seed, mapStream+uint64(d.Draw))
	setup := &tracker.Setup{Charms: scatter(chance), Starts: []tracker.Start{{Name: names.Hero}}}
	for i, name := range names.Rivals {
		// An even distance lets a rival, who moves second, land on the player.
		at := tracker.Point{X: int64(2 * (chance.IntN(19) - 9)), Y: 10}
		if i%2 == 1 { // the rivals start alternately above and below the player
			at.Y = -10
		}
		setup.Starts = append(setup.Starts, tracker.Start{Name: name, At: at})
	}
	return beginClassic(setup)
}

// After returns the position after some legal moves.
func (d Deal) After(moves []int) *State { return game.Replay(d.Begin(), moves) }

// NewState implements game.Deal.
func (d Deal) NewState() game.State { return d.Begin() }

// Origin implements game.Deal.
func (d Deal) Origin() game.Origin { return game.Origin{Seed: d.Seed} }

func scatter(chance *rand.Rand) []tracker.Charm {
	charms := make([]tracker.Charm, plotColumns*plotRows)
	for i, plot := range chance.Perm(len(charms)) {
		letter, variety := i/(helpfulEach+cursedEach), i%(helpfulEach+cursedEach)
		effect := 10 + chance.IntN(19)
		if variety >= helpfulEach {
			effect = -8 - chance.IntN(18)
		}
		plotLeft := mapLeft + plot%plotColumns*plotWidth
		plotBottom := mapBottom + plot/plotColumns*plotHeight
		x := plotLeft + 2 + chance.IntN(plotWidth-3)
		y := plotBottom + 1 + chance.IntN(plotHeight-2)
		charms[i] = tracker.Charm{
			Letter: names.Word[letter],
			At:     tracker.Point{X: int64(x), Y: int64(y)},
			Effect: int64(effect),
			Text:   names.Charms(names.Word[letter], effect)[variety%helpfulEach],
		}
	}
	return charms
}

// Result sums up a finished quest. Its score is the health left.
func (d Deal) Result(moves []int) game.Result {
	end := d.After(moves)
	result := game.Result{Outcome: end.Outcome(), Score: end.Health()}
	lead := result.Score - d.Par
	switch {
	case result.Outcome == game.Lost:
		result.Text = fmt.Sprintf("fell with %d of %d letters", end.Hero().Held.Len(), len(names.Word))
	case lead > 0:
		result.Text = fmt.Sprintf("won, %d better than par", lead)
	case lead < 0:
		result.Text = fmt.Sprintf("won, %d short of par", -lead)
	default:
		result.Text = "won, level with par"
	}
	return result
}
