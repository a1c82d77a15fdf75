package quest

import (
	"errors"
	"math/rand/v2"

	"arcade/game"
	"arcade/tracker"
)

// The map is a grid of plots with one charm in each, so that charms neither
// clump nor leave a desert. The player starts where four plots meet.
const (
	plotsAcross, plotsUp  = 15, 4
	plotWidth, plotHeight = 9, 12

	helpfulEach, cursedEach = 3, 3

	mapStream = 5
)

// Deal names a map: the first of a seed's draws that the bot wins. Par is the
// bot's score on it.
type Deal struct {
	Seed uint64 `json:"seed"`
	Draw int    `json:"draw"`
	Par  int    `json:"par"`
}

// NewDeal deals from a seed.
func NewDeal(seed uint64) Deal {
	for deal := (Deal{Seed: seed}); ; deal.Draw++ {
		end := deal.follow((*State).Suggest)
		if end.Outcome() == game.Won {
			deal.Par = end.Health()
			return deal
		}
	}
}

func (d Deal) follow(choose func(*State) Direction) *State {
	state := d.Begin()
	state.playOut(choose)
	return state
}

// playOut plays a classic quest to its end.
func (s *State) playOut(choose func(*State) Direction) {
	for s.Outcome() == game.Playing {
		_ = s.Apply(choose(s)) // every direction is legal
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
	setup := &tracker.Setup{Charms: scatter(chance), Starts: []tracker.Start{{Name: heroName}}}
	for i, name := range rivalNames {
		// An even distance lets a rival, who moves second, land on the player.
		at := tracker.Point{X: int64(2 * (chance.IntN(19) - 9)), Y: int64(10 - 20*(i%2))}
		setup.Starts = append(setup.Starts, tracker.Start{Name: name, At: at})
	}
	return beginClassic(setup)
}

func beginClassic(setup *tracker.Setup) *State {
	// Statistics replay thousands of quests, so make room for a usual one at once.
	const usualSteps = 256
	state := &State{
		Timeline: tracker.NewTimeline(setup, tracker.Effects),
		steps:    make([]Direction, 0, usualSteps),
		visited:  make([]tracker.Point, 0, usualSteps),
	}
	for player := 1; player < len(setup.Starts); player++ {
		greed := len(setup.Starts) - 1 - player // the last rival has none
		state.rivals = append(state.rivals, rival{player: player, greed: int64(greed), goal: noGoal})
	}
	return state
}

func scatter(chance *rand.Rand) []tracker.Charm {
	charms := make([]tracker.Charm, plotsAcross*plotsUp)
	for i, plot := range chance.Perm(len(charms)) {
		letter, variety := i/(helpfulEach+cursedEach), i%(helpfulEach+cursedEach)
		effect := 10 + chance.IntN(19)
		if variety >= helpfulEach {
			effect = -8 - chance.IntN(18)
		}
		charms[i] = tracker.Charm{
			Letter: Word[letter],
			At: tracker.Point{
				X: int64((plot%plotsAcross-plotsAcross/2)*plotWidth + 2 + chance.IntN(plotWidth-3)),
				Y: int64((plot/plotsAcross-plotsUp/2)*plotHeight + 1 + chance.IntN(plotHeight-2)),
			},
			Effect: int64(effect),
			Text:   charmNames[letter][variety],
		}
	}
	return charms
}
