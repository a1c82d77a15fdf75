package tracker

import (
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// plainWorld is a slow, literal implementation of the rules, with no indexes.
type plainWorld struct {
	rule       Rule
	order      Order
	lying      []Charm
	players    []*plainPlayer
	overflowed bool
	counts     map[Kind]int // what the last move did, and how often
}

type plainPlayer struct {
	Start
	health int64
	held   []Charm
}

func (p *plainPlayer) lacks(charm Charm) bool {
	return !slices.ContainsFunc(p.held, func(c Charm) bool { return c.Letter == charm.Letter })
}

func (w *plainWorld) sum(terms ...int64) int64 {
	total := new(big.Int)
	for _, term := range terms {
		total.Add(total, big.NewInt(term))
	}
	w.overflowed = w.overflowed || !total.IsInt64()
	return total.Int64()
}

func (w *plainWorld) effect(of, on *plainPlayer) int64 {
	var effects []int64
	for _, charm := range of.held {
		if on.lacks(charm) {
			effects = append(effects, charm.Effect)
		}
	}
	return w.sum(effects...)
}

func (w *plainWorld) apply(move Move) {
	mover := w.players[move.Player]
	w.counts = map[Kind]int{}
	if mover.health < 1 {
		return
	}
	mover.At = Point{w.sum(mover.At.X, move.By.X), w.sum(mover.At.Y, move.By.Y)}
	mover.health--
	if w.order == MeetFirst {
		w.meet(mover)
		w.collect(mover)
	} else {
		w.collect(mover)
		w.meet(mover)
	}
	w.count(Fell, mover.health < 1)
}

func (w *plainWorld) count(kind Kind, happened bool) {
	if happened {
		w.counts[kind]++
	}
}

func countsOf(events []Event) map[Kind]int {
	counts := map[Kind]int{}
	for _, event := range events {
		counts[event.Kind] += 1 + int(event.More)
	}
	return counts
}

func (w *plainWorld) collect(mover *plainPlayer) {
	var left []Charm
	leftHere := map[byte]bool{}
	for _, charm := range w.lying {
		if charm.At == mover.At && mover.lacks(charm) {
			mover.held, mover.health = append(mover.held, charm), w.sum(mover.health, charm.Effect)
			w.counts[Found]++
		} else {
			left = append(left, charm)
			if charm.At == mover.At && !leftHere[charm.Letter] {
				leftHere[charm.Letter] = true
				w.counts[LeftLying]++
			}
		}
	}
	w.lying = left
}

func (w *plainWorld) meet(mover *plainPlayer) {
	others := slices.DeleteFunc(slices.Clone(w.players), func(p *plainPlayer) bool { return p == mover || p.At != mover.At || w.rule == None })
	health := []int64{mover.health}
	for _, other := range others {
		before := other.health
		other.health = w.sum(other.health, w.effect(mover, other))
		w.counts[Met]++
		w.count(Fell, before > 0 && other.health < 1)
		w.count(Revived, before < 1 && other.health > 0)
		w.count(Immune, slices.ContainsFunc(mover.held, func(c Charm) bool { return !other.lacks(c) }))
		w.count(Felt, w.rule == Mutual && slices.ContainsFunc(other.held, mover.lacks))
		if w.rule == Mutual {
			health = append(health, w.effect(other, mover))
		}
	}
	mover.health = w.sum(health...)
	for _, other := range others {
		var kept []Charm
		for _, charm := range other.held {
			if w.rule == Steal && mover.lacks(charm) {
				mover.held = append(mover.held, charm)
				w.counts[Stole]++
			} else {
				kept = append(kept, charm)
			}
		}
		other.held = kept
	}
}

func (w *plainWorld) report() (text string) {
	for _, p := range w.players {
		text += fmt.Sprintln(p.Name, p.At, p.health)
		for _, c := range p.held {
			text += fmt.Sprintln("+", string(c.Letter), c.At, c.Effect, c.Text)
		}
	}
	return text
}

// drawWorld generates a small world, so that players often meet. If extreme is set,
// some effects are near the limits of int64.
func drawWorld(t *rapid.T, extreme bool) (*Setup, Rule, []Move) {
	effect, near := rapid.Int64Range(-70, 60), rapid.Int64Range(-1, 1)
	if extreme {
		effect = rapid.OneOf(effect, rapid.SampledFrom([]int64{math.MaxInt64 - 200, math.MinInt64, 1 << 62, -1 << 62}))
	}
	point := func() Point { return Point{near.Draw(t, "x"), near.Draw(t, "y")} }
	setup := &Setup{}
	for i := range rapid.IntRange(0, 30).Draw(t, "charms") {
		setup.Charms = append(setup.Charms, Charm{rapid.SampledFrom([]byte("ABCDZ")).Draw(t, "letter"), point(), effect.Draw(t, "effect"), fmt.Sprint("charm ", i)})
	}
	var positions []Point
	for i := range rapid.IntRange(1, 9).Draw(t, "players") {
		positions = append(positions, point())
		setup.Starts = append(setup.Starts, Start{fmt.Sprint("P", i), positions[i]})
	}
	moves := make([]Move, rapid.IntRange(0, 80).Draw(t, "moves"))
	for i := range moves {
		player, to := rapid.IntRange(0, len(positions)-1).Draw(t, "player"), point()
		moves[i], positions[player] = Move{player, Point{to.X - positions[player].X, to.Y - positions[player].Y}}, to
	}
	return setup, Rule(rapid.IntRange(0, 3).Draw(t, "rule")), moves
}

func startWorld(setup *Setup, rule Rule, order Order) *World {
	world, _ := newWorld(setup, rule, order, &meter{})
	return world
}

func drawOrder(t *rapid.T) Order { return Order(rapid.IntRange(0, 1).Draw(t, "order")) }

func TestEngineAgreesWithThePlainOne(t *testing.T) {
	for range 10 {
		rapid.Check(t, func(t *rapid.T) {
			setup, rule, moves := drawWorld(t, rapid.Bool().Draw(t, "extreme"))
			order := drawOrder(t)
			world := startWorld(setup, rule, order)
			plain := &plainWorld{rule: rule, order: order, lying: setup.Charms}
			for _, start := range setup.Starts {
				plain.players = append(plain.players, &plainPlayer{Start: start, health: 100})
			}
			for i, move := range moves {
				plain.apply(move)
				_, err := world.apply(move)
				if (err != nil) != plain.overflowed {
					t.Fatalf("move %d: error %v, overflow %v", i+1, err, plain.overflowed)
				}
				if err != nil {
					return
				}
				if got := countsOf(world.appendEvents(nil)); !maps.Equal(got, plain.counts) {
					t.Fatalf("move %d has the events %v, want %v", i+1, got, plain.counts)
				}
				if got, want := reportOf(world), plain.report(); got != want {
					t.Fatalf("move %d:\n%s\nwant\n%s", i+1, got, want)
				}
			}
		})
	}
}
