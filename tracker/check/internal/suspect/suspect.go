// Package suspect is a plain tracker that can be told to make mistakes. If it
// prints just what a program prints, the program probably makes the same ones.
// It never decides what is right: only the real engine does.
package suspect

import (
	"slices"

	"arcade/tracker"
	"arcade/tracker/check/internal/plain"
)

// Theory is a guess at how a program works: how it reads the exercise, and which
// mistakes it makes.
type Theory struct {
	plain.Reading
	Makes [Count]bool
}

// Output is what a program that fits the theory prints.
func (t Theory) Output(world plain.World) string {
	g := newGame(&t, world)
	for _, move := range world.Moves {
		mover := &g.players[move.Player]
		if g.hasFallen(mover) && g.Makes[fallEndsTheGame] {
			break
		}
		g.move(mover, move.By)
	}
	return g.report()
}

// CanAfford reports whether a world is small enough for Output, which looks at
// every charm and every player on each move.
func CanAfford(world plain.World) bool {
	const mostLooks = 1_000_000
	looks := int64(len(world.Moves)+1) * int64(len(world.Charms)+len(world.Starts))
	return looks <= mostLooks
}

type player struct {
	name     string
	at       tracker.Point
	health   int64
	held     []int // indexes of charms
	everFell bool
	met      []*player
}

type game struct {
	*Theory
	charms  []tracker.Charm
	gone    []bool // from the map, by charm
	players []player
}

func newGame(theory *Theory, world plain.World) *game {
	g := &game{
		Theory:  theory,
		charms:  world.Charms,
		gone:    make([]bool, len(world.Charms)),
		players: make([]player, len(world.Starts)),
	}
	for i := range g.charms {
		g.gone[i] = g.overwritten(i)
	}
	for i, start := range world.Starts {
		p := &g.players[i]
		*p = player{name: start.Name, at: start.At, health: tracker.StartHealth}
		if g.Makes[startIgnored] {
			p.at = tracker.Point{}
		}
		if g.Makes[collectsAtStart] {
			g.collect(p)
		}
	}
	return g
}

// overwritten reports whether a later charm takes this one's place in a map by
// cell or by letter.
func (g *game) overwritten(index int) bool {
	if !g.Makes[oneCharmPerCell] && !g.Makes[oneCharmPerLetter] {
		return false
	}
	charm := g.charms[index]
	return slices.ContainsFunc(g.charms[index+1:], func(later tracker.Charm) bool {
		sameCell := g.Makes[oneCharmPerCell] && later.At == charm.At
		sameLetter := g.Makes[oneCharmPerLetter] && later.Letter == charm.Letter
		return sameCell || sameLetter
	})
}

func (g *game) hasFallen(p *player) bool {
	switch {
	case g.Makes[fallenStillMoves]:
		return false
	case g.Makes[neverRevived] && p.everFell:
		return true
	case g.Makes[zeroHealthMoves]:
		return p.health < 0
	case g.Makes[oneHealthHasFallen]:
		return p.health <= 1
	}
	return p.health < 1
}

func (g *game) addHealth(p *player, change int64) {
	p.health += change
	if g.Makes[healthStopsAt0] {
		p.health = max(p.health, 0)
	}
	if g.Makes[healthStopsAt100] {
		p.health = min(p.health, tracker.StartHealth)
	}
}

func (g *game) holds(held []int, letter byte) bool {
	return slices.ContainsFunc(held, func(charm int) bool { return g.charms[charm].Letter == letter })
}
