// Package suspect is a plain tracker that can be told to make mistakes. If it
// prints just what a program prints, the program probably makes the same ones.
// The real engine decides what is right, except for the other readings of a pile
// of charms (piles.go), which it does not have.
package suspect

import (
	"iter"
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

// Mistakes lists those that the theory has.
func (t Theory) Mistakes() (mistakes []Mistake) {
	for mistake := range Count {
		if t.Makes[mistake] {
			mistakes = append(mistakes, mistake)
		}
	}
	return mistakes
}

// With is the theory plus some mistakes.
func (t Theory) With(mistakes ...Mistake) Theory {
	for _, mistake := range mistakes {
		t.Makes[mistake] = true
	}
	return t
}

// Without is the theory less one mistake.
func (t Theory) Without(mistake Mistake) Theory {
	t.Makes[mistake] = false
	return t
}

// Output is what a program that fits the theory prints.
func (t Theory) Output(world plain.World) string {
	g := game{Theory: &t}
	return string(g.play(world))
}

// CanAfford reports whether a world is small enough for Output, which looks at
// every charm and every player on each move.
func CanAfford(world plain.World) bool {
	const mostLooks = 100_000_000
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

// game can play one world after another, and reuses its memory for the next.
type game struct {
	*Theory
	charms  []tracker.Charm
	gone    []bool // from the map, by charm
	players []player
	out     []byte
}

func (g *game) play(world plain.World) (report []byte) {
	g.setUp(world)
	for i, move := range world.Moves {
		mover := &g.players[move.Player]
		if g.Makes[nobodyMoves] || g.Makes[fallEndsTheGame] && g.hasFallen(mover) {
			break
		}
		if g.Makes[firstMoveLost] && i == 0 || g.Makes[lastMoveLost] && i == len(world.Moves)-1 {
			continue
		}
		g.move(mover, move.By)
	}
	return g.report()
}

func (g *game) setUp(world plain.World) {
	g.charms = world.Charms
	g.gone = append(g.gone[:0], make([]bool, len(g.charms))...)
	if g.Makes[lastCharmPerCell] {
		keepOneOfEach(g.gone, slices.Backward(g.charms), func(charm tracker.Charm) tracker.Point { return charm.At })
	}
	if g.Makes[firstCharmPerCell] {
		keepOneOfEach(g.gone, slices.All(g.charms), func(charm tracker.Charm) tracker.Point { return charm.At })
	}
	if g.Makes[oneCharmPerLetter] {
		keepOneOfEach(g.gone, slices.Backward(g.charms), func(charm tracker.Charm) byte { return charm.Letter })
	}
	g.players = slices.Grow(g.players[:0], len(world.Starts))[:len(world.Starts)]
	for i, start := range world.Starts {
		p := &g.players[i]
		*p = player{name: start.Name, at: start.At, health: tracker.StartHealth, held: p.held[:0]}
		if g.Makes[startIgnored] {
			p.at = tracker.Point{}
		}
		if g.Makes[collectsAtStart] {
			g.collect(p)
		}
	}
}

// keepOneOfEach loses all charms but the first with each key, as a map by that key would.
func keepOneOfEach[Key comparable](gone []bool, charms iter.Seq2[int, tracker.Charm], keyOf func(tracker.Charm) Key) {
	kept := map[Key]bool{}
	for i, charm := range charms {
		gone[i] = gone[i] || kept[keyOf(charm)]
		kept[keyOf(charm)] = true
	}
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
